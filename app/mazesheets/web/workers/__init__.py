"""The processes that make every puzzle and file, and the line of jobs that wait for them.

docs/hosting.md says why this is not a library's pool.
"""
