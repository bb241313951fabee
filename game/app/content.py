"""One game's files as they were last read: its story, its sprites and its maps."""

from pathlib import Path
from typing import Any

from game.app.travel import Travel
from game.app.watcher import Watcher
from game.rules.places import Position
from game.rules.start import beside, spawn_named
from game.story import Story, load_story
from game.tiled import Area, Loader, MapError, files
from game.tiled.errors import within
from game.tiled.sources import Kept
from game.view.assets import ALWAYS_SHOWN, Assets, asset_names
from game.view.data import folders_for


class Content:
    def __init__(self, path: Path) -> None:
        """`path` is a game's folder, a map or a world. Raises MapError."""
        self.folders, self._loader = folders_for(path), Loader()
        self.watcher = Watcher(self.folders.root)
        self._map = None if path.is_dir() else files.named(str(path), Path())
        self.assets = Assets(self.folders.assets, self._loader, self.watcher.add)
        self._story = Kept(self._read_story, self.watcher.add)
        self.travel = Travel(*self._first_maps(), self._loader, self.watcher.add)

    @property
    def story(self) -> Story:
        return self._story.value

    @property
    def faults(self) -> list[str]:
        faults = (*(kept.fault for kept in self._all_kept()), *self.travel.gaps, self.watcher.fault)
        return [*dict.fromkeys(filter(None, faults))]

    def start(self, at: Position | None, object_id: int | None) -> Position | None:
        """Where on the opened map the command asks the hero to be."""
        area, tilemap = self.travel.open(opened := self._first_maps()[0])
        if object_id:
            return beside(object_id, tilemap)
        if area.path == opened:
            return at
        left, top = tilemap.origin  # it has opened as a part of the game's world
        return (at[0] + left, at[1] + top) if at else spawn_named("", tilemap)

    def load_sprites(self) -> None:
        """Now, and not in the frame in which each is first seen."""
        named = (name for _, sort, name in asset_names(self.story) if sort == "sprite")
        for name in (*ALWAYS_SHOWN, *named):
            self.assets.sheet(name)

    def uses(self, path: Path) -> bool:
        return any(kept.reads(path) and not kept.fault for kept in self._all_kept())

    def refresh(self, changed: set[Path], in_use: Area, needed: set[Path]) -> bool:
        """Read again whatever came from these files. True if anything did."""
        self._loader.forget(changed)
        stale = [kept for kept in self.assets.sheets.values() if kept.depends_on(changed)]
        for sheet in stale:
            sheet.reread()
        story = self._story.depends_on(changed)
        # The story says which objects come to life, and those are taken out of their maps.
        every = story and self._story.reread()
        areas = self.travel.refresh(changed, in_use, needed, every)
        if every:
            try:
                self.travel.begin_at(*self._first_maps())
            except MapError as error:
                self._story.fault = str(error)
        return areas or story or bool(stale)

    def _first_maps(self) -> tuple[Path, Path | None]:
        """The one to play, and the one that the story starts on."""
        start = self.folders.start(self.story)
        if first := self._map or start:
            return first, start
        needs = "it needs a `start` map in maps/story/game.toml"
        raise MapError(f"{self.folders.root}: this is no game's folder: {needs}")

    def _all_kept(self) -> list[Kept[Any]]:
        return [self._story, *self.travel.areas.values(), *self.assets.sheets.values()]

    def _read_story(self) -> Story:
        story = load_story(self.folders.story)
        for place, sort, name in dict.fromkeys(asset_names(story)):
            with within(f"{self.folders.story}: {place}"):
                self.assets.find(sort, name)
        return story
