"""Changchun mahjong (长春麻将)."""

from engines.changchun.distances import distance

__all__ = ["distance"]
