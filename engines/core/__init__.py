"""What every game shares: facts, verdicts, the game protocol, tables and the referee."""
