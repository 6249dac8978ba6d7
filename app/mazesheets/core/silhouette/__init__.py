"""A grid clipped to a smooth outline, which becomes its outer wall. All in whole numbers."""
