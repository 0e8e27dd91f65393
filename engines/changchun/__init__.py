"""Changchun mahjong (长春麻将)."""

from engines.changchun.distances.search import distance

__all__ = ["distance"]
