"""The cards, the house rules, and the judge of one seat's position."""
