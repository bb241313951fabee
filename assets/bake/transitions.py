"""Corner sets: the fourteen tiles in which one terrain gives way to another.

Each tile has a height field, -8 at the corners of the lower terrain and 8 at those of the upper,
and bands are painted along its contours. On a tile's border the field depends only on that
border's two corners, so any two tiles that may be neighbours meet exactly.
"""

import random

import numpy as np
from numpy.typing import NDArray

from assets.bake.grids import Grid, blank, stamp
from assets.bake.library import Library, Table, check_keys
from assets.bake.tiles import Tile, tile_id

Field = NDArray[np.float64]
SIZE = 16
PEAK = 8
# An island, a hole and the two diagonals. Digits are the corners in reading order; 1 is upper.
BLOCK = (
    ("0001", "0011", "0010", "1110", "1101"),
    ("0101", "", "1010", "1011", "0111"),
    ("0100", "1100", "1000", "1001", "0110"),
)


def corner_set(entry: Table, columns: int, library: Library) -> list[tuple[int, Tile]]:
    """Lay one block for each frame of each variant, wrapping at the sheet's edge."""
    check_keys(entry, "row lower upper variants frames ms wobble fringe shoreline solid bands")
    frames = entry.get("frames", 1)
    blocks_across = max(1, columns // len(BLOCK[0]))
    cells = [(x, y, key) for y, row in enumerate(BLOCK) for x, key in enumerate(row) if key]
    tiles = []
    for variant in range(entry.get("variants", 1)):
        for x, y, key in cells:
            field = height_field(key, f"{entry['upper']} {key} {variant}", entry.get("wobble", 0))
            shapes = water_shapes(key, entry["shoreline"]) if "shoreline" in entry else []
            run = []
            for frame in range(frames):
                down, across = divmod(variant * frames + frame, blocks_across)
                column, row = across * len(BLOCK[0]) + x, entry["row"] + down * len(BLOCK) + y
                grid = paint(field, entry, variant, frame, library)
                tile = Tile(grid, solid=entry.get("solid", False), shapes=shapes)
                run.append((tile_id(column, row, columns), tile))
            first = run[0][1]
            first.corners = tuple(entry["upper" if digit == "1" else "lower"] for digit in key)
            if frames > 1:
                first.frames = [(number, entry["ms"]) for number, _ in run]
            tiles += run
    return tiles


def height_field(key: str, seed: str, wobble: float) -> Field:
    ramp = np.arange(SIZE) / (SIZE - 1)
    x, y = np.meshgrid(ramp, ramp)
    a, b, c, d = (PEAK if digit == "1" else -PEAK for digit in key)
    field: Field = (a * (1 - x) + b * x) * (1 - y) + (c * (1 - x) + d * x) * y
    inside = 16 * x * (1 - x) * y * (1 - y)
    if key in ("1001", "0110"):
        # Lift the saddle, or every band would cross in the middle.
        field += 3 * inside
    elif key.count("1") != 2:
        # Lean a lone corner towards a straight cut, or diagonal coasts look like stairs.
        lone = key.index(min("01", key=key.count))
        cut = np.maximum(0, 1 - abs(x - lone % 2) - abs(y - lone // 2))
        field = 0.45 * field + 0.55 * (a, b, c, d)[lone] * (2 * cut - 1)
    dice = random.Random(seed)
    swell, lean_x, lean_y = (2 * dice.random() - 1 for _ in range(3))
    bend = swell + 3 * lean_x * (x - 0.5) + 3 * lean_y * (y - 0.5)
    # Fading towards the peaks keeps stray specks of a band off plain ground.
    field += wobble * bend * inside * (1 - (field / PEAK) ** 2)
    return field.round(6)


def paint(field: Field, entry: Table, variant: int, frame: int, library: Library) -> Grid:
    rows = np.arange(SIZE)
    canvas = blank(SIZE, SIZE)
    for band in entry["bands"]:
        check_keys(band, "paint above below drop ragged")
        band = {key: v[frame % len(v)] if isinstance(v, list) else v for key, v in band.items()}
        heights = field
        if band.get("ragged"):
            fringe = library.picture(entry["fringe"]).astype(int)
            # The last row and column repeat the first, as they must match across a border.
            wrapped = rows % (SIZE - 1)
            heights = field + band["ragged"] * fringe[np.ix_(wrapped, wrapped)]
        heights = heights[rows - np.minimum(band.get("drop", 0), np.minimum(rows, rows[::-1]))]
        mask = (heights >= band.get("above", -np.inf)) & (heights < band.get("below", np.inf))
        name = band["paint"].replace("{variant}", str(variant + 1))
        layer = blank(SIZE, SIZE)
        np.copyto(layer, name if len(name) == 1 else library.picture(name), where=mask)
        stamp(canvas, layer, 0, 0)
    return canvas


def water_shapes(key: str, level: float) -> list[Table]:
    """Outline the part of a tile that lies below `level`."""
    ring = [((0, 0), key[0]), ((SIZE, 0), key[1]), ((SIZE, SIZE), key[3]), ((0, SIZE), key[2])]
    reach = (PEAK + level) / (2 * PEAK)
    pieces = []
    for index, ((x, y), digit) in enumerate(ring):
        if digit == "0":
            before, after = (
                [[round(x + (u - x) * reach), round(y + (v - y) * reach)]] if other == "1" else []
                for (u, v), other in (ring[index - 1], ring[(index + 1) % 4])
            )
            pieces.append([*before, [x, y], *after])
    if key in ("1001", "0110"):
        return [{"polygon": piece} for piece in pieces]
    return [{"polygon": [point for piece in pieces for point in piece]}]
