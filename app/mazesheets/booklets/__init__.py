"""Booklets: sheets of any kind, one after another, with a cover and the answers at the back."""
