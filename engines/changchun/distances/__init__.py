"""The exact distance to a legal win."""
