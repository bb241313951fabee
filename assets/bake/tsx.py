"""Writes tilesets in the XML of Tiled 1.8."""

from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from assets.bake.errors import SourceError
from assets.bake.grids import Grid
from assets.bake.library import Table
from assets.bake.palette import Palette
from assets.bake.tiles import Tile


def tileset_xml(sheet: Table, tiles: dict[int, Tile], atlas: Grid | None, palette: Palette) -> str:
    """Describe a sheet of tiles or, with no atlas, an image collection."""
    name = PurePosixPath(sheet["output"]).name
    if atlas is None:
        width, height = (max(tile.grid.shape[axis] for tile in tiles.values()) for axis in (1, 0))
        count, columns = len(tiles), 0
    else:
        width, height = sheet["tile"]
        count, columns = atlas.size // (width * height), sheet["columns"]
    root = Element("tileset", version="1.8", name=name, tilewidth=str(width))
    root.attrib.update(tileheight=str(height), tilecount=str(count), columns=str(columns))
    if atlas is None:
        _add(root, "grid", orientation="orthogonal", width=1, height=1)
    else:
        _add_image(root, f"{name}.png", atlas)
    for number, tile in sorted(tiles.items()):
        _add_tile(root, number, tile, f"{name}/{tile.name}.png" if atlas is None else "")
    if any(tile.corners for tile in tiles.values()):
        _add_terrains(root, name, sheet["terrains"], tiles, palette)
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return ElementTree.SubElement(parent, tag, {key: str(v) for key, v in attributes.items()})


def _add_image(parent: Element, source: str, grid: Grid) -> None:
    _add(parent, "image", source=source, width=grid.shape[1], height=grid.shape[0])


def _add_tile(root: Element, number: int, tile: Tile, image: str) -> None:
    element = _add(root, "tile", id=number)
    if tile.type:
        element.set("type", tile.type)
    if tile.probability != 1:
        element.set("probability", str(tile.probability))
    if tile.solid:
        _add(_add(element, "properties"), "property", name="solid", type="bool", value="true")
    if image:
        _add_image(element, image, tile.grid)
    if tile.shapes:
        group = _add(element, "objectgroup", draworder="index")
        for index, shape in enumerate(tile.shapes, 1):
            _add_shape(group, index, shape)
    if tile.frames:
        animation = _add(element, "animation")
        for frame, duration in tile.frames:
            _add(animation, "frame", tileid=frame, duration=duration)
    if len(element) == 0 and len(element.attrib) == 1:
        root.remove(element)


def _add_shape(group: Element, index: int, shape: Table) -> None:
    match shape:
        case {"rect": [x, y, width, height]}:
            _add(group, "object", id=index, x=x, y=y, width=width, height=height)
        case {"ellipse": [x, y, width, height]}:
            _add(_add(group, "object", id=index, x=x, y=y, width=width, height=height), "ellipse")
        case {"polygon": points}:
            text = " ".join(f"{x},{y}" for x, y in points)
            _add(_add(group, "object", id=index, x=0, y=0), "polygon", points=text)
        case _:
            raise SourceError(f"{shape} is not a rect, an ellipse or a polygon")


def _add_terrains(
    root: Element, name: str, terrains: Table, tiles: dict[int, Tile], palette: Palette
) -> None:
    wangset = _add(_add(root, "wangsets"), "wangset", name=name, type="corner", tile=-1)
    numbers = {"": 0}
    for terrain, letter in terrains.items():
        numbers[terrain] = len(numbers)
        icon = min((n for n, tile in tiles.items() if set(tile.corners) == {terrain}), default=-1)
        shade = "#" + bytes(palette[letter][:3]).hex()
        _add(wangset, "wangcolor", name=terrain, color=shade, tile=icon, probability=1)
    for number, tile in sorted(tiles.items()):
        if tile.corners:
            a, b, c, d = (numbers[terrain] for terrain in tile.corners)
            _add(wangset, "wangtile", tileid=number, wangid=f"0,{b},0,{d},0,{c},0,{a}")
