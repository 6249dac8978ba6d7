"""The page that builds a booklet."""
