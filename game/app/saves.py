"""Saved games, as versioned JSON. A save is replaced in one step, and the one before it is kept."""

import os
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.app import user_files
from game.rules import Game
from game.rules.places import Position, map_under
from game.rules.progress import Progress
from game.tiled import Area, MapError, TileMap, files, limits

VERSION = 1
SLOTS = ("auto", "1", "2", "3")
LARGEST_BYTES = 16 << 20

Coordinate = Annotated[int, Meta(ge=-limits.COORDINATE, le=limits.COORDINATE)]


class SaveError(Exception):
    """The text is for the player."""


class _Header(Struct):
    version: Annotated[int, Meta(ge=1)]


class Save(_Header):
    saved_at: Annotated[datetime, Meta(tz=True)]
    map: str  # from the game's folder of maps
    position: tuple[Coordinate, Coordinate]  # on that map, wherever its world puts it
    progress: Progress

    def __post_init__(self) -> None:
        progress = self.progress
        if min(progress.health, progress.experience, progress.ticks, *progress.items.values()) < 0:
            raise ValueError("a number is below zero")


def snapshot(game: Game, root: Path) -> Save:
    tilemap = map_under(game.area, game.hero.box)
    (x, y), (left, top) = game.hero.position, tilemap.origin
    name = Path(os.path.relpath(tilemap.path, root)).as_posix()
    progress = msgspec.convert(msgspec.to_builtins(game.progress), Progress)  # a deep copy
    return Save(VERSION, datetime.now(UTC), name, (x - left, y - top), progress)


def resume(
    save: Save, root: Path, open_map: Callable[[Path], tuple[Area, TileMap]]
) -> tuple[Area, Position] | None:
    """Where the hero was, for `Game`, which finds free ground. None if that map is gone."""
    try:
        area, tilemap = open_map(files.named(save.map, root))
    except MapError:
        return None
    return area, (tilemap.origin[0] + save.position[0], tilemap.origin[1] + save.position[1])


class Saves:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_files.folder("saves")

    def read(self, slot: str) -> Save | None:
        return _read(self._path(slot))

    def previous(self, slot: str) -> Save | None:
        return _read(self._path(slot, ".previous"))

    def write(self, slot: str, save: Save) -> None:
        path = self._path(slot)
        try:
            before = _read(path)
        except SaveError as error:
            raise SaveError(f"Not saved. {error} Move it away to use this slot.") from None
        try:
            if before:
                user_files.replace(self._path(slot, ".previous"), path.read_bytes())
            user_files.replace(
                path, msgspec.json.format(msgspec.json.encode(save, order="deterministic"))
            )
        except OSError as error:
            raise SaveError(f"Not saved: {path}: {error.strerror}.") from None

    def _path(self, slot: str, kind: str = "") -> Path:
        return self.folder / f"save-{slot}{kind}.json"


def _read(path: Path) -> Save | None:
    try:
        if path.stat().st_size > LARGEST_BYTES:
            raise SaveError(f"{path} is too large to be a save.")
        text = path.read_text("utf-8-sig")
        if msgspec.json.decode(text, type=_Header).version > VERSION:
            raise SaveError(f"{path} is from a newer version of Truescroll.")
        return msgspec.json.decode(text, type=Save)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise SaveError(f"{path} can't be read: {error.strerror}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SaveError(f"{path} is damaged: {error}.") from None
