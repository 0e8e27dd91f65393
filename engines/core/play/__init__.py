"""Whole hands and matches, with bots in the other seats."""
