"""A layer's grid of global tile ids (gids), which carry the flip flags in their top bits."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

Gids = NDArray[np.uint32]

FLIP_ACROSS = 1 << 31
FLIP_DOWN = 1 << 30
FLIP_DIAGONAL = 1 << 29
ID_BITS = (1 << 28) - 1  # bit 28 turns hexagons, and means nothing here


def covering(area: Rect, size: tuple[int, int]) -> Rect:
    """The squares of a grid of `size` that `area` touches."""
    left, top = area.x // size[0], area.y // size[1]
    return Rect(left, top, -(-area.right // size[0]) - left, -(-area.bottom // size[1]) - top)


def scaled(area: Rect, size: tuple[int, int]) -> Rect:
    """What the squares in `area`, of a grid of `size`, cover."""
    return Rect(area.x * size[0], area.y * size[1], area.w * size[0], area.h * size[1])


def squares(area: Rect) -> Iterator[tuple[int, int]]:
    return ((x, y) for y in range(area.top, area.bottom) for x in range(area.left, area.right))


def overlap(source: Rect, target: Rect) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """Where two arrays, laid at these rectangles, meet: the slices into each."""
    x, y, width, height = source.clip(target)
    left, top, to_left, to_top = x - source.x, y - source.y, x - target.x, y - target.y
    return (
        (slice(top, top + height), slice(left, left + width)),
        (slice(to_top, to_top + height), slice(to_left, to_left + width)),
    )


class Cells:
    """Gids in blocks. A fixed-size layer is one block; an infinite one has only those painted."""

    def __init__(self, block_size: tuple[int, int] = (16, 16)) -> None:
        self.block_size = block_size
        self.blocks: dict[tuple[int, int], Gids] = {}
        self.bounds = Rect()

    def window(self, area: Rect) -> Gids:
        """A copy of the cells in `area`, indexed [row, column], with 0 where there are none."""
        result = np.zeros((area.height, area.width), np.uint32)
        if inside := area.clip(self.bounds):
            for key in squares(covering(inside, self.block_size)):
                if (block := self.blocks.get(key)) is not None:
                    source, target = overlap(self.block_area(key), area)
                    result[target] = block[source]
        return result

    def paste(self, x: int, y: int, gids: Gids) -> None:
        area = Rect((x, y), gids.shape[::-1])
        self.bounds = self.bounds.union(area) if self.bounds else area
        for key in squares(covering(area, self.block_size)):
            if area == self.block_area(key):
                self.blocks[key] = gids
                continue
            if key not in self.blocks:
                self.blocks[key] = np.zeros(self.block_size[::-1], np.uint32)
            source, target = overlap(area, self.block_area(key))
            self.blocks[key][target] = gids[source]

    def block_area(self, key: tuple[int, int]) -> Rect:
        width, height = self.block_size
        return Rect(key[0] * width, key[1] * height, width, height)
