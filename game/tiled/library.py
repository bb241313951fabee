"""The files that maps share: tilesets, templates and the project. Each is read once."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled import files
from game.tiled.attributes import whole
from game.tiled.errors import MapError, excerpt, within
from game.tiled.model import Tileset, TileTable
from game.tiled.objects import Source
from game.tiled.properties import Project
from game.tiled.sources import Kept, unchanged
from game.tiled.tilesets import read_tileset


class Library:
    def __init__(self, folder: Path) -> None:
        self.project = Project(folder)
        self._tilesets: dict[Path, Kept[Tileset]] = {}
        self._templates: dict[Path, Kept[Source]] = {}

    def tile_table(self, parent: Element, folder: Path) -> TileTable:
        """The tilesets that a map or a template lists."""
        by_first_gid = {}
        for node in parent.findall("tileset"):
            source = node.get("source")
            path = files.join(folder, source or "")
            with within(f"tileset {path if source else excerpt(node.get('name', ''))}"):
                by_first_gid[whole(node, "firstgid", None, 1)] = (
                    self.tileset(path) if source else read_tileset(node, folder, self.project)
                )
        first_gids = tuple(sorted(by_first_gid))
        return TileTable(first_gids, tuple(by_first_gid[gid] for gid in first_gids))

    def tileset(self, path: Path) -> Tileset:
        path = files.find(path)
        if (key := path.resolve()) not in self._tilesets:
            self._tilesets[key] = Kept(
                lambda: read_tileset(files.read_tree(path, "tileset"), path.parent, self.project)
            )
        return self._tilesets[key].use()

    def template(self, path: Path) -> Source:
        if path not in self._templates:
            with within(f"template {path}"):
                self._templates[path] = Kept(lambda: self._read_template(files.find(path)))
        return self._templates[path].use()

    def forget(self, changed: set[Path]) -> None:
        self._tilesets = unchanged(self._tilesets, changed)
        self._templates = unchanged(self._templates, changed)

    def _read_template(self, path: Path) -> Source:
        root = files.read_tree(path, "template")
        node = root.find("object")
        if node is None:
            raise MapError("it holds no object")
        return Source(node, path.parent, self.tile_table(root, path.parent))
