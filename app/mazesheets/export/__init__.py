"""Pages become HTML, and HTML becomes PDF."""
