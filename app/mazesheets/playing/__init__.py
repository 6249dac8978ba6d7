"""Any puzzle on a screen: the pupils' link, and the game that it opens."""
