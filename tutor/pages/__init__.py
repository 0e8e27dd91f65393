"""Self-contained HTML, for a phone or for paper."""
