"""Tiles, how they are written, and the sets that they make."""
