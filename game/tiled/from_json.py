"""Turn Tiled's JSON formats into the tree that their XML twins give, for one loader to read."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.tiled.errors import MapError, excerpt, within

Json = dict[str, Any]

LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
TELLTALE_KEYS = {"map": "layers", "tileset": "tilewidth", "template": "object"}
TYPE_NAMES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def to_tree(document: Json, tag: str) -> Element:
    if TELLTALE_KEYS[tag] not in document or document.get("type", tag) != tag:
        raise MapError(f"this JSON is not a Tiled {tag}")
    document.pop("type", None)  # here it names the kind of file, and not a class
    if tag == "tileset":
        return _tileset(document)
    root = _element(tag, document)
    if tag == "map":
        root.extend([_tileset(tileset) for tileset in records(document, "tilesets")])
        root.extend([_layer(layer) for layer in records(document, "layers")])
    else:
        root.extend([_tileset(tileset) for tileset in _optional(document, "tileset")])
        root.extend([_object(item) for item in _optional(document, "object")])
    return root


def records(parent: Json, key: str) -> list[Json]:
    items = parent.get(key, [])
    if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
        raise MapError(f"{key} is {excerpt(items)}, not a list of JSON objects")
    return items


def _optional(parent: Json, key: str) -> list[Json]:
    return records({key: [parent[key]]}, key) if key in parent else []


def _table(parent: Json, key: str) -> Json:
    table = parent.get(key, {})
    if not isinstance(table, dict):
        raise MapError(f"{key} is {excerpt(table)}, not a JSON object")
    return table


def flat_element(tag: str, fields: Json) -> Element:
    """An element with the fields as its attributes."""
    return Element(tag, {key: _text(value) for key, value in fields.items() if value is not None})


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        return "[...]"  # fails where a number is wanted, and costs nothing where it is not read
    return str(value).lower() if isinstance(value, bool) else str(value)


def _element(tag: str, fields: Json) -> Element:
    node = flat_element(tag, fields)
    if isinstance(fields.get("properties"), dict):  # until Tiled 1.1, values and types by name
        types = _table(fields, "propertytypes")
        fields["properties"] = [
            {"name": name, "value": value} | ({"type": types[name]} if name in types else {})
            for name, value in fields["properties"].items()
        ]
    if fields.get("properties"):
        node.append(property_list(records(fields, "properties")))
    if fields.get("image"):
        image = {"source": fields["image"], "trans": fields.get("transparentcolor")}
        node.append(flat_element("image", image))
    return node


def property_list(properties: list[Json]) -> Element:
    node = Element("properties")
    node.extend([_property("property", fields) for fields in properties])
    return node


def _property(tag: str, fields: Json) -> Element:
    value = fields.get("value")
    node = flat_element(tag, {"type": TYPE_NAMES.get(type(value))} | fields)
    if "propertyType" in fields:  # the spelling in project files
        node.set("propertytype", _text(fields["propertyType"]))
    if isinstance(value, dict):
        members = property_list([{"name": name, "value": item} for name, item in value.items()])
        members.set("untyped", "true")
        node.append(members)
    elif isinstance(value, list):
        items = [item if isinstance(item, dict) else {"value": item} for item in value]
        node.extend([_property("item", item) for item in items])
    return node


def _tileset(fields: Json) -> Element:
    node = _element("tileset", fields)
    node.extend([flat_element("tileoffset", offset) for offset in _optional(fields, "tileoffset")])
    for tile in _tiles(fields):
        child = _element("tile", tile)
        child.extend([_layer(group, "objectgroup") for group in _optional(tile, "objectgroup")])
        frames = [flat_element("frame", frame) for frame in records(tile, "animation")]
        SubElement(child, "animation").extend(frames)
        node.append(child)
    return node


def _tiles(tileset: Json) -> list[Json]:
    if not (isinstance(tileset.get("tiles"), dict) or "tileproperties" in tileset):
        return records(tileset, "tiles")
    # Until Tiled 1.1, three tables by tile id.
    tiles, values, types = (
        _table(tileset, key) for key in ("tiles", "tileproperties", "tilepropertytypes")
    )
    return [
        _table(tiles, key)
        | {"id": key, "properties": _table(values, key), "propertytypes": _table(types, key)}
        for key in tiles | values
    ]


def _layer(fields: Json, default_type: str = "") -> Element:
    with within(f"layer {excerpt(fields.get('name', ''))}"):
        kind = str(fields.pop("type", default_type)).strip().lower()
        if kind not in LAYER_TAGS:
            raise MapError(f"type is {excerpt(kind)}, not one of {', '.join(LAYER_TAGS)}")
        node = _element(LAYER_TAGS[kind], fields)
        children = records(fields, "layers")
        node.extend([_object(item) for item in records(fields, "objects")])
        if kind == "tilelayer":
            packing = {key: fields.get(key) for key in ("encoding", "compression")}
            data = _cells(flat_element("data", {"encoding": "csv"}), fields)
            data.attrib |= flat_element("data", packing).attrib
            chunks = records(fields, "chunks")
            data.extend([_cells(flat_element("chunk", chunk), chunk) for chunk in chunks])
            node.append(data)
            node.attrib.pop("data", None)
    node.extend([_layer(child) for child in children])
    return node


def _cells(node: Element, fields: Json) -> Element:
    cells = fields.pop("data", "")
    node.text = ",".join(map(str, cells)) if isinstance(cells, list) else str(cells)
    return node


def _object(fields: Json) -> Element:
    node = _element("object", fields)
    node.extend([Element(shape) for shape in ("ellipse", "capsule", "point") if fields.get(shape)])
    for shape in ("polygon", "polyline"):
        if shape in fields:
            points = (f"{point.get('x')},{point.get('y')}" for point in records(fields, shape))
            SubElement(node, shape, points=" ".join(points))
    for text in _optional(fields, "text"):
        node.append(flat_element("text", text))
        node[-1].text = str(text.get("text", ""))
    return node
