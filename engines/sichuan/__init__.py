"""Sichuan long cards (川牌), the game that pairs to ten or twenty."""
