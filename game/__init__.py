"""Truescroll. The public calls are `load_map`, `make_scroller` and the scroller's `draw`."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

if TYPE_CHECKING:
    from game.scroll import MODES, make_scroller
    from game.tiled import MapError, load_map

__all__ = ["MODES", "VERSION", "MapError", "load_map", "make_scroller"]

VERSION = "0.1.0"
_HOMES = {"MODES": "scroll", "make_scroller": "scroll", "MapError": "tiled", "load_map": "tiled"}


def __getattr__(name: str) -> object:
    """On first use, so that `--help` need not wait for pygame and numpy."""
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"game.{_HOMES[name]}"), name)
    return value
