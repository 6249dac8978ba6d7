"""The benchmarks. Each topic is a file here, and a line in the table in `__main__.py`."""
