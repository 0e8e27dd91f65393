"""Asking, hinting and marking: one question, a run of them, and the exam."""
