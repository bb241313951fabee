"""The ways in: a path to map data, or a `MapError`."""

from functools import partial
from pathlib import Path

from game.tiled import files
from game.tiled.errors import within
from game.tiled.library import Library
from game.tiled.maps import read_map
from game.tiled.model import Tileset
from game.tiled.sources import Kept, unchanged
from game.tiled.world import Area, World


def load_map(path: str | Path) -> Area:
    """Read a .tmx, .tmj or .json map, or a .world."""
    return Loader().area(path)


class Loader:
    """The maps that one loader reads share their tilesets, which are most of a small map's cost."""

    def __init__(self) -> None:
        self._libraries: dict[Path, Kept[Library]] = {}

    def area(self, path: str | Path) -> Area:
        with within(path):
            found = files.find(files.join(Path(), str(path)))
            read = World if found.suffix.lower() == ".world" else read_map
            return read(found, self.library(found.parent))

    def tileset(self, path: Path) -> Tileset:
        with within(path):
            return self.library(path.parent).tileset(path)

    def library(self, folder: Path) -> Library:
        if (key := folder.resolve()) not in self._libraries:
            self._libraries[key] = Kept(partial(Library, folder))
        return self._libraries[key].use()

    def forget(self, changed: set[Path]) -> None:
        self._libraries = unchanged(self._libraries, changed)
        for library in self._libraries.values():
            library.value.forget(changed)
