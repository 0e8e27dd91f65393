"""The commands for games and evenings."""
