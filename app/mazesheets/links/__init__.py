"""Links and printed codes, which give the same puzzle for ever."""
