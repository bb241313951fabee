"""Where the hero starts, on any map: also one that was never made for this game."""

from collections.abc import Iterator

import numpy as np

from game.rules.forms import class_name
from game.rules.hero import FEET, feet_for
from game.rules.places import Position, bounds_of, cell_at, spawns
from game.rules.walls import Walls
from game.tiled import Area, MapError, Rect, TileLayer, TileMap
from game.tiled.errors import guess

SPAWN_WORDS = ("spawn", "start")


def starting_box(area: Area, walls: Walls, at: Position | None) -> Rect:
    """At `at`, else the spawn point, else the middle; or on the nearest free ground to there."""
    box = Rect((0, 0), feet_for(area.tile_size))
    chosen = at or _spawn_point(area.home)
    box.center = chosen or _middle(area.home)
    if chosen and not walls.block(box):
        return box
    unpainted = None
    for centre in _cell_centres_round(box.clamp(area.bounds).center, area):
        box.center = centre
        if area.bounds.contains(box) and not walls.block(box):
            if any(_is_painted(tilemap, box.center) for tilemap in area.maps_near(box)):
                return box
            unpainted = unpainted or box.copy()
    if unpainted is None:
        raise MapError(f"{area.path}: there is no free ground to stand on")
    return unpainted


def spawn_named(name: str, tilemap: TileMap) -> Position:
    """With no name, the map's start."""
    if not name:
        return _spawn_point(tilemap) or _middle(tilemap)
    if name.lower() not in (places := spawns(tilemap)):
        hint = guess(name.lower(), places)
        raise MapError(f"{tilemap.path.name} has no spawn named {name!r}{hint}")
    return places[name.lower()]


def beside(object_id: int, tilemap: TileMap) -> Position:
    """On a point or a zone, but in front of a tile or a person."""
    for layer, item in tilemap.objects():
        if item.id == object_id:
            box = bounds_of(layer, item)
            if item.tile or class_name(item) in ("person", "enemy"):
                return _centre_of(tilemap, *cell_at(tilemap, box.move(0, FEET[1]).midbottom))
            return box.center
    raise MapError(f"{tilemap.path}: there is no object {object_id}")


def _spawn_point(tilemap: TileMap) -> Position | None:
    found = [
        (SPAWN_WORDS.index(word), layer, item)
        for layer, item in tilemap.objects()
        for word in (item.type.lower(), item.name.strip().lower())
        if word in SPAWN_WORDS
    ]
    if not found:
        return None
    _, layer, item = min(found, key=lambda candidate: candidate[0])
    return bounds_of(layer, item).center


def _tile_layers(tilemap: TileMap) -> list[TileLayer]:
    return [layer for layer in tilemap.layers if isinstance(layer, TileLayer)]


def _centre_of(tilemap: TileMap, column: int, row: int) -> Position:
    (left, top), (width, height) = tilemap.origin, tilemap.tile_size
    return left + column * width + width // 2, top + row * height + height // 2


def _is_painted(tilemap: TileMap, position: Position) -> bool:
    cell = Rect(cell_at(tilemap, position), (1, 1))
    return any(layer.cells.window(cell)[0, 0] for layer in _tile_layers(tilemap))


def _middle(tilemap: TileMap) -> Position:
    """The painted cell nearest the middle. An infinite map's own middle may be far from any."""
    middle = tilemap.bounds.center
    if _is_painted(tilemap, middle):
        return middle
    column, row = cell_at(tilemap, middle)
    candidates = []
    for layer in _tile_layers(tilemap):
        for key, block in layer.cells.blocks.items():
            if len(painted := np.argwhere(block)):
                painted += layer.cells.block_area(key).topleft[::-1]
                distances = abs(painted - (row, column)).sum(axis=1)
                candidates.append((distances.min(), *painted[distances.argmin()].tolist()))
    _, row, column = min(candidates, default=(0, row, column))
    return _centre_of(tilemap, column, row)


def _cell_centres_round(position: Position, area: Area) -> Iterator[Position]:
    """Outwards, ring by ring. Far out the rings thin, so that a solid map is given up on soon."""
    column, row = cell_at(area.home, position)
    farthest = max(area.bounds.w // area.tile_size[0], area.bounds.h // area.tile_size[1])
    radius = 0
    while radius <= farthest:
        gap = max(1, radius // 16)
        for along in sorted(range(-radius, radius + 1, gap), key=abs):
            for dx, dy in ((along, radius), (radius, along), (-radius, along), (along, -radius)):
                yield _centre_of(area.home, column + dx, row + dy)
        radius += gap
