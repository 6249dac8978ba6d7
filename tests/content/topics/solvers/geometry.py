"""Solvers for the topics in `geometry`."""

SOLVERS = {}
