"""The maps that have been opened, and the way from a door to the map and spawn that it names."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.rules import Door
from game.rules.doors import doors_of
from game.rules.places import Position
from game.rules.start import spawn_named
from game.tiled import Area, Loader, MapError, TileMap, World
from game.tiled.errors import within
from game.tiled.sources import Kept, Listener
from game.tiled.world import entries_of, index_of


class Travel:
    def __init__(
        self,
        first: Path,
        start: Path | None = None,
        loader: Loader | None = None,
        watch: Listener | None = None,
    ) -> None:
        self._loader, self._watch = loader or Loader(), watch
        self.areas: dict[Path, Kept[Area]] = {}
        self._needed: set[Path] = set()  # a world in which one of these is broken is not taken
        self.begin_at(first, start)

    def begin_at(self, first: Path, start: Path | None) -> None:
        """If `start` is a world, its maps always open as part of it, `first` among them."""
        self._start = start
        self._first = self.open(first)[0].path.resolve()

    @property
    def first(self) -> Area:
        return self.areas[self._first].value

    @property
    def gaps(self) -> list[str]:
        """Why some maps of a world are missing from it."""
        worlds = (kept.value for kept in self.areas.values() if isinstance(kept.value, World))
        return [fault for world in worlds for fault in (world.faults or {}).values()]

    def latest(self, area: Area) -> Area:
        """The last good reading of its file."""
        return self.areas[area.path.resolve()].value

    def refuse(self, older: Area, fault: str) -> None:
        """The latest reading can't be played, so an older one stays."""
        kept = self.areas[older.path.resolve()]
        kept.value, kept.fault = older, fault

    def through(self, door: Door) -> tuple[Area, Position]:
        with within(door.place):
            area, tilemap = self.open(door.target)
            return area, spawn_named(door.says("to"), tilemap)

    def way_out(self, tilemap: TileMap) -> Position | None:
        """Where the fewest doors from this map lead into the first area."""
        reached = [tilemap]
        for inside in reached:
            for door in doors_of(inside):
                with suppress(MapError):
                    area, position = self.through(door)
                    if area is self.first:
                        return position
                    if area.home not in reached:
                        reached.append(area.home)
        return None

    def open(self, path: Path) -> tuple[Area, TileMap]:
        """Raises MapError while the file is broken, though an older reading may be in play."""
        whole = self._world_with(path) or path
        if (key := whole.resolve()) not in self.areas:
            self.areas[key] = Kept(partial(self._read, whole), self._watch)
        if fault := self.areas[key].fault:
            raise MapError(fault)
        area = self.areas[key].value
        return area, (isinstance(area, World) and area.member(path)) or area.home

    def refresh(self, changed: set[Path], in_use: Area, needed: set[Path], every: bool) -> bool:
        """Read again what has changed, or `every` area. True if there was any."""
        unmended = any(kept.fault for kept in self.areas.values())
        self._needed = needed | changed | (self._needed if unmended else set())
        stale = {key: kept for key, kept in self.areas.items() if every or kept.depends_on(changed)}
        for key, kept in stale.items():
            edited = (key in changed or kept.fault) and key.exists()
            if edited or kept.value in (in_use, self.first):
                kept.reread()
            else:
                del self.areas[key]  # it can wait for the next visit
        return bool(stale)

    def _world_with(self, path: Path) -> Path | None:
        for area in (kept.value for kept in self.areas.values()):
            if isinstance(area, World) and index_of(path, area.entries, area.path) is not None:
                return area.path
        if self._start and self._start.suffix.lower() == ".world":
            with suppress(MapError), within(self._start):  # without it, the map opens alone
                if index_of(path, entries_of(self._start), self._start) is not None:
                    return self._start
        return None

    def _read(self, path: Path) -> Area:
        area = self._loader.area(path)
        if isinstance(area, World):
            if path.resolve() in self.areas:
                for file in self._needed:
                    area.member(file)
            area.faults = {}
        return area
