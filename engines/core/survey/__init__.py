"""Working out a family's house rules from its verdicts."""
