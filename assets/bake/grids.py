"""Text grids: pictures held as arrays of palette letters."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assets.bake.errors import SourceError

Grid = NDArray[np.str_]
CLEAR = "."


def blank(width: int, height: int) -> Grid:
    return np.full((height, width), CLEAR)


def stamp(canvas: Grid, grid: Grid, x: int, y: int) -> None:
    """Draw `grid` on `canvas`, leaving what is under its clear pixels."""
    height, width = grid.shape
    if x < 0 or y < 0 or x + width > canvas.shape[1] or y + height > canvas.shape[0]:
        raise SourceError(f"a {width}x{height} part at {x}, {y} does not fit")
    np.copyto(canvas[y : y + height, x : x + width], grid, where=grid != CLEAR)


def outline(canvas: Grid, letter: str) -> None:
    """Paint the clear pixels that touch a drawn one."""
    drawn = np.pad(canvas != CLEAR, 1)
    touching = drawn[:-2, 1:-1] | drawn[2:, 1:-1] | drawn[1:-1, :-2] | drawn[1:-1, 2:]
    canvas[touching & (canvas == CLEAR)] = letter


def read_grids(path: Path) -> list[tuple[str, Grid]]:
    """Read blocks of a `= name name ...` line and rows with one word for each name."""
    blocks: list[list[tuple[str, list[str]]]] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        words = line.split()
        if not words or line.startswith("#"):
            continue
        if words[0] == "=":
            blocks.append([(name, []) for name in words[1:]])
            continue
        if not blocks or len(words) != len(blocks[-1]):
            raise SourceError(f"{path}:{number}: expected one word for each name after '='")
        for (name, rows), word in zip(blocks[-1], words, strict=True):
            if rows and len(word) != len(rows[0]):
                raise SourceError(f"{path}:{number}: {name} is {len(rows[0])} wide above this row")
            rows.append(word)
    grids = []
    for block in blocks:
        for name, rows in block:
            if not rows:
                raise SourceError(f"{path}: {name} has no rows")
            grids.append((name, np.array([list(row) for row in rows])))
    return grids
