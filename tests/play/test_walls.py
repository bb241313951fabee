"""Which pixels are solid."""

import pytest
from pygame import Rect
from rooms import GIDS, field, layer, objects, solid, walk

HORIZONTAL, VERTICAL, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def box(*rect):
    area = Rect(rect)
    return {(x, y) for x in range(area.left, area.right) for y in range(area.top, area.bottom)}


def solid_pixels(game):
    return {at for at in box(*game.area.bounds) if game.walls.block(Rect(at, (1, 1)))}


def test_a_solid_tile_fills_its_cell(game_in):
    assert solid_pixels(game_in([".#."])) == box(16, 0, 16, 16)


@pytest.mark.parametrize(
    ("flips", "expected"),
    [
        (0, (0, 0, 8, 4)),
        (HORIZONTAL, (8, 0, 8, 4)),
        (VERTICAL, (0, 12, 8, 4)),
        (HORIZONTAL | VERTICAL, (8, 12, 8, 4)),
        (DIAGONAL, (0, 0, 4, 8)),
        (DIAGONAL | HORIZONTAL, (12, 0, 4, 8)),
        (DIAGONAL | VERTICAL, (0, 8, 4, 8)),
        (DIAGONAL | HORIZONTAL | VERTICAL, (12, 8, 4, 8)),
    ],
)
def test_a_collision_rectangle_flips_with_its_tile(game_in, flips, expected):
    assert solid_pixels(game_in(["r."], flips=flips)) == box(*expected)


@pytest.mark.parametrize(("flips", "across"), [(0, lambda x: x), (HORIZONTAL, lambda x: 15 - x)])
def test_a_collision_polygon_blocks_its_inside(game_in, flips, across):
    found = {(across(x), y) for x, y in solid_pixels(game_in(["/."], flips=flips))}
    on_the_edge = {(x, 15 - x) for x in range(16)}
    assert found - on_the_edge == {(x, y) for x, y in box(0, 0, 16, 16) if x + y > 15}


def test_a_collision_ellipse_is_round(game_in):
    def disc(radius):
        return {(x, y) for x, y in box(0, 0, 16, 16) if abs(complex(x - 7.5, y - 7.5)) < radius}

    assert disc(7.75) <= solid_pixels(game_in(["o."])) <= disc(8)


def test_a_solid_layer_blocks_wherever_it_has_a_tile(game_in):
    game = game_in(["..."], layer(["x r"], "Walls", solid()))
    assert solid_pixels(game) == box(0, 0, 16, 16) | box(32, 0, 16, 16)


def test_a_layer_can_turn_its_tiles_collision_off(game_in):
    assert not solid_pixels(game_in(["#o."], properties=solid(False)))


def test_walls_move_with_their_layer_but_parallax_scenery_has_none(game_in):
    shifted = layer(["r  "], "Shifted", attributes='offsetx="3" offsety="5"')
    far = layer(["  #"], "Far", attributes='parallaxx="0.5"')
    assert solid_pixels(game_in(["..."], shifted, far)) == box(3, 5, 8, 4)


SHAPE = 'id="1" x="4" y="2" width="6" height="3"'


@pytest.mark.parametrize(
    ("things", "expected"),
    [
        (objects(f"<object {SHAPE}/>"), set()),
        (objects(f"<object {SHAPE}>{solid()}</object>"), box(4, 2, 6, 3)),
        (objects(f'<object {SHAPE} type="Solid"/>'), box(4, 2, 6, 3)),
        (objects(f"<object {SHAPE}/>", properties=solid()), box(4, 2, 6, 3)),
        (objects(f"<object {SHAPE}>{solid(False)}</object>", properties=solid()), set()),
        (objects(f'<object {SHAPE} type="solid" rotation="90"/>'), box(1, 2, 3, 6)),
    ],
    ids=["plain", "property", "class", "layer", "exception", "rotated"],
)
def test_a_shape_object_blocks_only_if_solid(game_in, things, expected):
    assert solid_pixels(game_in(["..."], things)) == expected


@pytest.mark.parametrize(
    ("gid", "side", "expected"),
    [
        (GIDS["r"], 16, (2, 16, 8, 4)),
        (GIDS["r"] | HORIZONTAL, 16, (10, 16, 8, 4)),
        (GIDS["r"], 32, (2, 0, 16, 8)),
        (GIDS["#"], 16, (2, 16, 16, 16)),
    ],
    ids=["plain", "flipped", "scaled", "solid"],
)
def test_a_tile_object_carries_its_tiles_collision(game_in, gid, side, expected):
    tree = f'<object id="1" gid="{gid}" x="2" y="32" width="{side}" height="{side}"/>'
    assert solid_pixels(game_in(field(3, 2), objects(tree))) == box(*expected)


def test_a_huge_solid_object_blocks_up_to_its_edge(game_in):
    lake = '<object id="1" type="solid" x="200" y="0" width="400" height="400"/>'
    game = game_in(field(40, 30), objects(lake), at=(150, 130))
    walk(game, 1, 0, 80)
    assert game.hero.box.right == 200


def test_a_door_that_opens_can_be_walked_through(game_in):
    game = game_in(["@#."])
    assert walk(game, 1, 0, 40)[-1] == (11, 8)
    game.area.set_tile(game.area.layer("Ground"), 1, 0, 1)
    assert walk(game, 1, 0, 40)[-1] == (43, 8)
