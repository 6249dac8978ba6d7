"""Class lists, as teachers paste them and school systems export them."""
