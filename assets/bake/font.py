"""Bakes a proportional font: white glyphs, and a table of where they are."""

import json
import unicodedata

import numpy as np

from assets.bake.errors import located
from assets.bake.files import Files
from assets.bake.grids import CLEAR, Grid, blank, stamp
from assets.bake.library import Library, Table, check_keys
from assets.bake.palette import Palette

ATLAS_WIDTH = 128
CEDILLA = "\N{COMBINING CEDILLA}"


def bake_font(sheet: Table, library: Library, _palette: Palette) -> Files:
    check_keys(sheet, "kind output height top accented")
    height = sheet["height"]
    glyphs: dict[str, Grid] = {}
    marks: dict[str, Grid] = {}
    for name, grid in library.grids.items():
        with located(name):
            character = chr(int(name[2:], 16)) if name.startswith("U+") else name
            if unicodedata.combining(character):
                marks[character] = grid
            else:
                glyphs[character] = blank(grid.shape[1], height)
                stamp(glyphs[character], grid, 0, sheet["top"])
    for character in sheet.get("accented", ""):
        with located(character):
            base, mark = list(unicodedata.normalize("NFD", character))
            letter = glyphs["\N{LATIN SMALL LETTER DOTLESS I}" if base == "i" else base]
            glyphs[character] = _accent(letter, marks[mark], below=mark == CEDILLA)
    return _pack(glyphs, height, sheet["output"])


def _accent(letter: Grid, mark: Grid, below: bool) -> Grid:
    width = max(letter.shape[1], mark.shape[1])
    inked = np.flatnonzero((letter != CLEAR).any(axis=1))
    top = inked[-1] + 1 if below else max(0, inked[0] - 1 - len(mark))
    glyph = blank(width, len(letter))
    stamp(glyph, letter, (width - letter.shape[1]) // 2, 0)
    stamp(glyph, mark, (width - mark.shape[1] + 1) // 2, int(top))
    return glyph


def _pack(glyphs: dict[str, Grid], height: int, output: str) -> Files:
    places = {}
    x = y = 0
    for character in sorted(glyphs):
        width = glyphs[character].shape[1]
        if x + width > ATLAS_WIDTH:
            x, y = 0, y + height
        places[character] = [x, y, width]
        x += width + 1
    pixels = np.zeros((y + height, ATLAS_WIDTH, 4), np.uint8)
    for character, (x, y, width) in places.items():
        pixels[y : y + height, x : x + width][glyphs[character] != CLEAR] = 255
    lines = ",\n".join(f" {json.dumps(c, ensure_ascii=False)}: {at}" for c, at in places.items())
    table = f'{{"height": {height}, "glyphs": {{\n{lines}\n}}}}\n'
    return {f"{output}.png": pixels, f"{output}.json": table}
