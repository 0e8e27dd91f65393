"""The guide: where the learner is on the way to a real table, and the next best thing."""
