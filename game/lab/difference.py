"""Mark where two frames differ."""

import numpy as np
from pygame import Surface

from game.scroll.pixels import pixels_of

MARK = 0xFF30C8
RGB = 0xFFFFFF


def marked(frame: Surface, other: Surface) -> tuple[Surface, int]:
    """A dimmed copy of `frame` with the differing pixels lit, and their number."""
    copy = frame.copy()
    pixels = pixels_of(copy)
    differs = (pixels ^ pixels_of(other)) & RGB != 0
    pixels[:] = np.where(differs, MARK, pixels >> 1 & 0x7F7F7F)
    return copy, int(np.count_nonzero(differs))
