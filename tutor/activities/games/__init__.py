"""Playing against bots, and going over it afterwards."""
