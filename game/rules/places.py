"""Where things are on a map."""

from itertools import chain
from weakref import WeakKeyDictionary

from game.rules.forms import is_a
from game.tiled import Area, MapObject, ObjectLayer, Rect, TileMap
from game.tiled.geometry import Polygon, bounding_box, nearest, outlines, place_object, shift

Position = tuple[int, int]


_boxes: WeakKeyDictionary[MapObject, Rect] = WeakKeyDictionary()  # asked again on every visit


def bounds_of(layer: ObjectLayer, item: MapObject) -> Rect:
    if item not in _boxes:
        _boxes[item] = bounding_box(_corners(item))
    return _boxes[item].move(nearest(layer.offset[0]), nearest(layer.offset[1]))


def _corners(item: MapObject) -> Polygon:
    if item.tile:
        return (shift(item.x, item.y) @ place_object(item, item.tile)).box(*item.tile.image.size)
    return [*chain(*outlines(item))] or [(item.x, item.y)]


def with_area(box: Rect) -> Rect:
    """A point has no area, so nothing could ever overlap it."""
    return box or box.inflate(2, 2)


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
