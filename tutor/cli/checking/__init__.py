"""tutor check."""
