"""Number the distinct stacks of a plane: all that lies in one cell, from the bottom up.

A map has few distinct stacks, so one array of their numbers stands for all of its layers. It is
filled a chunk at a time, as the camera comes.
"""

from collections.abc import Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from game.scroll.levels import Legend, Level, Leveller, Pieces, object_brush
from game.scroll.planes import MainPlane, SidePlane
from game.tiled import ObjectLayer
from game.tiled.cells import covering, scaled, squares
from game.tiled.model import Size

Numbers = NDArray[np.intp]
Recipe = tuple[tuple[Legend, ...], bytes]  # the legend of each level, and the cell's number in each

CHUNK = (32, 32)
KEPT_CHUNKS = 512


class _Numbering(dict[bytes, int]):
    """Numbers the stacks of the chunks that have the same levels."""

    def __init__(self, legends: tuple[Legend, ...], recipes: list[Recipe]) -> None:
        self._legends, self._recipes = legends, recipes

    def __missing__(self, key: bytes) -> int:
        self[key] = number = len(self._recipes)
        self._recipes.append((self._legends, key))
        return number


class Stacks:
    def __init__(self, plane: MainPlane | SidePlane, cell: Size) -> None:
        self._plane, self._cell = plane, cell
        self._leveller = Leveller(cell)
        self._recipes: list[Recipe] = []
        self._numberings: dict[tuple[int, ...], _Numbering] = {}
        self._chunks: dict[tuple[int, int], Numbers] = {}  # the oldest first
        self._joined: Numbers = np.empty((0, 0), np.intp)
        self._joined_cells = Rect()
        self._early: Iterator[bool] = iter(())  # the steps that are left of one chunk

    def __len__(self) -> int:
        return len(self._recipes)

    def window(self, cells: Rect) -> Numbers:
        """The stacks of these cells, indexed [row, column]."""
        if not self._joined_cells.contains(cells):
            self._join(covering(cells, CHUNK))
        left, top = cells.x - self._joined_cells.x, cells.y - self._joined_cells.y
        return self._joined[top : top + cells.height, left : left + cells.width]

    def pieces(self, stack: int) -> Pieces:
        legends, numbers = self._recipes[stack]
        return tuple(chain(*map(Legend.__getitem__, legends, memoryview(numbers).cast("I"))))

    def forget(self, pixels: Rect) -> None:
        for key in squares(covering(covering(pixels, self._cell), CHUNK)):
            self._chunks.pop(key, None)
        self._joined_cells, self._early = Rect(), iter(())

    def prepare(self, cells: Rect) -> bool:
        """Take one step towards these cells' stacks. False if none is needed."""
        if next(self._early, False):
            return True
        for key in squares(covering(cells, CHUNK)):
            if key not in self._chunks:
                self._early = self._steps(key)
                return True
        return False

    def _join(self, chunks: Rect) -> None:
        rows = [
            np.concatenate([self._chunk(x, y) for x in range(chunks.left, chunks.right)], axis=1)
            for y in range(chunks.top, chunks.bottom)
        ]
        self._joined, self._joined_cells = np.concatenate(rows), scaled(chunks, CHUNK)

    def _chunk(self, x: int, y: int) -> Numbers:
        if (x, y) not in self._chunks:
            all(self._steps((x, y)))
        return self._chunks[x, y]

    def _steps(self, key: tuple[int, int]) -> Iterator[bool]:
        """Prepare a chunk, with a pause after each layer."""
        chunk = scaled(Rect(key, (1, 1)), CHUNK)
        pixels = scaled(chunk, self._cell)
        levels = self._leveller.background(self._plane.backgrounds(pixels), chunk)
        for placed in self._plane.layers(pixels):
            if isinstance(placed.layer, ObjectLayer):
                object_brush(placed.layer)
                yield True
            levels += self._leveller.levels(placed, chunk)
            yield True
        if len(self._chunks) >= KEPT_CHUNKS:
            del self._chunks[next(iter(self._chunks))]
        self._chunks[key] = self._numbered(levels, chunk)

    def _numbered(self, levels: list[Level], chunk: Rect) -> Numbers:
        legends = tuple(level.legend for level in levels)
        numbering = self._numberings.setdefault(
            tuple(map(id, legends)), _Numbering(legends, self._recipes)
        )
        piled = np.empty((chunk.height, chunk.width, len(levels)), np.uint32)
        for index, level in enumerate(levels):
            piled[:, :, index] = level.numbers
        keys = piled.ravel().view((np.void, 4 * len(levels))).tolist()
        numbers = np.fromiter(map(numbering.__getitem__, keys), np.intp, len(keys))
        return numbers.reshape(chunk.height, chunk.width)
