"""Changchun mahjong (长春麻将)."""

from engines.changchun.counts import distance

__all__ = ["distance"]
