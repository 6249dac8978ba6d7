"""The second listener, which pupils' devices reach, and which serves only play."""
