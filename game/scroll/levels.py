"""Say what one layer puts in each cell of a chunk.

The answer is a level: an array of numbers, and a legend from each number to pieces of stamps. For
an ordinary tile layer the numbers are its own gids, so nothing is done cell by cell. Anything else
(objects, pictures, tiles that stick out) is scattered over the cells that it touches.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from pygame import Rect

from game.scroll.brushes import ObjectBrush, TileBrush
from game.scroll.planes import AMONG, BELOW, Placed
from game.scroll.stamps import Stamp, flat_colour
from game.tiled import ImageLayer, ObjectLayer, TileLayer, TileMap
from game.tiled.cells import Gids, covering, overlap, scaled
from game.tiled.geometry import Affine, nearest
from game.tiled.model import Size

Piece = tuple[Stamp, int, int, int]  # the stamp, the cell's corner on it, and the depth
Pieces = tuple[Piece, ...]


class Legend(dict[int, Pieces]):
    """Works out the pieces for a number when first asked. 0 is nothing."""

    def __init__(self, work_out: Callable[[int], Pieces]) -> None:
        super().__init__({0: ()})
        self._work_out = work_out

    def __missing__(self, number: int) -> Pieces:
        self[number] = pieces = self._work_out(number)
        return pieces


class Level(NamedTuple):
    legend: Legend
    numbers: Gids


# These outlast a Leveller, since a layer of many objects is slow to prepare.
_object_brushes: WeakKeyDictionary[ObjectLayer, ObjectBrush] = WeakKeyDictionary()


def object_brush(layer: ObjectLayer) -> ObjectBrush:
    if layer not in _object_brushes:
        _object_brushes[layer] = ObjectBrush(layer)
    return _object_brushes[layer]


class Leveller:
    def __init__(self, cell: Size) -> None:
        self._cell = cell
        self._brushes: dict[object, TileBrush] = {}
        self._legends: dict[object, Legend] = {}
        self._pictures: WeakKeyDictionary[ImageLayer, Stamp] = WeakKeyDictionary()
        self._colours = Legend(lambda argb: ((flat_colour(argb, cell), 0, 0, BELOW),))
        self._patch = cache(flat_colour)
        self._scattered = Legend(lambda number: ())
        self._scattered_numbers: dict[Pieces, int] = {(): 0}

    def background(self, patches: list[tuple[Rect, int]], chunk: Rect) -> list[Level]:
        colours = np.zeros(chunk.size[::-1], np.uint32)
        off_grid = []
        for area, argb in patches:
            cells = covering(area, self._cell)
            if argb and scaled(cells, self._cell) != area:
                off_grid.append((self._patch(argb, area.size), *area.topleft))
            else:
                colours[overlap(cells, chunk)[1]] = argb
        return [Level(self._colours, colours), *self._scatter(off_grid, BELOW, chunk)]

    def levels(self, placed: Placed, chunk: Rect) -> list[Level]:
        tilemap, layer, depth = placed
        if isinstance(layer, TileLayer):
            return self._tiles(tilemap, layer, depth, chunk)
        if isinstance(layer, ImageLayer):
            return self._picture(layer, depth, chunk)
        assert isinstance(layer, ObjectLayer)
        return self._scatter(object_brush(layer).near(scaled(chunk, self._cell)), depth, chunk)

    def _tiles(self, tilemap: TileMap, layer: TileLayer, depth: int, chunk: Rect) -> list[Level]:
        key = tilemap.tiles, tilemap.tile_size, layer.style
        if key not in self._brushes:
            self._brushes[key] = TileBrush(tilemap, layer.style)
        brush, reach = self._brushes[key], self._brushes[key].reach
        left, top = map(nearest, layer.offset)
        pixels = scaled(chunk, self._cell).move(-left, -top)
        cells = covering(pixels, tilemap.tile_size).inflate(2 * reach, 2 * reach)
        gids = layer.cells.window(cells)
        if not np.count_nonzero(gids):
            return []
        if tilemap.tile_size != self._cell or not brush.stays_in_cells(gids):
            stamps = _in_render_order(tilemap, brush, gids, scaled(cells, tilemap.tile_size))
            return self._scatter(((s, x + left, y + top) for s, x, y in stamps), depth, chunk)
        # Off the grid by an offset, a cell shows parts of up to four tiles.
        width, height = self._cell
        x, y = pixels.x % width, pixels.y % height
        return [
            Level(
                self._legend(brush, x - column * width, y - row * height, depth),
                gids[reach + row :, reach + column :][: chunk.height, : chunk.width],
            )
            for row in range(2 if y else 1)
            for column in range(2 if x else 1)
        ]

    def _legend(self, brush: TileBrush, x: int, y: int, depth: int) -> Legend:
        key = id(brush), x, y, depth
        if key not in self._legends:
            self._legends[key] = Legend(lambda gid: ((brush[gid], x, y, depth),))
        return self._legends[key]

    def _picture(self, layer: ImageLayer, depth: int, chunk: Rect) -> list[Level]:
        assert layer.image
        if layer not in self._pictures:
            self._pictures[layer] = Stamp(
                [(layer.image, Affine())], layer.style, repeat=layer.repeat
            )
        stamp = self._pictures[layer]
        # Where each column and each row of cells lies on the picture, or None if it misses it.
        columns, rows = (
            [
                at % length if repeat else at if -side < at < length else None
                for at in range(first * side - nearest(offset), end * side - nearest(offset), side)
            ]
            for first, end, side, offset, length, repeat in zip(
                chunk.topleft,
                chunk.bottomright,
                self._cell,
                layer.offset,
                layer.image.size,
                layer.repeat,
                strict=True,
            )
        )
        cells = [
            [] if x is None or y is None else [(stamp, x, y, depth)] for y in rows for x in columns
        ]
        return self._number(dict(enumerate(cells)), chunk)

    def _scatter(
        self, stamps: Iterable[tuple[Stamp, int, int]], depth: int, chunk: Rect
    ) -> list[Level]:
        width, height = self._cell
        cells: dict[int, list[Piece]] = {}
        for stamp, x, y in stamps:
            bounds = stamp.bounds.move(x, y)
            left, top, columns, rows = covering(bounds, self._cell).clip(chunk)
            for row in range(top, top + rows):
                own_depth = bounds.bottom - row * height if depth == AMONG else depth
                start = (row - chunk.top) * chunk.width - chunk.left
                for column in range(left, left + columns):
                    piece = stamp, column * width - x, row * height - y, own_depth
                    cells.setdefault(start + column, []).append(piece)
        return self._number(cells, chunk)

    def _number(self, cells: dict[int, list[Piece]], chunk: Rect) -> list[Level]:
        """Give each distinct list of pieces a number. `cells` are counted along the rows."""
        if not cells:
            return []
        known, legend = self._scattered_numbers, self._scattered
        found = []
        for pieces in map(tuple, cells.values()):
            found.append(known.setdefault(pieces, len(known)))
            legend[found[-1]] = pieces
        numbers = np.zeros(chunk.size[::-1], np.uint32)
        numbers.put(list(cells), found)
        return [Level(legend, numbers)]


def _in_render_order(
    tilemap: TileMap, brush: TileBrush, gids: Gids, pixels: Rect
) -> Iterator[tuple[Stamp, int, int]]:
    across = -1 if tilemap.render_order.startswith("left") else 1
    down = -1 if tilemap.render_order.endswith("up") else 1
    xs = range(pixels.left, pixels.right, tilemap.tile_size[0])[::across]
    ys = range(pixels.top, pixels.bottom, tilemap.tile_size[1])[::down]
    ordered = gids[::down, ::across]
    rows, columns = ordered.nonzero()
    for row, column, gid in zip(
        rows.tolist(), columns.tolist(), ordered[rows, columns].tolist(), strict=True
    ):
        yield brush[gid], xs[column], ys[row]
