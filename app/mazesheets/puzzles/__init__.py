"""The kinds of puzzle, a file or folder for each, and what they have in common."""
