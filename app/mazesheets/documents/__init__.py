"""Many puzzles of any kind in one document: packs and class sets."""
