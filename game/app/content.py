"""One game's files as they were last read: its story, its sprites and its maps."""

from pathlib import Path
from typing import Any

from game.app.travel import Travel
from game.app.watcher import Watcher
from game.story import Story, load_story
from game.tiled import Area, Loader, MapError, files
from game.tiled.errors import within
from game.tiled.sources import Kept
from game.view.assets import Assets, asset_names
from game.view.data import folders_for


class Content:
    def __init__(self, path: Path) -> None:
        """`path` is a game's folder, a map or a world. Raises MapError."""
        self.folders, self.watcher, self._loader = folders_for(path), Watcher(), Loader()
        self.assets = Assets(self.folders.assets, self._loader, self.watcher.add)
        self._story = Kept(self._read_story, self.watcher.add)
        start = self.folders.start(self.story)
        if path.is_dir() and not start:
            raise MapError(
                f"{path}: this is no game's folder: it needs a `start` map in maps/story/game.toml"
            )
        self.opened = start if path.is_dir() and start else files.named(str(path), Path())
        self.travel = Travel(self.opened, start, self._loader, self.watcher.add)

    @property
    def story(self) -> Story:
        return self._story.value

    @property
    def faults(self) -> list[str]:
        faults = (*(kept.fault for kept in self._all_kept()), *self.travel.gaps, self.watcher.fault)
        return [*dict.fromkeys(filter(None, faults))]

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
        return self.travel.refresh(changed, in_use, needed, every) or story or bool(stale)

    def _all_kept(self) -> list[Kept[Any]]:
        return [self._story, *self.travel.areas.values(), *self.assets.sheets.values()]

    def _read_story(self) -> Story:
        story = load_story(self.folders.story)
        for place, sort, name in dict.fromkeys(asset_names(story)):
            with within(f"{self.folders.story}: {place}"):
                self.assets.find(sort, name)
        return story
