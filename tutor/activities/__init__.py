"""Asking, marking, hinting, coaching, and choosing what to practise."""
