"""Settling a dispute that is only half remembered."""
