"""Higher: the least that a game can be. It has a judge, and none of the optional parts."""
