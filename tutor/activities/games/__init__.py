"""Playing against bots."""
