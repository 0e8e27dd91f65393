"""From what people type to words, numbers, seats and moves."""
