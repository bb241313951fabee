"""Find the covers that sprites touch, at a cost that follows the sprites and not the view."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from pygame import Rect

from game.scroll.atlas import Atlas
from game.scroll.covers import Cover
from game.scroll.stacks import Numbers
from game.tiled.model import Size

STEPS = np.arange(4)[:, None, None]  # boxes up to this many cells a side are marked all at once


class CoverGrid:
    """The visible cells, with a border of one cell that catches whatever lies off them."""

    def __init__(self, atlas: Atlas, cells: Rect, slots: Numbers) -> None:
        self.slots, self.version = slots, atlas.version
        self._covers = atlas.covers
        self._bordered = np.zeros((cells.height + 2, cells.width + 2), np.intp)
        self._bordered[1:-1, 1:-1] = slots
        self._covered = atlas.covered.take(self._bordered)
        self.is_bare = not np.count_nonzero(self._covered)
        self._origin = (cells.x - 1) * atlas.cell[0], (cells.y - 1) * atlas.cell[1]
        self._cell, self._last, self._corners = _tables(atlas.cell, cells.size)

    def touched(self, boxes: Numbers, camera: Size) -> Iterable[tuple[Cover, Size]]:
        """Each cover under any of the boxes, with its corner. Both are on the screen."""
        x, y = self._origin[0] - camera[0], self._origin[1] - camera[1]
        origins = np.array((x, y, x + 1, y + 1)).reshape(2, 2, 1)
        spans = (boxes - origins) // self._cell
        np.minimum(np.maximum(spans, 0, out=spans), self._last, out=spans)
        first, last = spans[0], spans[1]
        marks = np.zeros(self._covered.shape, np.bool_)
        reach = last - first
        if (longest := reach.item(reach.argmax())) >= len(STEPS):
            large = spans.reshape(4, -1).T[reach.max(axis=0) >= len(STEPS)]
            for left, top, right, bottom in large.tolist():
                marks[top : bottom + 1, left : right + 1] = True
        steps = np.minimum(first + STEPS[: longest + 1], last)
        marks.ravel()[steps[:, None, 1] * self._covered.shape[1] + steps[:, 0]] = True
        cells = (marks & self._covered).ravel().nonzero()[0]
        xs, ys = (self._corners.take(cells, axis=1) + origins[0]).tolist()
        covers = map(self._covers.__getitem__, self._bordered.take(cells).tolist())
        return zip(covers, zip(xs, ys, strict=True), strict=True)


@lru_cache(16)
def _tables(cell: Size, grid: Size) -> tuple[Numbers, Numbers, Numbers]:
    """For x and for y: a cell's size, the last cell of the border, and each cell's corner."""
    size, last = np.array(cell)[:, None], np.array(grid)[:, None] + 1
    return size, last, np.indices((grid[1] + 2, grid[0] + 2))[::-1].reshape(2, -1) * size
