"""Damage one file of the sample at random: the map draws, or the error is a MapError."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from tiled_files import copy_sample, shot, write

import game

ROUNDS = 120
ENTRY_FOR = {
    "map.tmx": "map.tmx",
    "tiles.tsx": "map.tmx",
    "chest.tx": "map.tmx",
    "tiles.png": "map.tmx",
    "sample.tiled-project": "map.tmx",
    "map.tmj": "map.tmj",
    "tiles.tsj": "map.tmj",
    "chest.tj": "map.tmj",
    "two.world": "two.world",
}
NUMBERS = [
    0,
    1,
    -1,
    2,
    7,
    0.5,
    -0.5,
    1e-300,
    999,
    4096,
    2**28,
    -(2**28),
    2**31,
    2**32,
    10**400,
    float("nan"),
    float("inf"),
]
WORDS = [
    "",
    " ",
    "x",
    "é",
    "1,2",
    ".",
    "#12",
    "class",
    "list",
    "file",
    "color",
    "zstd",
    "group",
    "chest",
    "map.tmx",
    "chest.tx",
    "tree.png",
    "a" * 300,
]
VALUES = [*NUMBERS, *WORDS, None, True, [], {}, [1], [{}], {"1": 1}, {"1": {}}, "\0", "\ud800"]
# Features that the sample leaves at their defaults.
EXTRA_KEYS = [
    "infinite",
    "parallaxx",
    "parallaxoriginy",
    "rotation",
    "gid",
    "x",
    "width",
    "height",
    "margin",
    "template",
    "class",
    "visible",
    "repeaty",
    "offsetx",
]


def damage_bytes(content, rng):
    start = rng.randrange(len(content))
    end = start + rng.choice([0, 1, 8, 80, len(content)])
    return (
        content[:start]
        + rng.choice([b"", rng.randbytes(1), content[start:end] * 2])
        + content[end:]
    )


def damage_xml(content, rng):
    root = ElementTree.fromstring(content)
    nodes = list(root.iter())
    node, other = rng.choice(nodes), rng.choice(nodes)
    key = rng.choice([*node.attrib, *node.attrib, *rng.sample(EXTRA_KEYS, 3)])
    match rng.randrange(8):
        case 0:
            node.attrib.pop(key, None)
        case 1:
            node[:] = rng.sample(list(node), len(node) // 2)
        case 2:
            node.append(ElementTree.fromstring(ElementTree.tostring(other)))
        case 3:
            node.tag, node.text = other.tag, other.text
        case _:
            node.set(key, str(rng.choice(rng.choice([NUMBERS, NUMBERS, WORDS]))))
    return ElementTree.tostring(root)


def containers(value):
    if isinstance(value, dict | list) and value:
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from containers(item)


def damage_json(content, rng):
    root = json.loads(content)
    parent = rng.choice(list(containers(root)))
    keys = [*parent, rng.choice(EXTRA_KEYS)] if isinstance(parent, dict) else range(len(parent))
    key = rng.choice(keys)
    parent[key] = rng.choice(VALUES)
    if rng.random() < 0.15:
        del parent[key]
    return json.dumps(root).encode()


def damaged(content, rng):
    damage = {b"<": damage_xml, b"{": damage_json}.get(content[:1])
    if damage is None or rng.random() < 0.2:
        return damage_bytes(content, rng)
    for _ in range(rng.choice([1, 1, 3])):
        content = damage(content, rng)
    return content


@pytest.mark.parametrize("name", ENTRY_FOR)
def test_a_damaged_file_draws_or_raises_map_error(name):
    copy_sample()
    write("map_0_0.tmx", Path("map.tmx").read_bytes())
    # The layer with the text is shown too, so that text is drawn.
    original = re.sub(
        rb'visible="0"|(?<="visible":)false',
        lambda m: b"true" if m[0] == b"false" else b"",
        Path(name).read_bytes(),
    )
    refused = 0
    for seed in range(ROUNDS):
        write(name, damaged(original, random.Random(f"{name} {seed}")))
        try:
            assert shot(game.load_map(ENTRY_FOR[name]), (64, 40), (-4, -4), 150).shape == (
                40,
                64,
                3,
            )
        except game.MapError as error:
            assert str(error).startswith(ENTRY_FOR[name]), seed
            refused += 1
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    assert 0 < refused < ROUNDS
