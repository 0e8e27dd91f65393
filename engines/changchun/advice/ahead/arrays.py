"""The type of numpy's arrays. Each docstring names the axes."""

from typing import Any, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, Any]
