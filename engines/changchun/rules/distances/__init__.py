"""The exact distance to a legal win. docs/distance.md explains the method and its terms.

Nothing is imported here, so that the documented `distance(counts)` can load `files` without the rules.
"""
