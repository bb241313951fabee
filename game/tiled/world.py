"""A `.world`: many maps in one space of pixels, each loaded when something comes near it."""

import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path
from typing import NamedTuple, TypeAlias
from weakref import WeakSet

from pygame import Rect

from game.tiled import files, limits, sources
from game.tiled.attributes import whole
from game.tiled.errors import MapError, excerpt, within
from game.tiled.from_json import Json, flat_element, records
from game.tiled.library import Library
from game.tiled.maps import read_map
from game.tiled.model import TileMap, Watcher

OVERHANG = 128  # how far a map's trees and roofs may stick out into its neighbours
LOOK_AHEAD = 768  # maps this close load in the background; well over a chunk of the scrollers
SPARE_MAPS = 8  # kept after the camera has left them, for walks back and forth
MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


class Entry(NamedTuple):
    file: str
    area: Rect


class World:
    def __init__(self, path: Path, library: Library) -> None:
        self.path = path
        self.watchers: WeakSet[Watcher] = WeakSet()
        self._library = library
        self._prepare: Callable[[TileMap], None] = lambda tilemap: None
        self._context = copy_context()  # so that a map read later still counts as a source
        self.faults: dict[int, str] | None = None  # set to {} to have broken maps left as gaps
        self.entries = entries_of(path)
        self._areas = [entry.area for entry in self.entries]
        self._maps: dict[int, Future[TileMap] | TileMap] = {}  # the least recently used first
        self._background = ThreadPoolExecutor(1, "world loader")
        for index, area in enumerate(self._areas):
            if not area:  # a world written by hand may give no sizes
                self._read(index)
        self.home = self._maps[0] = self._read(0)
        self.tile_size = self.home.tile_size

    @property
    def bounds(self) -> Rect:
        return self._areas[0].unionall(self._areas)

    def maps_near(self, area: Rect) -> list[TileMap]:
        """The maps that can show in `area`, in the world's order. Loads them if need be."""
        return [*filter(None, map(self._map_or_gap, self._near(area, OVERHANG)))]

    def is_loaded(self, area: Rect) -> bool:
        """Whether `maps_near` would answer at once."""
        maps = (self._maps.get(index) for index in self._near(area, OVERHANG))
        return all(one.done() if isinstance(one, Future) else one for one in maps)

    def prepare_with(self, prepare: Callable[[TileMap], None]) -> None:
        if prepare is not self._prepare:
            self._prepare = prepare
            for tilemap in filter(None, map(self._map_or_gap, list(self._maps))):
                prepare(tilemap)

    def member(self, path: Path) -> TileMap | None:
        """The map in this file, if it is one of the world's."""
        if (index := index_of(path, self.entries, self.path)) is None:
            return None
        with within(self.path):
            return self._map(index)

    def approach(self, area: Rect) -> None:
        """Start to load what `area` will soon reach, and let go of what is far behind."""
        near = self._near(area, LOOK_AHEAD)
        for index in near:
            if index not in self._maps and index not in (self.faults or ()):
                self._maps[index] = self._background.submit(self._read, index)
        far = [index for index in self._maps if index not in near and not self._pinned(index)]
        for index in far[:-SPARE_MAPS]:
            if isinstance(dropped := self._maps.pop(index), Future):
                dropped.cancel()

    def _near(self, area: Rect, margin: int) -> list[int]:
        return area.inflate(2 * margin, 2 * margin).collidelistall(self._areas)

    def _pinned(self, index: int) -> bool:
        tilemap = self._maps[index]
        return tilemap is self.home or (isinstance(tilemap, TileMap) and tilemap.edited)

    def _map_or_gap(self, index: int) -> TileMap | None:
        if index in (self.faults or ()):
            return None
        try:
            return self._map(index)
        except MapError as error:
            if self.faults is None:
                raise MapError(f"{self.path}: {error}") from error
            self.faults[index] = str(error)
            return None

    def _map(self, index: int) -> TileMap:
        tilemap = self._maps.pop(index, None)
        if isinstance(tilemap, Future):
            tilemap = None if tilemap.cancel() else tilemap.result()
        self._maps[index] = tilemap = tilemap or self._read(index)
        return tilemap

    def _read(self, index: int) -> TileMap:
        file, area = self.entries[index]
        path = files.join(self.path.parent, file)
        with within(f"map {path}"):
            run = self._context.copy().run
            tilemap = run(read_map, files.find(path), self._library, area.topleft)
        tilemap.watchers = self.watchers
        self._prepare(tilemap)
        # The map may have grown since the world was saved, or reach left of its cell 0,0.
        self._areas[index] = area.union(tilemap.bounds) if area else tilemap.bounds
        return tilemap


Area: TypeAlias = TileMap | World


def entries_of(world: Path) -> list[Entry]:
    document = files.read_json(world)
    if entries := [*_listed(document), *_matched(document, world.parent)]:
        return entries
    raise MapError("the world has no maps: none is listed, and no file fits a pattern")


def index_of(path: Path, entries: list[Entry], world: Path) -> int | None:
    """Which of a world's entries names this file."""
    for index, entry in enumerate(entries):
        listed = files.join(world.parent, entry.file)
        alike = files.folded(listed) == files.folded(path)  # spares a look at the disk
        if alike and files.find(listed).resolve() == path.resolve():
            return index
    return None


def _listed(document: Json) -> Iterator[Entry]:
    for number, fields in enumerate(records(document, "maps"), 1):
        file = fields.get("fileName")
        box = [fields.get(key, 0) for key in ("x", "y", "width", "height")]
        if not (file and isinstance(file, str)):
            raise MapError(f"map {number} of the list has no fileName")
        if not all(isinstance(n, int | float) and abs(n) <= limits.COORDINATE for n in box):
            raise MapError(f"map {file}: its place {excerpt(box)} is not four numbers in range")
        yield Entry(file, Rect(box))


def _matched(document: Json, folder: Path) -> Iterator[Entry]:
    for fields in records(document, "patterns"):
        pattern = flat_element("pattern", fields)
        with within(f"pattern {excerpt(pattern.get('regexp', ''))}"):
            try:
                regexp = re.compile(pattern.get("regexp", ""))
            except re.error as error:
                raise MapError(f"not a regular expression ({error})") from None
            if regexp.groups != 2:
                raise MapError("it needs two groups in brackets, for x and y")
            step_x, step_y = whole(pattern, "multiplierX", 1), whole(pattern, "multiplierY", 1)
            left, top = whole(pattern, "offsetX", 0), whole(pattern, "offsetY", 0)
            width = whole(pattern, "mapWidth", abs(step_x), 1)
            height = whole(pattern, "mapHeight", abs(step_y), 1)
            for suffix in MAP_SUFFIXES:
                sources.note(folder / f"*{suffix}")
            for name in files.visible_names(folder):
                # A loose pattern also fits the backups that editors leave beside a map.
                if (match := regexp.search(name)) and name.lower().endswith(MAP_SUFFIXES):
                    column, row = map(int, match.groups("0"))
                    x, y = left + column * step_x, top + row * step_y
                    limits.check(f"the position of {name}", max(abs(x), abs(y)), limits.COORDINATE)
                    yield Entry(name, Rect(x, y, width, height))
