"""Solvers for the topics in `further`."""

SOLVERS = {}
