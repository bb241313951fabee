"""Make the stamps for a layer's tiles and objects."""

from collections.abc import Iterator
from math import floor

import numpy as np
from pygame import Rect

from game.scroll.lettering import letter
from game.scroll.stamps import Stamp
from game.tiled import MapObject, ObjectLayer, TileMap
from game.tiled.cells import FLIP_DIAGONAL, ID_BITS, Gids
from game.tiled.geometry import place_object, place_tile, shift, size_in_layer
from game.tiled.model import Style


class TileBrush(dict[int, Stamp]):
    """Stamps by gid, with the top-left corner of their cell at 0,0."""

    def __init__(self, tilemap: TileMap, style: Style) -> None:
        self._tiles, self._grid, self._style = tilemap.tiles, tilemap.tile_size, style
        width, height = self._grid
        self._oversized = [
            (first, end - first)
            for tileset, first, end in tilemap.tiles.spans()
            if any(tileset.offset)
            or not (
                tileset.fit_to_grid
                or (tileset.tile_size[0] <= width and tileset.tile_size[1] <= height)
            )
        ]
        self.reach = -(-tilemap.overhang() // min(self._grid))  # in cells

    def __missing__(self, gid: int) -> Stamp:
        tile = self._tiles.find(gid)
        assert tile, "the loader has checked every cell"
        size, to_bottom = size_in_layer(tile, self._grid), shift(0, self._grid[1])
        frames = [(frame.image, to_bottom @ place_tile(frame, gid, size)) for frame in tile.frames]
        self[gid] = stamp = Stamp(frames, self._style, tile.rhythm)
        return stamp

    def stays_in_cells(self, gids: Gids) -> bool:
        """Is it certain that none of these tiles sticks out of its cell?"""
        if self._grid[0] != self._grid[1] and (gids & FLIP_DIAGONAL).any():
            return False
        # An id below `first` wraps round to a huge number.
        return not any(((gids & ID_BITS) - first < count).any() for first, count in self._oversized)


class ObjectBrush:
    """An object layer's stamps and their positions, in drawing order."""

    def __init__(self, layer: ObjectLayer) -> None:
        shown = [item for item in layer.objects if item.visible and (item.tile or item.text)]
        if layer.top_down:
            shown.sort(key=lambda item: item.y)
        alike: dict[object, Stamp] = {}
        self._placed = []
        for item in shown:
            x, y = item.x + layer.offset[0], item.y + layer.offset[1]
            style = layer.style._replace(opacity=layer.style.opacity * item.opacity)
            shape = item.width, item.height, item.rotation, item.flips, x % 1, y % 1
            key = item.tile or item, style, shape
            if key not in alike:
                alike[key] = _object_stamp(item, style, x % 1, y % 1)
            self._placed.append((alike[key], floor(x), floor(y)))
        boxes = [(*stamp.bounds.topleft, *stamp.bounds.bottomright) for stamp, *_ in self._placed]
        corners = [(x, y, x, y) for _, x, y in self._placed]
        self._edges = np.add(boxes, corners).reshape(-1, 4).T.copy()

    def near(self, area: Rect) -> Iterator[tuple[Stamp, int, int]]:
        left, top, right, bottom = self._edges
        hits = (left < area.right) & (right > area.left) & (top < area.bottom) & (bottom > area.top)
        return map(self._placed.__getitem__, np.flatnonzero(hits).tolist())


def _object_stamp(item: MapObject, style: Style, dx: float, dy: float) -> Stamp:
    if item.tile:
        frames = [
            (frame.image, shift(dx, dy) @ place_object(item, frame)) for frame in item.tile.frames
        ]
        return Stamp(frames, style, item.tile.rhythm)
    assert item.text
    picture = letter(item.text, (max(round(item.width), 1), max(round(item.height), 1)))
    return Stamp([(picture, shift(dx, dy) @ place_object(item))], style)
