"""Judging a written game: `replay` takes its lines, `expander` supplies what they leave out, and `fouls` picks one."""
