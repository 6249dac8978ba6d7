"""The first screen, which finds sheets, and the pictures that other pages share with it."""
