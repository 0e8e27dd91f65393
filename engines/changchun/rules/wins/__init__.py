"""What wins, what a hand waits on, and what a win is paid."""
