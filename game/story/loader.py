"""Read a folder of story files into one `Story`, or raise `MapError`."""

import tomllib
from pathlib import Path

import msgspec

from game.story.model import Setup, Story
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
    document = tomllib.loads(path.read_text("utf-8-sig"))
    # msgspec's messages leave out the keys of a table, so each entry is first checked alone.
    for table in TABLES:
        if isinstance(entries := document.get(table), dict):
            for name, entry in entries.items():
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
    for name, shop in part.shops.items():
        with within(f"shops.{name}"):
            story.check("items", story.game.money, *(ware.item for ware in shop.wares))
    for name, kind in part.enemies.items():
        with within(f"enemies.{name}"):
            story.check("items", *kind.drops)
