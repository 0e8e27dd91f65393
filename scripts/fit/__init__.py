"""Refit a strategy's weights from games that it plays: python -m scripts.fit GAME"""
