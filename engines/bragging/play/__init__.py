"""A whole hand, from the deal to its end."""
