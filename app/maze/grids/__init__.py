"""The kinds of grid."""
