"""Where things are on a map."""

from itertools import chain

from game.rules.forms import is_a
from game.tiled import Area, MapObject, ObjectLayer, Rect, TileMap
from game.tiled.geometry import bounding_box, nearest, outlines, place_object, shift

Position = tuple[int, int]


def bounds_of(layer: ObjectLayer, item: MapObject) -> Rect:
    if item.tile:
        corners = (shift(item.x, item.y) @ place_object(item, item.tile)).box(*item.tile.image.size)
    else:
        corners = [*chain(*outlines(item))] or [(item.x, item.y)]
    return bounding_box(corners).move(nearest(layer.offset[0]), nearest(layer.offset[1]))


def map_under(area: Area, box: Rect) -> TileMap:
    return next((m for m in area.maps_near(box) if m.bounds.collidepoint(box.center)), area.home)


def cell_at(tilemap: TileMap, position: Position) -> Position:
    (x, y), (left, top), (width, height) = position, tilemap.origin, tilemap.tile_size
    return (x - left) // width, (y - top) // height


def spawns(tilemap: TileMap) -> dict[str, Position]:
    """The objects of the class `spawn`, by their names in lower case."""
    return {
        item.name.strip().lower(): bounds_of(layer, item).center
        for layer, item in reversed(list(tilemap.objects()))
        if is_a("spawn", item)
    }
