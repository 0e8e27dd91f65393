"""Asking, hinting and marking: one question, or a run of them."""
