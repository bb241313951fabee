"""Read objects, with what they inherit from their template, their tile and their class."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pygame import Color

from game.tiled import limits
from game.tiled.attributes import boolean, choice, class_of, colour, number, whole
from game.tiled.cells import ID_BITS
from game.tiled.decoding import LARGEST_GID
from game.tiled.elements import parse_points
from game.tiled.errors import MapError
from game.tiled.model import MapObject, Text, TileTable
from game.tiled.properties import Project, merged

SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")


class Source(NamedTuple):
    """An <object> element, with what its paths and its gid refer to."""

    node: Element
    folder: Path
    tiles: TileTable


def read_object(sources: Sequence[Source], project: Project) -> MapObject:
    """Read one object from its template's element, if it has one, and then its own."""
    node = Element("object")
    tiles = sources[-1].tiles
    for source in sources:
        node.attrib |= {name: text for name, text in source.node.items() if text or name == "name"}
        node[:] = [child for child in source.node if child.tag in SHAPES] or list(node)
        if "gid" in source.node.attrib:
            tiles = source.tiles

    tile = tiles.find(gid := whole(node, "gid", 0, 0, LARGEST_GID))
    if gid & ID_BITS and not tile:
        raise MapError(f"no tileset has a tile with id {gid & ID_BITS}")
    classes = [class_of(source.node) for source in reversed(sources)]
    kind = next(filter(None, classes), tile.type if tile else "")

    properties = project.defaults(kind)
    if tile:
        # The defaults of the tile's class must not beat those of a class set on the object.
        properties = (
            tile.properties if kind == tile.type else merged(properties, tile.own_properties)
        )
    for source in sources:
        properties = project.over(properties, source.node, source.folder)

    natural_width, natural_height = tile.image.get_size() if tile else (0, 0)
    item = MapObject(
        id=whole(node, "id", 0, 0, LARGEST_GID),
        name=node.get("name", ""),
        type=kind,
        x=number(node, "x"),
        y=number(node, "y"),
        width=number(node, "width") or natural_width,
        height=number(node, "height") or natural_height,
        rotation=number(node, "rotation"),
        visible=boolean(node, "visible", True),
        opacity=opacity_of(node),
        shape="tile" if tile else node[0].tag if len(node) else "rectangle",
        properties=properties,
        tile=tile,
        flips=gid & ~ID_BITS,
    )
    if item.shape in ("polygon", "polyline"):
        item.points = parse_points(node[0])
    elif item.shape == "text":
        limits.check_picture(int(item.width), int(item.height))
        item.text = text = _read_text(node[0])
        area = len(text.content) * text.pixel_size**2  # a line is drawn whole before it is clipped
        limits.check("the pixels in its letters", area, limits.PICTURE_PIXELS)
    return item


def opacity_of(node: Element) -> float:
    return min(max(number(node, "opacity", 1), 0), 1)


def _read_text(node: Element) -> Text:
    return Text(
        content=node.text or "",
        family=node.get("fontfamily", "sans-serif"),
        pixel_size=whole(node, "pixelsize", 16, 1, limits.FONT_PIXELS),
        colour=colour(node, "color") or Color("black"),
        wrap=boolean(node, "wrap"),
        bold=boolean(node, "bold"),
        italic=boolean(node, "italic"),
        underline=boolean(node, "underline"),
        strikeout=boolean(node, "strikeout"),
        across=choice(node, "halign", ("left", "center", "right", "justify")),
        down=choice(node, "valign", ("top", "center", "bottom")),
    )
