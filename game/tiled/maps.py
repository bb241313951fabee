"""Read one map: walk its layers in document order, handing down what groups pass on."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from pygame import Color, Rect

from game.tiled import files, limits
from game.tiled.attributes import boolean, choice, class_of, colour, number, whole
from game.tiled.cells import scaled
from game.tiled.errors import MapError, excerpt, within
from game.tiled.library import Library
from game.tiled.model import (
    BLEND_MODES,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Size,
    Style,
    TileLayer,
    TileMap,
)
from game.tiled.objects import Source, opacity_of, read_object
from game.tiled.pictures import Pictures
from game.tiled.properties import flag
from game.tiled.tile_layers import CellReader, check_declared_cells

RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")
SIDES = ("tilewidth", "tileheight")
LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
OVERHEAD_NAME = re.compile(r"[\W_]*(over|overhead|above)(?![^\W\d_])", re.IGNORECASE)


def read_map(path: Path, library: Library, origin: Size = (0, 0)) -> TileMap:
    root = files.read_tree(path, "map")
    orientation = root.get("orientation", "orthogonal").strip().lower()
    if orientation != "orthogonal":
        raise MapError(f"the map is {excerpt(orientation)}, and only orthogonal maps are played")
    width, height = (whole(root, key, None, 1, limits.TILE_SIDE) for key in SIDES)
    columns, rows = whole(root, "width", None, 0), whole(root, "height", None, 0)
    limits.check("pixels across the map", max(columns * width, rows * height), limits.COORDINATE)
    check_declared_cells(root)

    reader = _LayerReader(root, path.parent, library, (width, height))
    layers = list(reader.walk(root, Layer(offset=origin), depth=0))
    overhead = False
    for layer in layers:
        said = flag(layer.properties, "overhead")
        layer.overhead = overhead = overhead or (layer.overhead if said is None else said)

    cells = Rect(0, 0, columns, rows)
    painted = [layer.cells.bounds for layer in layers if isinstance(layer, TileLayer)]
    if boolean(root, "infinite") and (painted := list(filter(None, painted))):
        cells = painted[0].unionall(painted)
    return TileMap(
        path=path,
        tile_size=(width, height),
        bounds=scaled(cells, (width, height)).move(origin),
        origin=origin,
        background=colour(root, "backgroundcolor"),
        render_order=choice(root, "renderorder", RENDER_ORDERS),
        parallax_origin=(number(root, "parallaxoriginx"), number(root, "parallaxoriginy")),
        type=class_of(root),
        properties=library.project.properties(root, path.parent),
        tiles=reader.tiles,
        layers=layers,
    )


class _LayerReader:
    def __init__(self, root: Element, folder: Path, library: Library, tile_size: Size) -> None:
        self._folder = folder
        self._library = library
        self._pictures = Pictures(folder)
        self.tiles = library.tile_table(root, folder)
        self._cells = CellReader(self.tiles, tile_size, boolean(root, "infinite"))

    def walk(self, parent: Element, group: Layer, depth: int) -> Iterator[Layer]:
        for node in parent:
            if node.tag not in LAYER_TAGS:
                continue
            with within(f"layer {excerpt(node.get('name', ''))}"):
                limits.check("the groups round it", depth, limits.GROUP_DEPTH)
                layer = self._fill(node, self._inherit(node, group))
            if node.tag == "group":
                yield from self.walk(node, layer, depth + 1)
            else:
                yield layer

    def _inherit(self, node: Element, group: Layer) -> Layer:
        tint = (colour(node, "tintcolor") or Color("white")).normalized
        red, green, blue, alpha = (a * b for a, b in zip(tint, group.style.tint, strict=True))
        blend = choice(node, "mode", BLEND_MODES)
        layer = replace(
            group,
            name=node.get("name", ""),
            type=class_of(node),
            properties=group.properties | self._library.project.properties(node, self._folder),
            visible=group.visible and boolean(node, "visible", True),
            style=Style(
                tint=(red, green, blue, alpha),
                opacity=group.style.opacity * opacity_of(node),
                blend=group.style.blend if blend == "normal" else blend,
            ),
            offset=(
                group.offset[0] + number(node, "offsetx"),
                group.offset[1] + number(node, "offsety"),
            ),
            parallax=(
                group.parallax[0] * number(node, "parallaxx", 1),
                group.parallax[1] * number(node, "parallaxy", 1),
            ),
            overhead=group.overhead or bool(OVERHEAD_NAME.match(node.get("name", ""))),
        )
        limits.check("the offset", max(map(abs, layer.offset)), limits.COORDINATE)
        limits.check("the parallax factor", max(map(abs, layer.parallax)), limits.PARALLAX)
        return layer

    def _fill(self, node: Element, layer: Layer) -> Layer:
        match node.tag:
            case "layer":
                return TileLayer(**vars(layer), cells=self._cells.read(node))
            case "objectgroup":
                objects = [self._object(child) for child in node.iterfind("object")]
                top_down = choice(node, "draworder", ("topdown", "index")) == "topdown"
                return ObjectLayer(**vars(layer), objects=objects, top_down=top_down)
            case "imagelayer":
                repeat = boolean(node, "repeatx"), boolean(node, "repeaty")
                return ImageLayer(**vars(layer), image=self._pictures.read(node), repeat=repeat)
        return layer

    def _object(self, node: Element) -> MapObject:
        with within(f"object {node.get('id', '')}"):
            sources = [Source(node, self._folder, self.tiles)]
            if template := node.get("template"):
                sources.insert(0, self._library.template(files.join(self._folder, template)))
            return read_object(sources, self._library.project)
