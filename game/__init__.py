"""Truescroll. The public calls are `load_map`, `make_scroller` and the scroller's `draw`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.scroll import MODES, make_scroller
from game.tiled import MapError, load_map

__all__ = ["MODES", "MapError", "load_map", "make_scroller"]
