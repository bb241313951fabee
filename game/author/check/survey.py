"""Read the files to be checked, and the rest of their game, since doors and flags cross maps."""

import os
import re
from contextlib import suppress
from pathlib import Path

from game.author.check.report import Report
from game.rules.doors import doors_of
from game.rules.places import bounds_of, cell_at
from game.story.loader import Reading
from game.tiled import Area, Loader, MapError, MapObject, ObjectLayer, TileMap, World, files
from game.tiled.errors import within
from game.tiled.world import entries_of
from game.view.assets import Assets
from game.view.data import Folders

KINDS = {
    **dict.fromkeys((".tsx", ".tsj"), "tileset"),
    **dict.fromkeys((".tx", ".tj"), "template"),
    ".world": "world",
}
JSON_KIND = re.compile(rb'"type"\s*:\s*"(map|tileset|template)"')
MAP_KEYS = re.compile(rb'"(compressionlevel|infinite)"\s*:')  # come early, in a file cut short


def kind_of(path: Path) -> str:
    """`map`, `world`, `tileset` or `template`."""
    return KINDS.get(path.suffix.lower()) or _json_kind(path) or "map"


def _json_kind(path: Path) -> str | None:
    with suppress(OSError):
        text = path.read_bytes() if path.suffix.lower() == ".json" else b""
        if MAP_KEYS.search(text):
            return "map"
        if found := JSON_KIND.search(text):
            return found[1].decode()
    return None


def tiled_files(folder: Path) -> list[Path]:
    """At any depth. Other programs' JSON, and hidden folders such as `.venv`, are passed over."""
    found, seen = [], set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        seen.add(Path(parent).resolve())
        visible = (name for name in folders if not name.startswith("."))
        folders[:] = [name for name in visible if Path(parent, name).resolve() not in seen]
        for path in (Path(parent, name) for name in names if not name.startswith(".")):
            if path.suffix.lower() in (".tmx", ".tmj", *KINDS) or _json_kind(path):
                found.append(path)
    return sorted(found)


class Survey:
    def __init__(self, folders: Folders, chosen: list[Path], report: Report) -> None:
        self.folders, self.report, self.loader = folders, report, Loader()
        self.reading = Reading(folders.story)
        self.story, self.assets = self.reading.story, Assets(folders.assets, self.loader)
        self.opened: dict[Path, tuple[Area, TileMap]] = {}  # by real path, as are the next two
        self.broken: dict[Path, str] = {}
        self.chosen = {path.resolve(): path for path in chosen}
        self.start: Path | None = None
        with suppress(MapError):
            self.start = folders.start(self.story)

        rest = tiled_files(folders.maps) if folders.has_own_story else []
        everything = [*filter(None, [self.start]), *chosen, *rest]
        for path in sorted(everything, key=lambda path: kind_of(path) != "world"):
            self._open(path)
        reached = self.every_map
        for tilemap in reached:
            for door in doors_of(tilemap):
                with suppress(MapError):
                    known = len(self.opened)
                    self._open(door.target)
                    reached += self.every_map[known:] if len(self.opened) > known else []
        self.maps = [tilemap for tilemap in self.every_map if self.is_chosen(tilemap.path)]
        report.maps += len(self.maps) + sum(
            kind_of(path) == "map" for path in self.chosen if path in self.broken
        )

    @property
    def every_map(self) -> list[TileMap]:
        return [*dict.fromkeys(tilemap for _, tilemap in self.opened.values())]

    def is_chosen(self, path: Path) -> bool:
        return path.resolve() in self.chosen

    def error(
        self,
        tilemap: TileMap,
        layer: ObjectLayer,
        item: MapObject,
        cause: object,
        fix: str,
        sure: bool = True,
    ) -> None:
        column, row = cell_at(tilemap, bounds_of(layer, item).center)
        place = f"object {item.id}, cell {column},{row}"
        self.report.error(tilemap.path, place, cause, fix, sure)

    def _open(self, path: Path) -> None:
        if (key := path.resolve()) in self.opened or key in self.broken:
            return
        try:
            match kind_of(path):
                case "tileset":
                    self.loader.tileset(path)
                case "template":
                    self.loader.library(path.parent).template(path)
                case "world":
                    self._open_world(path)
                case _:
                    area = self.loader.area(path)
                    self.opened[key] = area, area.home
        except MapError as error:
            self.broken[key] = str(error).removeprefix(f"{path}: ")

    def _open_world(self, path: Path) -> None:
        """If it can't be opened, its maps are opened one by one, and one of them says why."""
        with within(path):
            members = [files.named(entry.file, path.parent) for entry in entries_of(path)]
        if self.is_chosen(path):
            self.chosen |= {member.resolve(): member for member in members if member.exists()}
        with suppress(MapError):
            world = self.loader.area(path)
            assert isinstance(world, World)
            world.faults = {}
            for tilemap in world.maps_near(world.bounds):
                self.opened.setdefault(tilemap.path.resolve(), (world, tilemap))
            self.opened[path.resolve()] = world, world.home
        for member in members:
            self._open(member)
