"""Custom properties: their types, and what inherits from what."""

from pathlib import Path

import pytest
from pygame import Color
from tiled_files import (
    EXTERNAL,
    layer,
    load,
    objects,
    only_object,
    properties,
    tag,
    tileset,
    tmj,
    tmx,
    write,
)

import game


def prop(name, kind, value, **more):
    return {"name": name, "type": kind, "value": value} | more


def project(file="game.tiled-project", **classes):
    kinds = [
        {"name": name, "type": "class", "members": members} for name, members in classes.items()
    ]
    write(file, {"propertyTypes": kinds})


@pytest.mark.parametrize(
    ("kind", "in_xml", "in_json", "want"),
    [
        ("string", "", "", ""),
        ("string", " 007 ", " 007 ", " 007 "),
        ("string", 'a\n"data": [1]\n', 'a\n"data": [1]\n', 'a\n"data": [1]\n'),
        ("int", "-3", -3, -3),
        ("float", "2", 2, 2.0),
        ("float", "1e-05", 1e-05, 1e-05),
        ("bool", "false", False, False),
        ("bool", "true", True, True),
        ("color", "#80102030", "#80102030", Color(16, 32, 48, 128)),
        ("color", "", "", None),
        ("file", "../music/a.ogg", "../music/a.ogg", Path("music/a.ogg")),
        ("file", "", "", None),
        ("object", "12", 12, 12),
    ],
)
def test_each_type_in_both_formats(kind, in_xml, in_json, want):
    xml = tag("properties", tag("property", name="p", type=kind, value=in_xml))
    for path in (
        tmx(xml, tilesets="", file="maps/a.tmx"),
        tmj(properties=[prop("p", kind, in_json)], tilesets=[], file="maps/a.tmj"),
    ):
        value = game.load_map(path).properties["p"]
        assert (value, type(value)) == (want, type(want))


def test_enums_lists_and_nested_classes_in_both_formats():
    xml = """<properties>
     <property name="facing" propertytype="Facing" value="north"/>
     <property name="mask" type="int" propertytype="Mask" value="5"/>
     <property name="loot" type="list">
      <item type="int" value="3"/><item value="key"/>
      <item type="list"><item type="bool" value="true"/></item>
     </property>
     <property name="foe" type="class" propertytype="Foe"><properties>
      <property name="arm" type="class" propertytype="Arm"><properties>
       <property name="harm" type="int" value="2"/>
      </properties></property>
     </properties></property>
    </properties>"""
    inner = {"type": "list", "value": [{"type": "bool", "value": True}]}
    fields = [
        prop("facing", "string", "north", propertytype="Facing"),
        prop("mask", "int", 5, propertytype="Mask"),
        prop(
            "loot", "list", [{"type": "int", "value": 3}, {"type": "string", "value": "key"}, inner]
        ),
        prop("foe", "class", {"arm": {"harm": 2}}, propertytype="Foe"),
    ]
    want = {"facing": "north", "mask": 5, "loot": [3, "key", [True]], "foe": {"arm": {"harm": 2}}}
    assert load(xml).properties == want
    assert game.load_map(tmj(properties=fields)).properties == want


@pytest.mark.parametrize(
    "name", ["name", "width", "type", "gid", "source", "visible", "data", "é x"]
)
def test_a_property_may_have_any_name_on_anything(name):
    own = properties(**{name: "mine"})
    item = tag("object", own, name="real", width=5)
    tilemap = load(
        own, layer([[1]], own), objects(item), tilesets=tileset(own, tag("tile", own, id=0))
    )
    first, item = tilemap.tiles.find(1), only_object(tilemap)
    for owner in (tilemap, tilemap.layers[0], item, first, first.tileset):
        assert owner.properties == {name: "mine"}
    assert (item.name, item.width, item.type, item.visible) == ("real", 5, "", True)


@pytest.mark.parametrize("key", ["type", "class"])
def test_object_beats_template_beats_tile_beats_class(key):
    project(chest=[prop(name, "string", "class") for name in "abcd"])
    chest = tag("tile", properties(b="tile", c="tile", d="tile"), id=1, **{key: "chest"})
    write("sheet.tsx", tileset(chest))
    # The template numbers its tiles in its own way, from its own folder.
    own_tiles = tag("tileset", firstgid=50, source="../sheet.tsx")
    write(
        "kit/a.tx",
        tag("template", own_tiles, tag("object", properties(c="template", d="template"), gid=51)),
    )
    item = only_object(load(objects(tag("object", properties(d="object"), template="kit/a.tx"))))
    assert (item.type, item.tile.id, item.width) == ("chest", 1, 16)
    assert item.properties == {"a": "class", "b": "tile", "c": "template", "d": "object"}


def test_an_instance_overrides_its_templates_tile_size_name_and_shape():
    write("a.tx", tag("template", EXTERNAL, tag("object", gid=1, name="a", width=16, height=20)))
    write("b.tx", tag("template", tag("object", tag("polygon", points="0,0 1,1 0,1"), name="b")))
    first = tag("object", template="a.tx", gid=3 | 1 << 31, width=40, name="")
    second = tag("object", tag("polygon", points="0,0 5,5 0,5"), template="b.tx", x=9)
    first, second = load(objects(first, second)).layers[0].objects
    assert (first.tile.id, first.flips, first.width, first.height, first.name) == (
        2,
        1 << 31,
        40,
        20,
        "",
    )
    assert (second.name, second.points) == ("b", ((0, 0), (5, 5), (0, 5)))


def test_an_object_of_another_class_keeps_only_what_its_tile_sets_itself():
    project(
        crate=[prop("gold", "int", 1), prop("weight", "int", 1), prop("wood", "bool", True)],
        chest=[prop("gold", "int", 50), prop("weight", "int", 9)],
    )
    tiles = tileset(tag("tile", properties(weight=1), id=0, type="crate"))
    item = only_object(load(objects(tag("object", gid=1, type="chest")), tilesets=tiles))
    assert item.properties == {"gold": 50, "weight": 1}


def test_a_file_counts_from_the_file_that_names_it():
    project("game.tiled-project", door=[prop("a", "file", "a.ogg")])
    sound = tag("properties", tag("property", name="b", type="file", value="b.ogg"))
    write("kit/door.tx", tag("template", tag("object", sound, type="door")))
    tilemap = load(
        objects(tag("object", template="../kit/door.tx")), tilesets="", file="maps/m.tmx"
    )
    found = {name: path.resolve() for name, path in only_object(tilemap).properties.items()}
    assert found == {"a": Path("a.ogg").resolve(), "b": Path("kit/b.ogg").resolve()}


def test_json_class_members_take_their_types_from_the_project():
    project(
        Lamp=[
            prop("glow", "color", ""),
            prop("hum", "file", ""),
            prop("reach", "float", 1),
            prop("on", "bool", True),
        ],
        Room=[prop("lamp", "class", {"reach": 3}, propertyType="Lamp")],
    )
    value = {"lamp": {"glow": "#ff102030", "hum": "hum.ogg"}}
    tilemap = game.load_map(tmj(properties=[prop("room", "class", value, propertytype="Room")]))
    lamp = tilemap.properties["room"]["lamp"]
    assert lamp == {"glow": Color(16, 32, 48), "hum": Path("hum.ogg"), "reach": 3, "on": True}
    assert (type(lamp["glow"]), type(lamp["reach"])) == (Color, float)


def test_maps_layers_and_tilesets_have_class_defaults_from_the_nearest_project():
    project("far.tiled-project", cave=[prop("dark", "int", 1)])
    project("near/near.tiled-project", cave=[prop("dark", "int", 2)])
    tiles = tileset(source="../../sheet.png", class_="cave")
    tilemap = load(
        layer([[1]], class_="cave"), tilesets=tiles, class_="cave", file="near/maps/m.tmx"
    )
    for owner in (tilemap, tilemap.layers[0], tilemap.tiles.tilesets[0]):
        assert owner.properties == {"dark": 2}


def test_the_object_types_file_of_tiled_1_8():
    members = (
        tag("property", name="gold", type="int", default=4),
        tag("property", name="keys", type="int"),
    )
    write("types.xml", tag("objecttypes", tag("objecttype", *members, name="chest")))
    write("game.tiled-project", {"objectTypesFile": "types.xml"})
    item = only_object(load(objects(tag("object", type="chest"))))
    assert item.properties == {"gold": 4, "keys": 0}


def test_a_groups_properties_flow_to_its_layers():
    inner = tag("group", properties(b=2), layer([[1]], properties(c=3)))
    tilemap = load(tag("group", properties(a=1, b=1, c=1), inner), layer([[1]]))
    assert [item.properties for item in tilemap.layers] == [{"a": 1, "b": 2, "c": 3}, {}]


@pytest.mark.parametrize(
    ("name", "own", "want"),
    [
        ("Above_1", {}, True),
        (" OVER head", {}, True),
        ("overhead2", {}, True),
        ("Overworld", {}, False),
        ("roofs above", {}, False),
        ("above", {"overhead": False}, False),
        ("roofs", {"Overhead ": True}, True),
    ],
)
def test_overhead_by_property_or_name_and_then_all_later_layers(name, own, want):
    grouped = tag("group", properties(**own), layer([[1]]), name=name)
    for middle in (layer([[1]], properties(**own), name=name), grouped):
        tilemap = load(layer([[1]]), middle, layer([[1]]))
        assert [item.overhead for item in tilemap.layers] == [False, want, want]
