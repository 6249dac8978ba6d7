"""Mazes as drawings, and drawings as SVG."""
