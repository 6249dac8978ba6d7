"""What several kinds of puzzle are made with: from options to a grid, a maze and its labels."""
