"""The commands for lessons and practice."""
