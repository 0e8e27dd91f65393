"""Hands that stop and ask."""
