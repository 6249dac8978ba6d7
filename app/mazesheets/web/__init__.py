"""HTTP: the pages, the API, and the workers behind them."""
