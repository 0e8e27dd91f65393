"""Bragging (吹牛): lay cards face down, and say what you like about them."""
