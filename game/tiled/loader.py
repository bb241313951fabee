"""The ways in: a path to map data, or a `MapError`."""

from pathlib import Path

from game.tiled import files
from game.tiled.errors import within
from game.tiled.library import Library
from game.tiled.maps import read_map
from game.tiled.model import Tileset
from game.tiled.world import Area, World


def load_map(path: str | Path) -> Area:
    """Read a .tmx, .tmj or .json map, or a .world."""
    with within(path):
        found = files.find(files.join(Path(), str(path)))
        library = Library(found.parent)
        return (World if found.suffix.lower() == ".world" else read_map)(found, library)


def load_tileset(path: Path) -> Tileset:
    with within(path):
        return Library(path.parent).tileset(path)
