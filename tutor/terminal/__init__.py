"""Everything that is drawn or prompted for."""
