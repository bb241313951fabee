"""How the hero moves, freely and cell by cell, and the camera with it."""

import json
import random
from itertools import pairwise, product

import pytest
from pygame import Rect
from rooms import field, objects, walk, write_room

from game import load_map
from game.rules import Game, Input
from game.view.assets import Assets
from game.view.camera import follow
from game.view.figures import hero_sprites

WAYS = [way for way in product((-1, 0, 1), repeat=2) if any(way)]
MIDDLE = (328, 328)  # a cell's centre


@pytest.mark.parametrize(("dx", "dy"), WAYS)
@pytest.mark.parametrize(("run", "straight", "diagonal"), [(False, 60, 45), (True, 120, 90)])
def test_distance_covered_in_a_second(game_in, dx, dy, run, straight, diagonal):
    game, far = game_in(field(40, 40), at=MIDDLE), diagonal if dx and dy else straight
    assert walk(game, dx, dy, 60, run=run)[-1] == (328 + dx * far, 328 + dy * far)
    assert game.time_ms == 1000


def test_the_hero_stops_on_any_pixel(game_in):
    game = game_in(["@.."])
    assert walk(game, 1, 0, 3) + walk(game, 0, 0, 2) == [(9, 8), (10, 8), *[(11, 8)] * 3]


@pytest.mark.parametrize("run", [False, True])
def test_a_wall_one_pixel_thick_stops_the_hero(game_in, run):
    fence = '<object id="1" type="solid" x="30" y="0" width="1" height="16"/>'
    game = game_in(["@..."], objects(fence))
    walk(game, 1, 0, 60, run=run)
    assert game.hero.box.right == 30


def test_the_edge_of_the_map_is_a_wall(game_in):
    game = game_in(["...", ".@.", "..."])
    walk(game, -1, -1, 60)
    assert game.hero.box.topleft == (0, 0)
    walk(game, 1, 1, 90)
    assert game.hero.box.bottomright == (48, 48)


def test_the_hero_slides_along_a_wall_at_full_speed(game_in):
    game = game_in(["#####", "....."], at=(8, 20))
    assert walk(game, 1, -1, 30) == [(x, 20) for x in range(9, 39)]


def test_the_hero_slides_up_a_slope(game_in):
    game = game_in(["....", "@/##"])
    assert walk(game, 1, 0, 80)[-1] == (59, 12)


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(("overlap", "passes"), [(1, True), (5, True), (6, False)])
def test_a_corner_that_is_barely_hit_is_walked_round(game_in, side, overlap, passes):
    y = 24 + side * (12 - overlap)
    game = game_in(["....", ".#..", "...."], at=(8, y))
    assert walk(game, 1, 0, 70)[-1] == ((59, 24 + side * 12) if passes else (11, y))


def test_the_walk_is_animated_and_faces_the_way_it_goes(game_in):
    game, assets = game_in(field(40, 40), at=MIDDLE), Assets()
    pictures = {}
    for way, facing in {(1, 0): "right", (-1, 0): "left", (0, 1): "down", (0, -1): "up"}.items():
        for _ in range(40):
            game.tick(Input(*way))
            pictures.setdefault(facing, set()).add(hero_sprites(game, assets)[0][0])
        assert game.hero.facing == facing
    assert [len(seen) for seen in pictures.values()] == [4] * 4
    assert len(set().union(*pictures.values())) == 16
    walk(game, 0, 0, 1)
    assert hero_sprites(game, assets)[0][0] not in pictures["up"]


@pytest.mark.parametrize(("dx", "dy"), WAYS)
def test_one_tap_walks_one_whole_cell(game_in, dx, dy):
    game = game_in(field(40, 40), at=MIDDLE)
    trail = walk(game, dx, dy, 1, cell_by_cell=True) + walk(game, 0, 0, 40, cell_by_cell=True)
    assert {*trail} - {MIDDLE} == {(328 + dx * n, 328 + dy * n) for n in range(1, 17)}


def test_there_is_no_turning_between_cells(game_in):
    game = game_in(["@..", "...", "..."])
    trail = walk(game, 1, 0, 3, cell_by_cell=True) + walk(game, 0, 1, 15, cell_by_cell=True)
    assert trail == [*((x, 8) for x in range(9, 25)), (24, 9), (24, 10)]


def test_a_step_to_a_blocked_cell_is_never_begun(game_in):
    assert set(walk(game_in(["@o."]), 1, 0, 20, cell_by_cell=True)) == {(8, 8)}


def test_cell_by_cell_walks_to_the_nearest_centre_first(game_in):
    trail = walk(game_in(field(3, 3), at=(27, 22)), 0, 0, 10, cell_by_cell=True)
    assert (trail[0], trail[-1]) == ((26, 23), (24, 24))


def test_leaving_cell_by_cell_stops_the_step_where_it_is(game_in):
    game = game_in(["@.."])
    walk(game, 1, 0, 5, cell_by_cell=True)
    assert set(walk(game, 0, 0, 20)) == {(13, 8)}


@pytest.mark.parametrize("view", [(320, 200), (321, 199)])
@pytest.mark.parametrize(("run", "cell_by_cell"), [*product((False, True), repeat=2)])
def test_hero_and_camera_do_not_shake_on_a_diagonal(game_in, view, run, cell_by_cell):
    game, assets = game_in(field(40, 40), at=MIDDLE), Assets()
    on_screen, cameras = set(), []
    for _ in range(60):
        game.tick(Input(1, -1, run, cell_by_cell))
        cameras.append(camera := follow(game.hero.position, view, game.area.bounds))
        x, y = hero_sprites(game, assets)[0][1]
        on_screen.add((x - camera[0], y - camera[1]))
    assert len(on_screen) == 1
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cameras)}
    assert steps == ({(1, -1), (2, -2)} if run else {(0, 0), (1, -1)})


@pytest.mark.parametrize(
    ("hero", "bounds", "camera"),
    [
        ((500, 400), (0, 0, 1000, 800), (340, 300)),
        ((5, 5), (0, 0, 1000, 800), (0, 0)),
        ((995, 795), (0, 0, 1000, 800), (680, 600)),
        ((-495, 5), (-500, 0, 1000, 800), (-500, 0)),
        ((5, 5), (0, 0, 128, 96), (-96, -52)),
        ((120, 90), (0, 0, 128, 96), (-96, -52)),
    ],
)
def test_the_camera_stays_on_a_large_map_and_centres_a_small_one(hero, bounds, camera):
    assert follow(hero, (320, 200), Rect(bounds)) == camera


def random_room(dice):
    rows = ["".join(dice.choices(".#r/o", (14, 1, 1, 1, 1), k=14)) for _ in range(14)]
    rows[6:9] = [f"{row[:6]}...{row[9:]}" for row in rows[6:9]]
    return rows


def random_inputs(dice):
    """Keys and modes change at any moment, and so in the middle of steps."""
    for _ in range(120):
        controls = Input(*dice.choice([*WAYS, (0, 0)]), dice.random() < 0.5, dice.random() < 0.5)
        yield from [controls] * dice.randint(1, 14)


@pytest.mark.parametrize("seed", range(20))
def test_no_play_puts_the_hero_in_a_wall_or_jumps_the_camera(game_in, seed):
    dice = random.Random(seed)
    rows = random_room(dice)
    game = game_in(rows, flips=dice.randrange(8) << 29)
    blocks = [
        Rect(16 * x, 16 * y, 16, 16) for x, y in product(range(14), repeat=2) if rows[y][x] == "#"
    ]

    def places():
        return *game.hero.position, *follow(game.hero.position, (64, 48), game.area.bounds)

    visited = set()
    for controls in random_inputs(dice):
        before = places()
        game.tick(controls)
        assert not game.walls.block(game.hero.box)
        assert game.area.bounds.contains(game.hero.box)
        assert game.hero.box.collidelist(blocks) == -1
        assert max(abs(a - b) for a, b in zip(before, places(), strict=True)) <= 1 + controls.run
        visited.add(game.hero.position)
    assert len(visited) > 100


def test_the_same_inputs_give_the_same_game(room):
    path = room(random_room(random.Random(1)))

    def replay(seed):
        game = Game(load_map(path))
        for controls in random_inputs(random.Random(seed)):
            game.tick(controls)
            yield game.hero.position, game.hero.facing, game.hero.stride, game.time_ms

    assert [*replay(1)] == [*replay(1)] != [*replay(2)]


@pytest.fixture
def world(tmp_path):
    write_room(tmp_path / "west.tmx", ["....", "@...", "...."])
    write_room(tmp_path / "east.tmx", ["..#.", "....", "...."])
    maps = [
        {"fileName": "west.tmx", "x": -64, "y": 0, "width": 64, "height": 48},
        {"fileName": "east.tmx", "x": 0, "y": 16, "width": 64, "height": 48},
    ]
    (tmp_path / "both.world").write_text(json.dumps({"maps": maps}))
    return load_map(tmp_path / "both.world")


@pytest.mark.parametrize(("cell_by_cell", "last"), [(False, 27), (True, 24)])
def test_the_hero_crosses_into_the_next_map_and_meets_its_wall(world, cell_by_cell, last):
    trail = walk(Game(world), 1, 0, 100, cell_by_cell=cell_by_cell)
    assert trail == [(min(x, last), 24) for x in range(-55, 45)]


def test_the_gap_between_a_worlds_maps_is_a_wall(world):
    assert walk(Game(world, (-56, 8)), 1, 0, 100)[-1] == (-5, 8)
