"""How the rest of the hand may go for the tiles that a move leaves."""
