"""Lessons, and what to learn next."""
