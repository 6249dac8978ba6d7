"""What the kinds of puzzle are made with: from options to a grid, a maze, labels and a code."""
