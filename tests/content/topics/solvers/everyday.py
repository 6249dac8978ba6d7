"""Solvers for the topics in `everyday`."""

SOLVERS = {}
