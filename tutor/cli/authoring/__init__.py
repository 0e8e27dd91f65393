"""The commands for writing and sharing scenarios."""
