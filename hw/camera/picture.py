"""A picture in memory: rows of pixels, each with its colours."""

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
