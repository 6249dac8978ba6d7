"""The project's own drawings. Each is drawn from about -100 to 100, across and down."""
