"""Custom properties, and the defaults that a Tiled project gives to classes."""

import os
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from game.tiled import files
from game.tiled.attributes import class_of, to_bool, to_colour
from game.tiled.errors import MapError, excerpt, within
from game.tiled.from_json import property_list, records

# Values are str, int, float, bool, Color, Path, None (an unset colour or file), list or dict.
Properties = dict[str, Any]

# What else a JSON value may be, that looks like one of these types.
UNTOLD_TYPES = {"string": ("color", "file"), "int": ("float",), "class": ("class",)}


def value_of(properties: Properties, name: str) -> object:
    """The property, whatever the case of its name and the spaces round it."""
    if not properties:
        return None
    found = [value for key, value in properties.items() if key.strip().lower() == name]
    return found[-1] if found else None


def flag(properties: Properties, name: str) -> bool | None:
    """A yes-or-no property, however it was typed. None if there is no such property."""
    value = value_of(properties, name)
    return None if value is None else str(value).strip().lower() in ("true", "1", "yes")


def merged(base: Properties, overrides: Properties) -> Properties:
    """A class value stores only the members that differ, so it is merged member by member."""
    result = dict(base)
    for name, value in overrides.items():
        both_classes = isinstance(value, dict) and isinstance(base.get(name), dict)
        result[name] = merged(base[name], value) if both_classes else value
    return result


class Project:
    """Reads properties, knowing the classes of the Tiled project that a map lies in."""

    def __init__(self, map_folder: Path) -> None:
        self._members: dict[str, tuple[Element, Path]] = {}
        self._defaults: dict[str, Properties] = {}
        if path := nearest_project(map_folder):
            with within(f"project {path}"):
                self._read_classes(path)
                for name in self._members:
                    self.defaults(name)

    def _read_classes(self, path: Path) -> None:
        project = files.read_json(path)
        for kind in records(project, "propertyTypes"):
            if kind.get("type") == "class":
                members = property_list(records(kind, "members"))
                self._members[str(kind.get("name"))] = members, path.parent
        if reference := project.get("objectTypesFile"):  # where Tiled 1.8 keeps object classes
            types = files.find(files.join(path.parent, str(reference)))
            if types.is_file():  # Tiled names the file before it has any types to put in it
                with within(types):
                    for name, members in _object_types(types).items():
                        self._members.setdefault(name, (members, types.parent))

    def defaults(self, class_name: str) -> Properties:
        if class_name in self._members and class_name not in self._defaults:
            self._defaults[class_name] = {}  # ends the loop of a class that holds itself
            with within(f"class {excerpt(class_name)}"):
                self._defaults[class_name] = self._read_list(*self._members[class_name], {})
        return self._defaults.get(class_name, {})

    def properties(self, node: Element, folder: Path) -> Properties:
        """An element's own properties over its class's defaults."""
        return self.over(self.defaults(class_of(node)), node, folder)

    def over(self, inherited: Properties, node: Element, folder: Path) -> Properties:
        """An element's own properties over those that it inherits."""
        for group in node.findall("properties"):
            inherited = self._read_list(group, folder, inherited)
        return dict(inherited)

    def _read_list(self, group: Element, folder: Path, inherited: Properties) -> Properties:
        result = dict(inherited)
        for node in group.findall("property"):
            name = node.get("name", "")
            with within(f"property {excerpt(name)}"):
                result[name] = self._value(node, folder, inherited.get(name))
        return result

    def _value(self, node: Element, folder: Path, inherited: object = None) -> object:
        text = node.get("value", node.get("default", node.text or ""))
        match kind := node.get("type", "string"):
            case "int" | "object" | "float":
                try:
                    return float(text or 0) if kind == "float" else int(text or 0)
                except ValueError:
                    raise MapError(f"{excerpt(text)} is not a valid {kind}") from None
            case "bool":
                return to_bool(text, "the value")
            case "color":
                return to_colour(text, "the value")
            case "file":
                return Path(os.path.normpath(files.join(folder, text))) if text else None
            case "list":
                return [self._value(item, folder) for item in node.findall("item")]
            case "class":
                class_name = node.get("propertytype", "")
                base = self.defaults(class_name)
                if class_name in self._members:
                    _copy_types(self._members[class_name][0], node)
                if isinstance(inherited, dict):
                    base = merged(base, inherited)
                return self.over(base, node, folder)
        return text


def _copy_types(declared: Element, value: Element) -> None:
    """JSON stores the members of a class value without types; the class's declaration has them."""
    by_name = {member.get("name"): member.attrib for member in declared}
    for member in value.iterfind("properties[@untyped]/property"):
        known = by_name.get(member.get("name"), {})
        if known.get("type") in UNTOLD_TYPES.get(member.get("type", "string"), ()):
            member.attrib |= {key: known[key] for key in ("type", "propertytype") if key in known}


def nearest_project(folder: Path) -> Path | None:
    folder = folder.resolve()
    for parent in (folder, *folder.parents):
        if names := files.visible_names(parent, "*.tiled-project"):
            return parent / names[0]
    return None


def _object_types(path: Path) -> dict[str, Element]:
    if path.suffix.lower() == ".xml":
        return {kind.get("name", ""): kind for kind in files.read_xml(path)}
    kinds = records({"object types": files.parse_json(path)}, "object types")
    return {str(kind.get("name")): property_list(records(kind, "properties")) for kind in kinds}
