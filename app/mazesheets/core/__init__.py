"""The core: grids, algorithms and routes. It knows nothing of paper or HTTP."""
