"""A hand that is only half remembered."""
