"""The palette, which turns letters into pixels."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assets.bake.errors import SourceError
from assets.bake.grids import CLEAR, Grid

Palette = dict[str, tuple[int, ...]]
Pixels = NDArray[np.uint8]
ENTRY = re.compile(r"(\S)\s+([0-9a-fA-F]{6}|[0-9a-fA-F]{8})(\s.*)?")


def read_palette(path: Path) -> Palette:
    palette: Palette = {CLEAR: (0, 0, 0, 0)}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        entry = ENTRY.fullmatch(line)
        if not entry or entry[1] in palette:
            raise SourceError(f"{path}:{number}: expected a new letter, then rrggbb or rrggbbaa")
        palette[entry[1]] = tuple(bytes.fromhex(entry[2].ljust(8, "f")))
    return palette


def colour(grid: Grid, palette: Palette) -> Pixels:
    """Return RGBA rows."""
    pixels = np.zeros((*grid.shape, 4), np.uint8)
    for letter in np.unique(grid).tolist():
        if letter not in palette:
            raise SourceError(f"{letter!r} is not in the palette")
        pixels[grid == letter] = palette[letter]
    return pixels
