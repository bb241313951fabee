"""A tile, and the tiles that an entry of a sheet describes."""

from dataclasses import dataclass, field

from assets.bake.errors import SourceError
from assets.bake.grids import Grid
from assets.bake.library import Library, Table, check_keys

TRAITS = "type solid probability shapes"


@dataclass
class Tile:
    grid: Grid
    name: str = ""
    type: str = ""
    solid: bool = False
    probability: float = 1
    shapes: list[Table] = field(default_factory=list)
    # Tile id and milliseconds.
    frames: list[tuple[int, int]] = field(default_factory=list)
    # Terrains at the top left, top right, bottom left and bottom right.
    corners: tuple[str, ...] = ()


def described(grid: Grid, entry: Table) -> Tile:
    traits = {key: entry[key] for key in TRAITS.split() if key in entry}
    return Tile(grid, corners=(entry["terrain"],) * 4 if "terrain" in entry else (), **traits)


def tile_id(column: int, row: int, columns: int) -> int:
    if not 0 <= column < columns or row < 0:
        raise SourceError(f"cell {column}, {row} is outside the sheet's {columns} columns")
    return row * columns + column


def sliced(entry: Table, sheet: Table, library: Library) -> list[tuple[int, Tile]]:
    """Lay an entry's pictures from left to right, cut into tiles."""
    check_keys(entry, f"at pictures ms terrain {TRAITS}")
    width, height = sheet["tile"]
    left, top = entry["at"]
    names = entry["pictures"]
    tiles = []
    for index, name in enumerate(names):
        grid = library.picture(name)
        if grid.shape[0] % height or grid.shape[1] % width:
            raise SourceError(f"{name} is not a whole number of {width}x{height} tiles")
        across = grid.shape[1] // width
        for row in range(len(grid) // height):
            for column in range(across):
                number = tile_id(left + column, top + row, sheet["columns"])
                cut = grid[row * height :, column * width :][:height, :width]
                tile = described(cut, entry)
                if "ms" in entry and index:
                    tile = Tile(cut, solid=tile.solid, shapes=tile.shapes)
                elif "ms" in entry:
                    tile.frames = [(number + n * across, entry["ms"]) for n in range(len(names))]
                tiles.append((number, tile))
        left += across
    return tiles


def whole(entry: Table, library: Library) -> list[tuple[int, Tile]]:
    """Give an entry's pictures consecutive ids in an image collection."""
    check_keys(entry, f"id pictures ms {TRAITS}")
    tiles = []
    for number, name in enumerate(entry["pictures"], entry["id"]):
        tile = described(library.picture(name), entry)
        tile.name = name.replace("/", "-")
        tiles.append((number, tile))
    if "ms" in entry:
        tiles[0][1].frames = [(number, entry["ms"]) for number, _ in tiles]
    return tiles
