"""Questions, answers and rules in words."""
