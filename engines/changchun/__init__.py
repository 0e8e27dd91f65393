"""Changchun mahjong (长春麻将)."""

from engines.changchun.search import distance

__all__ = ["distance"]
