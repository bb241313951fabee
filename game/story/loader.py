"""Read a folder of story files into one `Story`."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from game.story.conditions import counted
from game.story.model import NAME, Part, Setup, Story
from game.tiled import MapError, files, sources
from game.tiled.errors import collecting, guess

TABLES = ("items", "talk", "shops", "quests", "enemies")


def load_story(folder: Path) -> Story:
    """Raises MapError, for the first fault."""
    reading = Reading(folder)
    if reading.faults:
        raise MapError(reading.faults[0])
    return reading.story


class Reading:
    """As much of a story as can be read, and every fault in it."""

    def __init__(self, folder: Path) -> None:
        self.story = Story()
        self.parts: dict[Path, Story] = {}
        self.faults: list[str] = []
        self.doubtful: set[str] = set()  # words in broken parts, where they may well be defined
        if not folder.is_dir():
            self.faults.append(f"{folder}: there is no such folder")
        sources.note(folder / "*.toml")
        for path in (folder / name for name in files.visible_names(folder, "*.[tT][oO][mM][lL]")):
            self._add(path)
        for path, part in self.parts.items():
            for place, table, name in _references(part, self.story):
                if name not in self.doubtful:
                    with collecting(self.faults, f"{path}: {place}"):
                        self.story.check(table, name)
            self.faults += (
                f"{path}: talk.{name}: its `then` leads round in a circle, with no way out"
                for name in part.talk
                if _never_ends(name, self.story)
            )

    def _add(self, path: Path) -> None:
        part = self.parts[path] = Story()
        content = b""
        document: dict[str, Any] = {}
        with collecting(self.faults, path):
            sources.note(path)
            document = _parse(content := path.read_bytes())
        if not document:
            self.doubtful.update(words_in(content))
        for name, piece in _pieces(document):
            before = len(self.faults)
            with collecting(self.faults, path):
                _merge(entry := _convert(piece, name), self.story)
                _merge(entry, part)
            if len(self.faults) > before:
                self.doubtful.update(words_in(str(piece).encode()))


def words_in(content: bytes) -> list[str]:
    return re.findall(r"[\w-]+", content.decode(errors="replace").lower())


def _parse(content: bytes) -> dict[str, Any]:
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise MapError(f"line {line}: this is not UTF-8 text") from None


def _pieces(document: dict[str, Any]) -> Iterator[tuple[str | None, object]]:
    """A document for each entry, by its name: msgspec stops at one fault, and leaves out keys."""
    for table, entries in document.items():
        if table in TABLES and isinstance(entries, dict):
            yield from ((name, {table: {name: entry}}) for name, entry in entries.items())
        else:
            yield None, {table: entries}


def _convert(piece: Any, name: str | None) -> Story:
    if name is not None and not re.fullmatch(NAME, name):
        raise MapError(f"{next(iter(piece))}.{name}: a name has only a-z, 0-9, - and _")
    try:
        return msgspec.convert(piece, Story)
    except msgspec.ValidationError as error:
        text = str(error).replace("[...]", f".{name}", 1).replace("$.", "")
        if unknown := re.search(r"unknown field `(.*?)`", text):
            keys = {key for part in Part.__subclasses__() for key in part.__struct_fields__}
            text += guess(unknown[1], sorted(keys - {unknown[1]}))
        raise MapError(text) from None


def _merge(part: Story, story: Story) -> None:
    if part.game != Setup():
        if story.game != Setup():
            raise MapError("another file has a [game] table too")
        story.game = part.game
    for table in TABLES:
        if twice := getattr(part, table).keys() & getattr(story, table).keys():
            raise MapError(f"{table}.{min(twice)} is in another file too")
        getattr(story, table).update(getattr(part, table))


def conditions_in(part: Story) -> Iterator[tuple[str, str]]:
    """Each with its place."""
    for name, branches in part.talk.items():
        for branch in branches:
            yield f"talk.{name}", branch.when
            yield from ((f"talk.{name}", choice.when) for choice in branch.choices)
    for name, shop in part.shops.items():
        yield from ((f"shops.{name}", ware.when) for ware in shop.wares)
    for name, quest in part.quests.items():
        yield f"quests.{name}", quest.when
        yield from ((f"quests.{name}", step.until) for step in quest.steps)


def _references(part: Story, story: Story) -> dict[tuple[str, str, str], None]:
    """Every name that must be in a table, once: place, table and name."""
    lists = [("game", "talk", [part.game.opening]), ("game", "items", [*part.game.scraps])]
    for name, branches in part.talk.items():
        for branch in branches:
            thens = [branch.then, *(choice.then for choice in branch.choices)]
            lists.append((f"talk.{name}", "items", [*branch.give, *branch.take]))
            lists += [(f"talk.{name}", "shops", [branch.shop]), (f"talk.{name}", "talk", thens)]
    for name, shop in part.shops.items():
        lists.append((f"shops.{name}", "items", [story.game.money, *(w.item for w in shop.wares)]))
    lists += [(f"enemies.{name}", "items", [*kind.drops]) for name, kind in part.enemies.items()]
    lists += [(place, "items", counted(condition)) for place, condition in conditions_in(part)]
    return {(place, table, name): None for place, table, names in lists for name in names if name}


def _never_ends(name: str, story: Story) -> bool:
    seen = set()
    while name not in seen:
        seen.add(name)
        branches = story.talk.get(name)
        if not branches or branches[0].when or branches[0].choices:
            return False
        name = branches[0].then
    return True
