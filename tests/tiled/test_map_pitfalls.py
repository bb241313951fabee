"""Small maps that other Tiled games are known to get wrong."""

import cProfile
from pathlib import Path

import numpy as np
import pygame
import pytest
from tiled_files import (
    NOISE,
    SHEET,
    animated,
    assert_same,
    chunked_layer,
    layer,
    load,
    objects,
    only_object,
    picture,
    pixels,
    properties,
    refusal,
    shot,
    tag,
    tile,
    tileset,
    tmx,
    write,
)

import game
from game.scroll import MODES
from game.view.camera import follow


@pytest.mark.parametrize("mode", MODES)
def test_two_lone_tiles_leave_no_smear(mode):
    cells = np.zeros((8, 8), int)
    cells[1, 1], cells[2, 4] = 1, 2
    scroller = game.make_scroller(mode, load(layer(cells), width=8, height=8), (64, 48))
    for step in (*range(-20, 70), *range(70, -20, -7)):
        x, y = step, step // 2
        want = picture((64, 48), (tile(1), 16 - x, 16 - y), (tile(2), 64 - x, 32 - y))
        assert_same(pixels(scroller.draw((x, y), 0)), want)


def test_a_frame_with_clear_pixels_replaces_the_last():
    sheet = pygame.Surface((32, 16), pygame.SRCALPHA)
    sheet.fill("red", (0, 0, 8, 16))
    sheet.fill("blue", (24, 0, 8, 16))
    pygame.image.save(sheet, "halves.png")
    tiles = tileset(animated(0, (0, 100), (1, 100)), source="halves.png")
    scroller = game.make_scroller("true", load(layer([[1]]), tilesets=tiles), (16, 16))
    for time_ms, x in ((50, 0), (150, 16), (250, 0)):
        assert_same(pixels(scroller.draw((0, 0), time_ms)), pixels(sheet)[:, x : x + 16])


@pytest.mark.parametrize(
    ("durations", "shown"),
    [
        ((100, 50, 300, 20), {0: 1, 99: 1, 101: 3, 151: 4, 449: 4, 451: 8, 471: 1, 47_120: 3}),
        ((100, 50, 0, 20), {0: 1, 101: 3, 151: 4, 171: 4, 10**9: 4}),
        ((0, 0, 0, 0), {0: 1, 5000: 1}),
    ],
)
def test_frames_play_by_their_own_durations_and_zero_holds(durations, shown):
    tiles = tileset(animated(0, *zip((1, 3, 4, 8), durations, strict=True)))
    scroller = game.make_scroller("true", load(layer([[1]]), tilesets=tiles), (16, 16))
    for time_ms, tile_id in shown.items():
        assert_same(pixels(scroller.draw((0, 0), time_ms)), tile(tile_id + 1))


def test_animated_tiles_add_no_work_for_each_cell_of_a_large_map():
    def calls_to_first_frame(side, kinds):
        tiles = tileset(*(animated(n, (n, 100), (n + 1, 100 + n)) for n in range(kinds)))
        cells = np.tile(np.arange(256).reshape(16, 16) % 20 + 1, (side // 16, side // 16))
        path = tmx(layer(cells, encoding="zlib"), tilesets=tiles, width=side, height=side)
        with cProfile.Profile() as profile:
            shot(game.load_map(path), (320, 200))
        return sum(entry.callcount for entry in profile.getstats())

    small, large = (
        calls_to_first_frame(side, 20) - calls_to_first_frame(side, 0) for side in (64, 512)
    )
    assert large < 1.2 * small


def test_a_tall_tile_stands_on_its_cell_and_shows_while_that_is_off_screen():
    tilemap = load(layer([[0, 0], [0, 0], [0, 1]]), tilesets=tileset(tileheight=32))
    assert_same(shot(tilemap), picture((64, 64), (NOISE[:32, :16], 16, 16)))
    assert_same(shot(tilemap, (32, 20)), picture((32, 20), (NOISE[:32, :16], 16, 16)))


def test_a_tile_object_turns_clockwise_round_its_bottom_left_corner():
    tilemap = load(objects(tag("object", gid=3, x=20, y=30, width=16, height=16, rotation=90)))
    assert_same(shot(tilemap), picture((64, 64), (np.rot90(tile(3), -1), 20, 30)))


@pytest.mark.parametrize(("order", "step"), [("topdown", -1), ("index", 1)])
def test_overlapping_trees_follow_the_draw_order(order, step):
    trees = tag("object", gid=1, x=10, y=40), tag("object", gid=2, x=14, y=32)
    want = picture((64, 64), *[(tile(1), 10, 24), (tile(2), 14, 16)][::step])
    assert_same(shot(load(objects(*trees, draworder=order))), want)


def test_a_layer_deep_in_a_hidden_group_is_hidden():
    hidden = tag("group", tag("group", layer([[2, 2]], visible=1)), visible=0)
    assert_same(shot(load(layer([[1, 0]]), hidden)), picture((64, 64), (tile(1), 0, 0)))


def test_an_object_has_its_templates_size_class_and_properties():
    write(
        "door.tx",
        tag("template", tag("object", properties(to="inn"), type="door", width=9, height=7)),
    )
    item = only_object(load(objects(tag("object", template="door.tx", x=1, y=2))))
    assert (item.x, item.y, item.width, item.height) == (1, 2, 9, 7)
    assert (item.type, item.properties) == ("door", {"to": "inn"})


def test_a_default_that_the_map_does_not_store_comes_from_the_project():
    members = [{"name": "gold", "type": "int", "value": 10}]
    chest = {"name": "chest", "type": "class", "members": members}
    write("game.tiled-project", {"propertyTypes": [chest]})
    assert only_object(load(objects(tag("object", type="chest")))).properties == {"gold": 10}


def test_a_tileset_moved_without_its_picture_names_map_tileset_and_path():
    write("moved/sheet.tsx", Path("sheet.tsx").read_bytes())
    message = refusal(tmx(tilesets=tag("tileset", firstgid=1, source="moved/sheet.tsx")))
    folder = Path("moved")
    assert message.startswith(
        f"map.tmx: tileset {folder / 'sheet.tsx'}: picture {folder / 'sheet.png'}: "
    )


def test_a_cropped_picture_is_found_on_loading_and_not_on_walking_there():
    pygame.image.save(SHEET.subsurface(0, 0, 128, 40), "sheet.png")
    cells = np.ones((100, 100), int)
    cells[98, 99] = 17
    assert "cell 99,98: no tileset has a tile with id 17" in refusal(tmx(layer(cells)))


def test_a_small_room_is_centred_wherever_the_hero_stands():
    room = load(layer(np.ones((6, 8), int)), width=8, height=6)
    assert {follow(hero, (320, 200), room.bounds) for hero in ((5, 5), (120, 90))} == {(-96, -52)}


def test_a_camera_that_moves_by_fractions_past_the_origin_leaves_no_gaps():
    tilemap = load(chunked_layer({(-4, -4): np.ones((8, 8), int)}), infinite=1)
    scroller = game.make_scroller("true", tilemap, (40, 40))
    for at in np.arange(-20, 20, 0.3):
        assert pixels(scroller.draw((at, -at), 0)).all()  # the sheet has no black
