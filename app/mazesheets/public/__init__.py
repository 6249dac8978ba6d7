"""The classes and functions that `import mazesheets` gives."""
