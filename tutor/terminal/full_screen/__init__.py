"""Drawing the full-screen table. Nothing here reads a key: a line is a list of pieces, some of which can be clicked."""
