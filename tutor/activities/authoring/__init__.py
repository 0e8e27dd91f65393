"""Judging a hand that someone has written, and making a scenario of it."""
