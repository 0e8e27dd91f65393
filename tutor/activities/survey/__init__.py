"""Finding out how a real table plays."""
