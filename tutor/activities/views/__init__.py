"""What there is to show, as data that a terminal or a page can draw."""
