"""Read a folder of story files into one `Story`, or raise `MapError`."""

import re
import tomllib
from pathlib import Path

import msgspec

from game.story.model import NAME, Setup, Story
from game.tiled import MapError, files
from game.tiled.errors import within

TABLES = ("items", "talk", "shops", "quests", "enemies")


def load_story(folder: Path) -> Story:
    story, parts = Story(), {}
    for path in (folder / name for name in files.visible_names(folder, "*.[tT][oO][mM][lL]")):
        with within(path):
            parts[path] = _read(path)
            _merge(parts[path], story)
    for path, part in parts.items():
        with within(path):
            _check_names(part, story)
    return story


def _read(path: Path) -> Story:
    try:
        document = tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise MapError(f"line {line}: this is not UTF-8 text") from None
    # msgspec's messages leave out the keys of a table, so each entry is first checked alone.
    for table in TABLES:
        if isinstance(entries := document.get(table), dict):
            for name, entry in entries.items():
                if not re.fullmatch(NAME, name):
                    raise MapError(f"{table}.{name}: a name has only a-z, 0-9, - and _")
                _convert({table: {name: entry}}, name)
    return _convert(document, "")


def _convert(document: object, name: str) -> Story:
    try:
        return msgspec.convert(document, Story)
    except msgspec.ValidationError as error:
        raise MapError(str(error).replace("[...]", f".{name}", 1).replace("$.", "")) from None


def _merge(part: Story, story: Story) -> None:
    if part.game != Setup():
        if story.game != Setup():
            raise MapError("another file has a [game] table too")
        story.game = part.game
    for table in TABLES:
        if twice := getattr(part, table).keys() & getattr(story, table).keys():
            raise MapError(f"{table}.{min(twice)} is in another file too")
        getattr(story, table).update(getattr(part, table))


def _check_names(part: Story, story: Story) -> None:
    with within("game"):
        story.check("talk", part.game.opening)
        story.check("items", *part.game.scraps)
    for name, branches in part.talk.items():
        for branch in branches:
            with within(f"talk.{name}"):
                story.check("items", *branch.give, *branch.take)
                story.check("shops", branch.shop)
                story.check("talk", branch.then, *(choice.then for choice in branch.choices))
                story.check_counts(branch.when, *(choice.when for choice in branch.choices))
        if _never_ends(name, story):
            raise MapError(f"talk.{name}: its `then` leads round in a circle, with no way out")
    for name, shop in part.shops.items():
        with within(f"shops.{name}"):
            story.check("items", story.game.money, *(ware.item for ware in shop.wares))
            story.check_counts(*(ware.when for ware in shop.wares))
    for name, quest in part.quests.items():
        with within(f"quests.{name}"):
            story.check_counts(quest.when, *(step.until for step in quest.steps))
    for name, kind in part.enemies.items():
        with within(f"enemies.{name}"):
            story.check("items", *kind.drops)


def _never_ends(name: str, story: Story) -> bool:
    seen = set()
    while name not in seen:
        seen.add(name)
        branches = story.talk.get(name)
        if not branches or branches[0].when or branches[0].choices:
            return False
        name = branches[0].then
    return True
