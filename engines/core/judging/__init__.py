"""From a position and a question to a verdict. This is all that a game must have."""
