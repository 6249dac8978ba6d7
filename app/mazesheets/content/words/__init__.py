"""Words for those who are learning to read. Links depend on every list in this package."""
