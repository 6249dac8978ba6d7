"""All that only an older edition needs. `first/` holds the puzzles of edition 1 that changed."""
