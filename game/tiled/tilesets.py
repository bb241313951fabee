"""Read a <tileset>: one sheet cut into a grid, or a collection with a picture for each tile."""

from pathlib import Path
from xml.etree.ElementTree import Element

from pygame import Rect, Surface

from game.tiled import limits
from game.tiled.attributes import choice, class_of, whole
from game.tiled.elements import parse_tileset
from game.tiled.errors import MapError, within
from game.tiled.model import MapObject, Tile, Tileset, TileTable
from game.tiled.objects import Source, read_object
from game.tiled.pictures import Pictures
from game.tiled.properties import Project
from game.tiled.rhythm import Rhythm

ANCHORS = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


def read_tileset(node: Element, folder: Path, project: Project) -> Tileset:
    parsed, animations = parse_tileset(node)
    pictures = Pictures(folder)
    offset = next(node.iterfind("tileoffset"), Element("tileoffset"))
    x, y = (whole(offset, axis, 0, -limits.TILE_OFFSET, limits.TILE_OFFSET) for axis in "xy")
    tileset = Tileset(
        name=node.get("name", ""),
        tile_size=(parsed.tilewidth, parsed.tileheight),
        offset=(x, y),
        anchor=ANCHORS[choice(node, "objectalignment", ANCHORS)],
        fit_to_grid=choice(node, "tilerendersize", ("tile", "grid")) == "grid",
        keep_aspect=choice(node, "fillmode", ("stretch", "preserve-aspect-fit")) != "stretch",
        properties=project.properties(node, folder),
        sheet=pictures.read(node),
    )
    if tileset.sheet:
        # The picture's real size counts, not the one that was noted when it was last opened.
        tileset.columns, tileset.rows = (
            range(parsed.margin, length - side + 1, side + parsed.spacing)
            for length, side in zip(tileset.sheet.get_size(), tileset.tile_size, strict=True)
        )

    shapes = _Shapes(folder, project)
    for child in node.findall("tile"):
        tile_id = whole(child, "id")
        with within(f"tile {tile_id}"):
            if picture := pictures.read(child):
                tileset.tiles[tile_id] = Tile(tileset, tile_id, _sub_rectangle(child, picture))
            if tile := tileset.tile(tile_id):
                tile.type = class_of(child)
                tile.properties = project.properties(child, folder)
                tile.own_properties = project.over({}, child, folder)
                tile.shapes += map(shapes.read, child.findall("objectgroup/object"))
    for tile_id, frames in animations.items():
        if frames and (tile := tileset.tile(tile_id)):
            with within(f"tile {tile_id}"):
                tile.animation = [_frame(tileset, frame_id) for frame_id, _ in frames]
            tile.rhythm = Rhythm.of(duration for _, duration in frames)

    if not tileset.sheet:
        widths, heights = zip((1, 1), *(t.image.size for t in tileset.tiles.values()), strict=True)
        tileset.tile_size = max(widths), max(heights)
    return tileset


def _sub_rectangle(node: Element, picture: Surface) -> Surface:
    corner = whole(node, "x", 0), whole(node, "y", 0)
    size = (
        whole(node, "width", 0, 0) or picture.width,
        whole(node, "height", 0, 0) or picture.height,
    )
    if not (area := Rect(corner, size).clip(picture.get_rect())):
        raise MapError(f"its rectangle lies outside its {picture.width}x{picture.height} picture")
    return picture.subsurface(area)


class _Shapes:
    """Reads each collision shape once, since a terrain repeats a few on hundreds of tiles."""

    def __init__(self, folder: Path, project: Project) -> None:
        self._folder, self._project = folder, project
        self._known: dict[object, MapObject] = {}

    def read(self, node: Element) -> MapObject:
        key = tuple((part.tag, part.text, len(part), *part.items()) for part in node.iter())
        if key not in self._known:
            with within(f"collision shape {node.get('id', '')}"):
                source = Source(node, self._folder, TileTable())
                self._known[key] = read_object([source], self._project)
        return self._known[key]


def _frame(tileset: Tileset, tile_id: int) -> Tile:
    if tile := tileset.tile(tile_id):
        return tile
    raise MapError(f"its animation shows tile {tile_id}, which the tileset does not have")
