"""What docs/maps.md promises about walls, the start and the limits."""

import re
from pathlib import Path

import pytest
from pygame import Rect
from tiled_files import layer, load, objects, properties, tag, tileset

from game.rules import Game
from game.rules.walls import Walls
from game.tiled import limits

YES, NO = properties(solid=True), properties(solid=False)
WHOLE, SHAPE, NOTHING = (True, True), (True, False), (False, False)
LEFT_HALF = {"width": 8, "height": 16}
TILES = tileset(
    *(
        tag("tile", on_tile, objects(tag("object", on_shape, **LEFT_HALF)), id=number)
        for number, (on_tile, on_shape) in enumerate([("", ""), (YES, ""), (NO, ""), ("", NO)])
    )
)


def placed(gid, *children):
    return tag("object", *children, gid=gid, y=16)


@pytest.mark.parametrize(
    ("content", "blocked"),
    [
        (layer([[1]]), SHAPE),
        (layer([[2]]), WHOLE),
        (layer([[3]]), SHAPE),
        (layer([[4]]), NOTHING),
        (layer([[5]]), NOTHING),
        (layer([[5]], properties(Solid="yes")), WHOLE),
        (layer([[2]], NO), NOTHING),
        (layer([[2]], visible=0), WHOLE),
        (layer([[2]], parallaxx=0.5), NOTHING),
        (tag("group", YES, layer([[5]])), WHOLE),
        (objects(tag("object", **LEFT_HALF)), NOTHING),
        (objects(tag("object", YES, visible=0, **LEFT_HALF)), SHAPE),
        (objects(tag("object", type="Solid", **LEFT_HALF)), SHAPE),
        (objects(YES, tag("object", **LEFT_HALF)), SHAPE),
        (objects(YES, tag("object", NO, **LEFT_HALF)), NOTHING),
        (objects(placed(1)), SHAPE),
        (objects(placed(1, YES)), WHOLE),
        (objects(placed(2, NO)), NOTHING),
        (objects(placed(3)), NOTHING),
        (objects(NO, placed(1)), NOTHING),
        (objects(NO, placed(1, YES)), WHOLE),
    ],
)
def test_what_blocks(content, blocked):
    walls = Walls(load(content, tilesets=TILES))
    assert (walls.block(Rect(4, 8, 1, 1)), walls.block(Rect(12, 8, 1, 1))) == blocked


@pytest.mark.parametrize("key", ["name", "type"])
def test_the_hero_starts_at_spawn_else_at_start(key):
    start, spawn = (
        tag("object", x=x, y=20, **{key: word}) for word, x in (("Start", 20), ("spawn", 44))
    )
    assert Game(load(objects(start))).hero.position == (20, 20)
    assert Game(load(objects(start, spawn))).hero.position == (44, 20)


def test_the_table_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs/maps.md").read_text("utf-8")
    stated = {int(digits.replace(",", "")) for digits in re.findall(r"\d[\d,]*", manual)}
    values = {name: value for name, value in vars(limits).items() if name.isupper()}
    values["FILE_BYTES"] >>= 20
    assert {name: value for name, value in values.items() if value not in stated} == {}
