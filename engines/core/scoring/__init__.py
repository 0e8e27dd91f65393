"""The money of a real evening."""
