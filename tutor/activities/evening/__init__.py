"""Keeping a real evening's score."""
