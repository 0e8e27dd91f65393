"""Reading, checking and writing scenarios, lessons, records and packs."""
