"""Each technique really works in the way that it is named for."""

import numpy as np
import pygame
import pytest
from pygame import Rect
from random_maps import (
    OPAQUE,
    colours,
    picture,
    tile_layer,
    worst_difference,
    write_map,
    write_tileset,
)

import game
from game.scroll import MODES


@pytest.fixture
def tileset(tmp_path):
    return write_tileset(tmp_path, np.random.default_rng(0), (16, 16))


def filled(folder, tileset, size, gid):
    layers = [tile_layer("Ground", np.full(size[::-1], gid))]
    return game.load_map(write_map(folder / f"{gid}.tmj", tileset, size, layers))


def animate(tileset, tile, frames, delay_ms):
    steps = [{"tileid": tile - 1 + n, "duration": delay_ms} for n in range(frames)]
    return tileset | {"tiles": [{"id": tile - 1, "animation": steps}]}


@pytest.mark.parametrize("mode", ["true", "regions", "sections"])
@pytest.mark.parametrize("seed", range(5))
def test_animation_is_the_classic_formula(tmp_path, tileset, mode, seed):
    random = np.random.default_rng(seed)
    tile, frames, delay = random.integers((1, 2, 1), (4, 6, 9)).tolist()
    tilemap = filled(tmp_path, animate(tileset, tile, frames, delay * 20), (1, 1), tile)
    scroller = game.make_scroller(mode, tilemap, (16, 16))
    sheet = pygame.image.load(tmp_path / "tiles.png")
    for frame in [*range(60), *random.integers(0, 10**7, 20).tolist()]:
        shown = tile + (frame // delay) % frames
        expected = sheet.subsurface((shown - 1) * 16, 0, 16, 16)
        assert worst_difference(scroller.draw((0, 0), frame * 20), expected) == 0


def test_true_draws_every_cell_on_every_frame(tmp_path, tileset):
    scroller = game.make_scroller("true", filled(tmp_path, tileset, (40, 40), 1), (320, 200))
    for _ in range(3):
        scroller.draw((5, 13), 0)
    assert scroller.meter.tiles == 3 * 21 * 14
    assert scroller.meter.pixels == 3 * 336 * 200


def test_fake_draws_only_the_exposed_strip_and_freezes_the_rest(tmp_path, tileset):
    water = filled(tmp_path, animate(tileset, 1, 2, 100), (40, 40), 1)
    fake, true = (game.make_scroller(mode, water, (64, 48)) for mode in ("fake", "true"))
    fake.draw((0, 0), 0)
    tiles = fake.meter.tiles
    frame = colours(fake.draw((3, 0), 100))
    assert fake.technique.written == [Rect(64, 0, 3, 48)]
    assert fake.meter.tiles - tiles == 3
    assert (frame[:61] == colours(true.draw((3, 0), 0))[:61]).all()
    assert (frame[61:] == colours(true.draw((3, 0), 100))[61:]).all()
    assert (frame[61:] != colours(true.draw((3, 0), 0))[61:]).any()


def test_fake_stays_frozen_beside_a_changed_cell(tmp_path, tileset):
    water = filled(tmp_path, animate(tileset, 1, 2, 100), (4, 4), 1)
    fake, true = (game.make_scroller(mode, water, (64, 48)) for mode in ("fake", "true"))
    fake.draw((0, 0), 0)
    water.set_tile(water.layer("Ground"), 1, 1, 5)
    assert worst_difference(fake.draw((0, 0), 100), true.draw((0, 0), 0)) == 0


def test_the_ds_block_to_region_table(tmp_path, tileset):
    world = filled(tmp_path, tileset, (80, 64), 1)  # 1280x1024: 5x4 blocks
    scroller = game.make_scroller("regions", world, (256, 192))
    ring, table = scroller.technique, []
    for block in range(20):
        position = block % 5, block // 5
        scroller.draw((256 * position[0], 256 * position[1]), 0)
        table += [region for region, (held, _) in ring.held.items() if held == position]
    assert table == [0, 1, 0, 1, 0, 2, 3, 2, 3, 2] * 2
    assert (table[14 - 1], table[7 - 1]) == (1, 3)
    assert ring.ring.size == (512, 512)


def test_regions_writes_a_whole_block_once_as_it_comes_into_view(tmp_path, tileset):
    scroller = game.make_scroller("regions", filled(tmp_path, tileset, (80, 64), 1), (256, 192))
    scroller.draw((256, 256), 0)
    memory, written = scroller.held_bytes, []
    for step in range(1, 40):
        scroller.draw((256 - 3 * step, 256 - 3 * step), 0)
        written += scroller.technique.written
    assert sorted(map(tuple, written)) == [(0, 0, 256, 256), (0, 256, 256, 256), (256, 0, 256, 256)]
    assert scroller.held_bytes == memory


@pytest.mark.parametrize(
    ("x", "expected"),
    [
        (0, [(0, 0, 640)]),
        (1, [(0, 1, 639), (1, 0, 1)]),
        (639, [(0, 639, 1), (1, 0, 639)]),
        (640, [(1, 0, 640)]),
        (641, [(1, 1, 639), (2, 0, 1)]),
        (1279, [(1, 639, 1), (2, 0, 639)]),
        (1280, [(2, 0, 640)]),
    ],
)
def test_three_sections_of_a_panorama(tmp_path, tileset, x, expected):
    panorama = picture(np.random.default_rng(1), (1920, 480), OPAQUE)
    pygame.image.save(panorama, tmp_path / "sea.bmp")
    layers = [{"type": "imagelayer", "image": "sea.bmp"}]
    tilemap = game.load_map(write_map(tmp_path / "sea.tmj", tileset, (120, 30), layers))
    scroller = game.make_scroller("sections", tilemap, (640, 480))
    assert worst_difference(scroller.draw((x, 0), 0), panorama.subsurface(x, 0, 640, 480)) == 0
    assert scroller.technique.rectangles(x, 0) == [
        ((section, 0), Rect(left, 0, width, 480)) for section, left, width in expected
    ]


def test_sections_drops_the_least_recently_used(tmp_path, tileset):
    tilemap = filled(tmp_path, tileset, (40, 4), 1)
    scroller = game.make_scroller("sections", tilemap, (64, 64), budget=3 * 4 * 64 * 64)
    for section in (0, 1, 2, 0, 3):
        scroller.draw((64 * section, 0), 0)
    assert list(scroller.technique.kept) == [(2, 0), (0, 0), (3, 0)]
    scroller.draw((10, 10), 0)
    assert len(scroller.technique.rectangles(10, 10)) == 4


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("feet", "hero_shows"), [(47, False), (49, True)])
def test_a_sprite_passes_behind_a_tile_object(tmp_path, tileset, mode, feet, hero_shows):
    tree = {"id": 1, "gid": 2, "x": 16, "y": 48, "width": 16, "height": 48}
    layers = [
        tile_layer("Ground", np.full((4, 4), 1)),
        {"type": "objectgroup", "draworder": "topdown", "objects": [tree]},
    ]
    tilemap = game.load_map(write_map(tmp_path / "wood.tmj", tileset, (4, 4), layers))
    hero = pygame.Surface((16, 24))
    hero.fill("red")
    frame = game.make_scroller(mode, tilemap, (64, 64)).draw((0, 0), 0, [(hero, (8, feet - 24))])
    red = (colours(frame) == (255, 0, 0)).all(axis=2)
    assert red[8:16].sum() == 8 * 24
    assert red[16:24].sum() == 8 * 24 * hero_shows


def test_an_unknown_mode_or_an_impossible_view_is_refused(tmp_path, tileset):
    tilemap = filled(tmp_path, tileset, (1, 1), 1)
    with pytest.raises(ValueError, match="true, fake, regions, sections"):
        game.make_scroller("smooth", tilemap, (320, 200))
    with pytest.raises(ValueError, match="0x200"):
        game.make_scroller("true", tilemap, (0, 200))


def test_a_background_ends_with_its_map_even_off_the_grid(tmp_path, tileset):
    write_map(tmp_path / "red.tmj", tileset, (2, 1), [], backgroundcolor="#ff0000")
    (tmp_path / "one.world").write_text('{"maps": [{"fileName": "red.tmj", "x": 5, "y": 7}]}')
    frame = game.make_scroller("true", game.load_map(tmp_path / "one.world"), (64, 48))
    expected = pygame.Surface((64, 48))
    expected.fill("red", (5, 7, 32, 16))
    assert worst_difference(frame.draw((0, 0), 0), expected) == 0
