"""What each move is worth."""
