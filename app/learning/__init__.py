"""Mazes that teach: what stands in each cell, so that only right answers lead out."""
