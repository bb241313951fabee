"""Bakes the two kinds of tileset: sheets and image collections."""

from assets.bake.errors import SourceError, located
from assets.bake.files import Files
from assets.bake.grids import blank, stamp
from assets.bake.library import Library, Table, check_keys
from assets.bake.palette import Palette, colour
from assets.bake.tiles import Tile, sliced, whole
from assets.bake.transitions import corner_set
from assets.bake.tsx import tileset_xml


def bake_sheet(sheet: Table, library: Library, palette: Palette) -> Files:
    check_keys(sheet, "kind output tile columns terrains tiles transitions pictures")
    (width, height), columns = sheet["tile"], sheet["columns"]
    tiles: dict[int, Tile] = {}
    for entry in sheet.get("tiles", []):
        with located(f"tiles at {entry['at']}"):
            _claim(tiles, sliced(entry, sheet, library))
    for entry in sheet.get("transitions", []):
        with located(f"transition at row {entry['row']}"):
            _claim(tiles, corner_set(entry, columns, library))
    atlas = blank(columns * width, (max(tiles, default=0) // columns + 1) * height)
    for number, tile in tiles.items():
        stamp(atlas, tile.grid, number % columns * width, number // columns * height)
    return {
        f"{sheet['output']}.png": colour(atlas, palette),
        f"{sheet['output']}.tsx": tileset_xml(sheet, tiles, atlas, palette),
    }


def bake_collection(sheet: Table, library: Library, palette: Palette) -> Files:
    check_keys(sheet, "kind output tiles pictures")
    tiles: dict[int, Tile] = {}
    for entry in sheet["tiles"]:
        with located(f"tile {entry['id']}"):
            _claim(tiles, whole(entry, library))
    files: Files = {f"{sheet['output']}.tsx": tileset_xml(sheet, tiles, None, palette)}
    for tile in tiles.values():
        with located(tile.name):
            files[f"{sheet['output']}/{tile.name}.png"] = colour(tile.grid, palette)
    return files


def _claim(tiles: dict[int, Tile], new: list[tuple[int, Tile]]) -> None:
    for number, tile in new:
        if number in tiles:
            raise SourceError(f"tile id {number} is already taken")
        tiles[number] = tile
