"""Where a game's files are. The shipped ones are in the installed package, else the checkout."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from game.story import Story
from game.tiled import files
from game.tiled.properties import nearest_project

_PACKAGE = Path(__file__).resolve().parent.parent
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"
ICON = ASSETS / "ui" / "icon.png"
MAPS = ROOT / "maps"
START_MAP = MAPS / "island.world"
STORY = MAPS / "story"


class Folders(NamedTuple):
    """Where one game's files are."""

    maps: Path
    story: Path = STORY

    @property
    def root(self) -> Path:
        return self.maps.parent if self.maps.name == MAPS.name else self.maps

    @property
    def assets(self) -> Path:
        """Whatever is not here comes from the shipped assets."""
        return self.root / ASSETS.name if self.has_own_story else ASSETS

    @property
    def has_own_story(self) -> bool:
        return self.story.parent == self.maps

    def start(self, story: Story) -> Path | None:
        named = self.has_own_story and story.game.start
        return files.named(named, self.maps) if named else None


def folders_for(path: Path) -> Folders:
    """For a game's folder, or a map. Its `story` is beside it or its project, or in `maps`."""
    path = Path(os.path.abspath(path))  # noqa: PTH100, as a linked map belongs where the link is
    here = path if path.is_dir() else path.parent
    project = nearest_project(here)
    above = (folder for folder in here.parents if folder.name == MAPS.name)
    below = [here / MAPS.name] if path.is_dir() else []
    for maps in (*below, here, project and project.parent, *above):
        if maps and (maps / STORY.name).is_dir():
            return Folders(maps, maps / STORY.name)
    return Folders(here)


def own_command() -> list[str]:
    """What starts this copy of Truescroll, from any folder."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    if (script := ROOT / "main.py").is_file():  # a checkout runs without being installed
        return [sys.executable, str(script)]
    return [sys.executable, "-P", "-m", "game"]  # -P: not some other `game` in the working folder
