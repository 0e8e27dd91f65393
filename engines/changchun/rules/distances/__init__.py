"""The exact distance to a legal win. docs/distance.md explains the method and its terms."""

from engines.changchun.rules.distances.roles import Form
from engines.changchun.rules.distances.search import Search, search_for, search_of_form

__all__ = ["Form", "Search", "search_for", "search_of_form"]
