"""What a loaded map is made of. Groups are flattened, and all inheritance is already applied."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol
from weakref import WeakSet

import numpy as np
from pygame import Color, Rect, Surface

from game.tiled import files
from game.tiled.cells import ID_BITS, Cells
from game.tiled.properties import Properties
from game.tiled.rhythm import STILL, Rhythm

Point = tuple[float, float]
Size = tuple[int, int]
Tint = tuple[float, float, float, float]  # factors for red, green, blue and alpha

BLEND_MODES = (
    *("normal", "add", "multiply", "screen", "overlay", "darken", "lighten"),
    *("color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"),
)


@dataclass(eq=False)
class Tile:
    tileset: "Tileset" = field(repr=False)
    id: int
    image: Surface
    type: str = ""
    properties: Properties = field(default_factory=dict)
    own_properties: Properties = field(default_factory=dict)  # without its class's defaults
    shapes: list["MapObject"] = field(default_factory=list)
    animation: list["Tile"] = field(default_factory=list, repr=False)
    rhythm: Rhythm = STILL

    @property
    def frames(self) -> list["Tile"]:
        return self.animation or [self]

    def image_at(self, time_ms: float) -> Surface:
        return self.frames[self.rhythm.frame(time_ms)].image


@dataclass(eq=False)
class Tileset:
    name: str
    tile_size: Size  # in a collection, the largest width and the largest height
    offset: Size = (0, 0)
    anchor: Point = (0, 1)  # the point of a tile object that its position names, from 0 to 1
    fit_to_grid: bool = False
    keep_aspect: bool = False
    properties: Properties = field(default_factory=dict)
    sheet: Surface | None = None
    columns: range = range(0)  # where tiles start on the sheet, in pixels
    rows: range = range(0)
    tiles: dict[int, Tile] = field(default_factory=dict)  # a sheet's plain tiles join on demand

    @property
    def ids(self) -> range | list[int]:
        return range(len(self.columns) * len(self.rows)) if self.sheet else sorted(self.tiles)

    def tile(self, tile_id: int) -> Tile | None:
        if tile_id not in self.tiles and self.sheet and tile_id in self.ids:
            row, column = divmod(tile_id, len(self.columns))
            image = self.sheet.subsurface((self.columns[column], self.rows[row]), self.tile_size)
            self.tiles[tile_id] = Tile(self, tile_id, image)
        return self.tiles.get(tile_id)


class TileTable(NamedTuple):
    """A map's tilesets, in the order of the gid at which each starts."""

    first_gids: tuple[int, ...] = ()
    tilesets: tuple[Tileset, ...] = ()

    def find(self, gid: int) -> Tile | None:
        index = bisect_right(self.first_gids, gid & ID_BITS) - 1
        if index < 0:
            return None
        return self.tilesets[index].tile((gid & ID_BITS) - self.first_gids[index])

    def spans(self) -> Iterator[tuple[Tileset, int, int]]:
        """Each tileset with its first gid, and the first that is no longer its own."""
        ends = (*self.first_gids[1:], ID_BITS + 1)
        return zip(self.tilesets, self.first_gids, ends, strict=False)


@dataclass(frozen=True)
class Text:
    content: str
    family: str
    pixel_size: int
    colour: Color
    wrap: bool
    bold: bool
    italic: bool
    underline: bool
    strikeout: bool
    across: str
    down: str


@dataclass(eq=False)
class MapObject:
    id: int
    name: str
    type: str
    x: float  # from the layer's offset
    y: float
    width: float
    height: float
    rotation: float  # degrees clockwise round (x, y)
    visible: bool
    opacity: float
    shape: str  # rectangle, ellipse, capsule, point, polygon, polyline, text or tile
    properties: Properties
    points: tuple[Point, ...] = ()  # from (x, y)
    tile: Tile | None = None
    flips: int = 0
    text: Text | None = None


class Style(NamedTuple):
    """How a layer's pixels are coloured, and mixed with what lies beneath."""

    tint: Tint = (1, 1, 1, 1)
    opacity: float = 1
    blend: str = "normal"


@dataclass(eq=False, kw_only=True)
class Layer:
    name: str = ""
    type: str = ""
    properties: Properties = field(default_factory=dict)  # with those of its groups
    visible: bool = True
    style: Style = field(default_factory=Style)
    offset: Point = (0, 0)  # with the map's position in its world
    parallax: Point = (1, 1)
    overhead: bool = False


@dataclass(eq=False, kw_only=True)
class TileLayer(Layer):
    cells: Cells


@dataclass(eq=False, kw_only=True)
class ObjectLayer(Layer):
    objects: list[MapObject]
    top_down: bool


@dataclass(eq=False, kw_only=True)
class ImageLayer(Layer):
    image: Surface | None
    repeat: tuple[bool, bool]


class Watcher(Protocol):
    def changed(self, area: Rect) -> None:
        """The map's content in this rectangle of pixels is no longer what it was."""


@dataclass(eq=False)
class TileMap:
    path: Path
    tile_size: Size
    bounds: Rect  # in pixels
    origin: Size  # where cell 0,0 lies in its world
    background: Color | None
    render_order: str
    parallax_origin: Point
    type: str
    properties: Properties
    tiles: TileTable
    layers: list[Layer]
    watchers: WeakSet[Watcher] = field(default_factory=WeakSet)
    edited: bool = False

    @property
    def home(self) -> "TileMap":
        """With `maps_near` and `approach`, lets one map stand wherever a world can."""
        return self

    def maps_near(self, area: Rect) -> list["TileMap"]:
        return [self]

    def is_loaded(self, area: Rect) -> bool:
        return True

    def approach(self, area: Rect) -> None:
        """A single map has nothing left to load."""

    def prepare_with(self, prepare: Callable[["TileMap"], None]) -> None:
        """Have each map changed as it loads. Call this before making a scroller."""
        prepare(self)

    def file_named(self, value: object) -> Path:
        """By one of the map's properties."""
        return files.named(value, self.path.parent)

    def layer(self, name: str) -> Layer:
        for layer in self.layers:
            if layer.name == name:
                return layer
        raise KeyError(f"{self.path.name} has no layer {name!r}")

    def objects(self) -> Iterator[tuple[ObjectLayer, MapObject]]:
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                yield from ((layer, item) for item in layer.objects)

    def overhang(self) -> int:
        """How many pixels a tile in a layer can reach past its cell, at most."""
        return max((self.overhang_of(tileset) for tileset in self.tiles.tilesets), default=0)

    def overhang_of(self, tileset: Tileset) -> int:
        size, shift = tileset.tile_size, max(map(abs, tileset.offset))
        if tileset.fit_to_grid:
            # The offset is scaled with the picture, and most for the smallest.
            sizes = (
                [size] if tileset.sheet else [size, *(t.image.size for t in tileset.tiles.values())]
            )
            least = min(map(min, sizes))
            size, shift = self.tile_size, -(-shift * max(self.tile_size) // least)
        return max(max(size) - min(self.tile_size), 0) + shift

    def set_tile(self, layer: Layer, column: int, row: int, gid: int) -> None:
        """Change one cell. Every scroller, and the collision, shows it from the next frame on."""
        if not isinstance(layer, TileLayer):
            raise TypeError(f"{layer.name!r} is not a tile layer")
        if gid and not self.tiles.find(gid):
            raise ValueError(f"{self.path.name} has no tile with id {gid & ID_BITS}")
        layer.cells.paste(column, row, np.array([[gid]], np.uint32))
        self.edited = True
        width, height = self.tile_size
        cell = Rect(column * width, row * height, width, height).move(layer.offset)
        reach = 2 * (self.overhang() + any(axis % 1 for axis in layer.offset))
        for watcher in list(self.watchers):
            watcher.changed(cell.inflate(reach, reach))
