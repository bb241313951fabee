"""Which pixels can't be walked on, worked out from the maps a chunk at a time."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import dist, floor
from weakref import WeakKeyDictionary

import numpy as np

from game.rules.shapes import Mask, Shape, is_solid, shape_of, tile_outlines
from game.tiled import Area, MapObject, ObjectLayer, Rect, Tile, TileLayer, TileMap
from game.tiled.cells import ID_BITS, Gids, covering, overlap, scaled, squares
from game.tiled.geometry import (
    moved,
    nearest,
    outlines,
    place_object,
    place_tile,
    shift,
    size_in_layer,
)
from game.tiled.model import Size
from game.tiled.properties import flag

CHUNK = (128, 128)
KEPT_CHUNKS = 512


class Walls:
    def __init__(self, area: Area) -> None:
        self._area = area
        self.things: list[Rect] = []  # the solid actors near the hero
        self._chunks: dict[tuple[int, int], Mask] = {}  # the oldest first
        self._cell_shape = lru_cache(maxsize=4096)(_cell_shape)
        area.watchers.add(self)

    def block(self, box: Rect) -> bool:
        return box.collidelist(self.things) >= 0 or self.block_on_map(box)

    def block_but(self, own: Rect, box: Rect) -> bool:
        """For a thing that moves. It is not in its own way, and may leave what lies on it."""
        in_the_way = (self.things[index] for index in box.collidelistall(self.things))
        return not all(map(own.colliderect, in_the_way)) or self.block_on_map(box)

    def separate(self, one: Rect, other: Rect) -> bool:
        """Whether a wall lies between the middle of one box and the near side of the other."""
        start = Rect(one.center, (1, 1))
        end = start.clamp(other)
        dx, dy = end.x - start.x, end.y - start.y
        steps = max(abs(dx), abs(dy))
        line = (start.move(dx * n // steps, dy * n // steps) for n in range(steps))
        return any(self.block_but(other, dot) for dot in line if not one.contains(dot))

    def block_on_map(self, box: Rect) -> bool:
        x, y, width, height = box
        column, left = divmod(x, CHUNK[0])
        row, top = divmod(y, CHUNK[1])
        if left + width > CHUNK[0] or top + height > CHUNK[1]:
            return bool(np.count_nonzero(self.mask(box)))
        return (
            b"\1" in self._chunk((column, row))[top : top + height, left : left + width].tobytes()
        )

    def prepare(self, area: Rect) -> bool:
        """Work out one chunk of this area early, the nearest its middle. False if none is left."""
        chunks = covering(area.clip(self._area.bounds), CHUNK)
        if chunks.w * chunks.h > KEPT_CHUNKS // 2 or not self._area.is_loaded(
            scaled(chunks, CHUNK)
        ):
            return False
        if missing := [key for key in squares(chunks) if key not in self._chunks]:
            self._chunk(min(missing, key=partial(dist, chunks.center)))
        return bool(missing)

    def mask(self, area: Rect) -> Mask:
        """The map's walls, indexed [y, x]."""
        mask = np.empty((area.height, area.width), np.bool_)
        for key in squares(covering(area, CHUNK)):
            source, target = overlap(scaled(Rect(key, (1, 1)), CHUNK), area)
            mask[target] = self._chunk(key)[source]
        return mask

    def changed(self, area: Rect) -> None:
        for key in squares(covering(area, CHUNK)):
            self._chunks.pop(key, None)

    def _chunk(self, key: tuple[int, int]) -> Mask:
        if key not in self._chunks:
            if len(self._chunks) >= KEPT_CHUNKS:
                del self._chunks[next(iter(self._chunks))]
            self._chunks[key] = self._work_out(scaled(Rect(key, (1, 1)), CHUNK))
        return self._chunks[key]

    def _work_out(self, area: Rect) -> Mask:
        maps = self._area.maps_near(area)
        mask = np.ones((area.height, area.width), np.bool_)  # where there is no map, all is wall
        for tilemap in maps:
            mask[overlap(tilemap.bounds, area)[1]] = False
        for tilemap in maps:
            for layer in tilemap.layers:
                if layer.parallax != (1, 1):  # scenery: it is not where it seems to be
                    continue
                if isinstance(layer, TileLayer):
                    self._add_tiles(mask, area, tilemap, layer)
                elif isinstance(layer, ObjectLayer):
                    solid_objects(layer).add_to(mask, area)
        return mask

    def _add_tiles(self, mask: Mask, area: Rect, tilemap: TileMap, layer: TileLayer) -> None:
        solid = flag(layer.properties, "solid")
        if solid is False:
            return
        width, height = grid = tilemap.tile_size
        area = area.move(-nearest(layer.offset[0]), -nearest(layer.offset[1]))
        for cells, gids in _tiles_reaching(area, tilemap, layer):
            for gid in set(gids[gids != 0].tolist()):
                tile = tilemap.tiles.find(gid)
                if shape := tile and self._cell_shape(tile, gid & ~ID_BITS, grid, bool(solid)):
                    for row, column in np.argwhere(gids == gid).tolist():
                        x, y = (cells.x + column) * width, (cells.y + row) * height
                        shape.stamp(mask, area.move(-x, -y))


def _tiles_reaching(area: Rect, tilemap: TileMap, layer: TileLayer) -> Iterator[tuple[Rect, Gids]]:
    """The cells under `area`; then, from farther off, only the tiles that are large enough."""
    cells = covering(area, tilemap.tile_size)
    yield cells, layer.cells.window(cells)
    for tileset, first, end in tilemap.tiles.spans():
        if reach := 2 * tilemap.overhang_of(tileset):
            cells = covering(area.inflate(reach, reach), tilemap.tile_size)
            gids = layer.cells.window(cells)
            yield cells, gids * ((gids & ID_BITS) - first < end - first)


def _cell_shape(tile: Tile, flips: int, grid: Size, layer_solid: bool) -> Shape | None:
    """With the top-left corner of the tile's cell at 0,0."""
    place = shift(0, grid[1]) @ place_tile(tile, flips, size_in_layer(tile, grid))
    return shape_of(tile_outlines(tile, layer_solid or flag(tile.properties, "solid"), place))


class _SolidObjects:
    def __init__(self, layer: ObjectLayer) -> None:
        self.objects = layer.objects
        self._placed: list[tuple[Shape, int, int]] = []
        alike: dict[object, Shape | None] = {}  # a wood has many trees, but few shapes
        layer_solid = flag(layer.properties, "solid")
        for item in layer.objects:
            solid = is_solid(item, layer_solid)
            if solid is False or not (solid or item.tile):
                continue
            x, y = item.x + layer.offset[0], item.y + layer.offset[1]
            size = item.width, item.height
            key = item.tile or item, solid, size, item.rotation, item.flips, x % 1, y % 1
            if key not in alike:
                alike[key] = _object_shape(item, solid, x % 1, y % 1)
            if shape := alike[key]:
                self._placed.append((shape, floor(x), floor(y)))
        self._bounds = [shape.bounds.move(x, y) for shape, x, y in self._placed]

    def add_to(self, mask: Mask, area: Rect) -> None:
        for index in area.collidelistall(self._bounds):
            shape, x, y = self._placed[index]
            shape.stamp(mask, area.move(-x, -y))


_solid_objects: WeakKeyDictionary[ObjectLayer, _SolidObjects] = WeakKeyDictionary()


def solid_objects(layer: ObjectLayer) -> _SolidObjects:
    """Worked out anew if the layer has been given other objects."""
    if layer not in _solid_objects or _solid_objects[layer].objects is not layer.objects:
        _solid_objects[layer] = _SolidObjects(layer)
    return _solid_objects[layer]


def _object_shape(item: MapObject, solid: bool | None, dx: float, dy: float) -> Shape | None:
    if item.tile:
        place = shift(dx, dy) @ place_object(item, item.tile)
        return shape_of(tile_outlines(item.tile, solid, place))
    return shape_of(moved(outlines(item), shift(dx - item.x, dy - item.y)))
