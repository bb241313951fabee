"""Finds pictures by name, and assembles those that are made of parts."""

import tomllib
from pathlib import Path
from typing import Any

import numpy as np

from assets.bake.errors import SourceError, located
from assets.bake.grids import Grid, blank, outline, read_grids, stamp

Table = dict[str, Any]


def read_table(path: Path) -> Table:
    with located(path):
        return tomllib.loads(path.read_text(encoding="utf-8"))


def check_keys(table: Table, known: str) -> None:
    """Refuse a misspelt key, which would otherwise do nothing."""
    if unknown := sorted(table.keys() - known.split()):
        raise SourceError(f"unknown key {unknown[0]!r}; the keys here are: {known}")


class Library:
    """The pictures of one source folder. `folder/name` reaches those of another."""

    def __init__(self, folder: Path, opened: dict[str, "Library"] | None = None) -> None:
        self.folder = folder
        self.grids: dict[str, Grid] = {}
        self._recipes: dict[str, Table] = {}
        self._assembling: set[str] = set()
        self._opened = {} if opened is None else opened
        self._opened[folder.name] = self
        for path in sorted(folder.glob("*.txt")):
            for name, grid in read_grids(path):
                self.grids[self._new(name, path)] = grid
        for path in sorted(folder.glob("*.toml")):
            for name, recipe in read_table(path).get("pictures", {}).items():
                self._recipes[self._new(name, path)] = recipe

    def picture(self, name: str) -> Grid:
        if name in self.grids:
            return self.grids[name]
        if name in self._recipes:
            if name in self._assembling:
                raise SourceError(f"{name} is a part of itself")
            self._assembling.add(name)
            with located(name):
                self.grids[name] = self._assemble(self._recipes[name])
            return self.grids[name]
        folder, slash, rest = name.partition("/")
        if not slash:
            raise SourceError(f"no picture is named {name!r} in {self.folder.name}")
        other = self._opened.get(folder) or Library(self.folder.parent / folder, self._opened)
        return other.picture(rest)

    def _new(self, name: str, path: Path) -> str:
        if name in self.grids or name in self._recipes:
            raise SourceError(f"{path}: {name} is defined twice")
        return name

    def _assemble(self, recipe: Table) -> Grid:
        if "parts" not in recipe:
            check_keys(recipe, "use flip swap repeat")
            return self._vary(recipe)
        check_keys(recipe, "size parts outline")
        canvas = blank(*recipe["size"])
        for part in recipe["parts"]:
            check_keys(part, "use at flip swap repeat")
            with located(part["use"]):
                stamp(canvas, self._vary(part), *part.get("at", (0, 0)))
        if "outline" in recipe:
            outline(canvas, recipe["outline"])
        return canvas

    def _vary(self, part: Table) -> Grid:
        grid = self.picture(part["use"])
        if "repeat" in part:
            width, height = part["repeat"]
            grid = grid[np.ix_(np.arange(height) % len(grid), np.arange(width) % grid.shape[1])]
        if part.get("flip"):
            grid = grid[:, ::-1]
        swapped = grid.copy()
        before, _, after = part.get("swap", "").partition(">")
        if len(before) != len(after):
            raise SourceError("a swap has as many letters after '>' as before it")
        for old, new in zip(before, after, strict=True):
            swapped[grid == old] = new
        return swapped
