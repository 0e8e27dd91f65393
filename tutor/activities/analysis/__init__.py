"""Going over a game: what cost most, and what was better."""
