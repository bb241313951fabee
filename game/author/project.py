"""Write a game's Tiled project: a form for each class, lists from its story, and two commands."""

import json
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.rules.forms import CLASSES, Form
from game.story import Story, load_story
from game.tiled import MapError, files
from game.tiled.errors import within
from game.tiled.from_json import Json, flat_element, records
from game.view.assets import Assets
from game.view.data import Folders

PROJECT = "truescroll.tiled-project"
OBJECT_TYPES = "objecttypes.xml"  # Tiled 1.8 takes the classes of objects from here
LAUNCHER = "truescroll.cmd"
TYPES = {str: "string", int: "int", bool: "bool", "path": "object", "map": "file"}
LISTS = {"item": "item", "key": "item", "kind": "enemy kind"}  # properties that have a drop-down
COMMANDS = (
    ("Play this map", "F5", "play %mapfile --object %objectid"),
    ("Check this map", "Shift+F5", "check %mapfile"),
)


def update_project(folders: Folders) -> Path:
    """Whatever a user has added to the project stays in it."""
    if not folders.has_own_story:
        raise MapError(f"{folders.maps}: this is no game's folder; `truescroll new` makes one")
    for name, text in project_files(folders).items():
        draft = folders.maps / f".{name}.tmp"
        draft.write_text(text, "utf-8")
        draft.replace(folders.maps / name)
    return folders.maps / PROJECT


def project_files(folders: Folders) -> dict[str, str]:
    project: Json = {"extensionsPath": "extensions", "folders": [".", "../assets/tilesets"]}
    object_types = Element("objecttypes")
    if (path := folders.maps / OBJECT_TYPES).exists():
        with within(path):
            object_types = files.read_xml(path)
    with within(path := folders.maps / PROJECT):
        project |= files.read_json(path) if path.exists() else {}
        types, commands = records(project, "propertyTypes"), records(project, "commands")
    lists = enums(load_story(folders.story), Assets(folders.assets))
    types = _merged(types, [*(_enum(*pair) for pair in lists.items()), *map(_class, CLASSES)])
    last = max((kind["id"] for kind in types if isinstance(kind.get("id"), int)), default=0)
    for number, kind in enumerate([kind for kind in types if "id" not in kind], last + 1):
        kind["id"] = number
    project |= {
        "commands": _merged(commands, [_command(*command) for command in COMMANDS]),
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": types,
    }
    return {
        PROJECT: json.dumps(project, indent=4, sort_keys=True, ensure_ascii=False) + "\n",
        OBJECT_TYPES: _object_types(object_types),
    }


def enums(story: Story, assets: Assets) -> dict[str, list[str]]:
    names = {
        "item": [*story.items],
        "enemy kind": [*story.enemies],
        "music": [*assets.files("tune")],
    }
    return {enum: ["", *sorted(values)] for enum, values in names.items()}


def _merged(theirs: list[Json], ours: list[Json]) -> list[Json]:
    by_name = {str(entry.get("name")): entry for entry in theirs}
    for entry in ours:
        old = by_name.get(entry["name"], {})
        by_name[entry["name"]] = old | entry
        if "members" in entry:
            by_name[entry["name"]]["members"] = _merged(records(old, "members"), entry["members"])
    return list(by_name.values())


def _enum(name: str, values: list[str]) -> Json:
    kind = {"type": "enum", "storageType": "string", "valuesAsFlags": False}
    return {"name": name, "values": values, **kind}


def _class(name: str) -> Json:
    return {
        "name": name,
        "type": "class",
        "useAs": ["object", "tile"],
        "color": f"#ff{CLASSES[name].colour[1:]}",
        "drawFill": name != "room",  # it would hide the puzzle in it
        "members": [_member(member) for member in sorted(CLASSES[name].properties)],
    }


def _member(name: str) -> Json:
    default = getattr(Form(), name)
    member: dict[str, Any] = {"name": name, "type": TYPES.get(name) or TYPES[type(default)]}
    return member | {"value": default} | ({"propertyType": LISTS[name]} if name in LISTS else {})


def _command(name: str, shortcut: str, arguments: str) -> Json:
    # Tiled quotes both the program and each variable, and the two undo each other where a path
    # has spaces. With no program, the first argument is run.
    return {
        "name": name,
        "shortcut": shortcut,
        "command": "",
        "arguments": f"%projectpath/{LAUNCHER} {arguments}",
        "workingDirectory": "%projectpath",
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }


def _object_types(root: Element) -> str:
    for name, kind in CLASSES.items():
        if (node := root.find(f"objecttype[@name='{name}']")) is None:
            node = SubElement(root, "objecttype", name=name)
        node.set("color", kind.colour)
        node[:] = [child for child in node if child.get("name") not in kind.properties]
        for member in map(_member, sorted(kind.properties)):
            member["propertytype"], member["default"] = (
                member.pop("propertyType", None),
                member.pop("value"),
            )
            node.append(flat_element("property", member))
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
