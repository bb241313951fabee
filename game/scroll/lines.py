"""Paint a grid of cells in one numpy call, by gathering their lines in the surface's own order."""

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from game.scroll.pixels import memory_of
from game.scroll.stacks import Numbers
from game.tiled.model import Size

INLINED_BYTES = 32  # numpy moves items up to this size itself, and calls memmove for larger ones


class LineIndex:
    """For each line of each cell of a grid, where on the sheet it comes from."""

    def __init__(self, grid: Size, cell: Size) -> None:
        line_bytes = 4 * cell[0]
        parts = 2 if line_bytes == 2 * INLINED_BYTES else 1
        self._item = np.dtype((np.void, line_bytes // parts))
        self._parts, self._items_in_cell = parts, parts * cell[1]
        self._row = grid[0] * parts
        lines, columns = np.ogrid[: cell[1], : self._row]
        self._within_cell = lines * parts + columns % parts
        self._index = np.empty((grid[1], cell[1], self._row), np.intp)
        self._flat = self._index.ravel()

    def point_at(self, sheet: NDArray[np.uint32], slots: Numbers) -> None:
        self._source = sheet.ravel().view(self._item)
        starts = (slots * self._items_in_cell).repeat(self._parts, axis=1)
        np.add(starts[:, None], self._within_cell, out=self._index)

    def copy(self, canvas: Surface, top: int, height: int) -> None:
        """Fill `height` lines of a canvas of the grid's size."""
        start, end = top * self._row, (top + height) * self._row
        target = np.frombuffer(memory_of(canvas), self._item, end - start, top * canvas.get_pitch())
        # "clip" never applies, but in its default mode numpy would work on a copy of `target`.
        self._source.take(self._flat[start:end], None, target, "clip")
