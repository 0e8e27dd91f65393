"""The commands for the rulebook, house rules and settings."""
