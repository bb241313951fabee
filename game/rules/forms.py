"""The classes of Tiled objects that the game reads, and their properties.

This is their one definition: play, the Tiled project and the checker all follow it.
"""

from typing import NamedTuple

import msgspec

from game.story import Story
from game.story.conditions import counted
from game.story.model import Count, Part, Some
from game.tiled import MapError, MapObject
from game.tiled.properties import flag, value_of


class Form(Part):
    """The properties of all classes, with their defaults. docs/classes.md explains each."""

    when: str = ""
    text: str = ""
    talk: str = ""
    sets: str = ""
    needs: str = ""
    item: str = ""
    count: Some = 1
    key: str = ""
    kind: str = ""
    path: Count = 0
    wander: Count = 2
    heavy: bool = False
    map: str = ""
    to: str = ""


class ObjectClass(NamedTuple):
    colour: str  # of its outline, in Tiled and in the debug overlay
    vital: str = ""  # without one of these properties, an object is some other game's
    optional: str = ""
    needs_tile: bool = False

    @property
    def properties(self) -> list[str]:
        return f"{self.vital} {self.optional}".split()

    def fits(self, item: MapObject) -> bool:
        given = (str(value_of(item.properties, name) or "").strip() for name in self.vital.split())
        return bool(item.tile or not self.needs_tile) and (not self.vital or any(given))


CLASSES = {
    "spawn": ObjectClass("#ffffff"),
    "door": ObjectClass("#40a0ff", "map", "to when text"),
    "solid": ObjectClass("#ff4060"),
    "person": ObjectClass("#60e060", "text talk", "when sets wander path"),
    "sign": ObjectClass("#c0e080", "text talk", "when sets"),
    "scenery": ObjectClass("#90b0a0", "when", "text talk sets", needs_tile=True),
    "chest": ObjectClass("#ffd040", "item", "count when sets", needs_tile=True),
    "pickup": ObjectClass("#fff090", "item", "count when sets"),
    "gate": ObjectClass("#80d0ff", "key needs", "text talk when sets", needs_tile=True),
    "switch": ObjectClass("#40e0d0", "sets", "heavy when", needs_tile=True),
    "block": ObjectClass("#b0a0ff", "", "when", needs_tile=True),
    "room": ObjectClass("#8070d0"),
    "trigger": ObjectClass("#ff70ff", "text talk sets", "when"),
    "breakable": ObjectClass("#d09060", "needs item sets when", "count text talk", needs_tile=True),
    "enemy": ObjectClass("#ff8030", "kind", "when sets wander path"),
}
TABLES = {"item": "items", "key": "items", "talk": "talk", "kind": "enemies"}  # what each names


def class_name(item: MapObject) -> str:
    return item.type.strip().lower()


def is_a(name: str, item: MapObject) -> bool:
    return class_name(item) == name and CLASSES[name].fits(item)


def given_values(item: MapObject) -> dict[str, object]:
    """Those of its class's properties that an object has, tidied."""
    given: dict[str, object] = {}
    for name in CLASSES[class_name(item)].properties:
        value = flag(item.properties, name) if name == "heavy" else value_of(item.properties, name)
        if value is None or value == "":
            continue
        if name in TABLES:
            value = str(value).strip().lower()
        given[name] = str(value).strip() if name in ("text", "map", "to") else value
    return given


def to_form(given: dict[str, object], story: Story) -> Form:
    """Raises MapError or ValueError."""
    try:
        form = msgspec.convert(given, Form, strict=False)
    except msgspec.ValidationError as error:
        raise MapError(str(error).replace("$.", "")) from None
    for name, table in TABLES.items():
        story.check(table, getattr(form, name))
    story.check("items", *counted(f"{form.when} {form.needs}"))
    return form


def form_of(item: MapObject, story: Story) -> Form:
    return to_form(given_values(item), story)
