"""A quick copy of the Changchun table, in C, at which the strategy's networks learn. It needs `cc`."""
