"""The pytmx parsers, given elements that they read correctly.

Alone, pytmx renumbers tiles, loses flips, and mixes custom properties with attributes. So it gets
a checked copy of each element with Tiled's own attributes alone, and a map that renumbers nothing.
"""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

import pytmx

from game.tiled import limits
from game.tiled.attributes import to_number, whole
from game.tiled.errors import MapError, excerpt, within

FRAME_KEYS = ("tileid", "duration")


class _KeepsGids(pytmx.TiledMap):  # type: ignore[misc]
    def register_gid(self, tiled_gid: int, flags: object = None) -> int:
        return tiled_gid


_ANY_MAP = _KeepsGids()


def _element(tag: str, **values: float) -> Element:
    return Element(tag, {name: str(value) for name, value in values.items()})


def parse_points(shape: Element) -> tuple[tuple[float, float], ...]:
    """Of a <polygon> or a <polyline>, from its object's position."""
    for point in (points := shape.get("points", "")).split():
        if len([to_number(axis, "a point") for axis in point.split(",")]) != 2:
            raise MapError(f"a point is {excerpt(point)}, not x,y")
    SubElement(holder := Element("object"), shape.tag, points=points)
    return tuple(map(tuple, getattr(pytmx.TiledObject(_ANY_MAP, holder, None), "points", ())))


def parse_tileset(node: Element) -> tuple[Any, dict[int, list[tuple[int, int]]]]:
    """A `pytmx.TiledTileset`, and for each animated tile its frames: (tile id, duration)."""
    least_side = 0 if node.find("image") is None else 1  # an empty collection has no size yet
    copy = _element(
        "tileset",
        tilewidth=whole(node, "tilewidth", None, least_side, limits.PICTURE_SIDE),
        tileheight=whole(node, "tileheight", None, least_side, limits.PICTURE_SIDE),
        margin=whole(node, "margin", 0, 0),
        spacing=whole(node, "spacing", 0, 0),
    )
    for tile in node.findall("tile[animation]"):
        with within(f"tile {tile.get('id', '')}"):
            copy.append(_element("tile", id=whole(tile, "id", None, 0)))
            SubElement(copy[-1], "animation").extend(
                [
                    _element("frame", **{key: whole(frame, key, None, 0) for key in FRAME_KEYS})
                    for frame in tile.findall("animation/frame")
                ]
            )
    owner = _KeepsGids()
    parsed = pytmx.TiledTileset(owner, copy)
    return parsed, {tile_id: tile["frames"] for tile_id, tile in owner.tile_properties.items()}
