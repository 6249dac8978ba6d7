"""The figures of geometry and statistics, a file for each family."""
