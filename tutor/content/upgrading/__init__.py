"""Writing `format: 1` into the scenarios that need it."""
