"""The learner's store and settings."""
