"""The page that makes a class set, and its list of pupils."""
