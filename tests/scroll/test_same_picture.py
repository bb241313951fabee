"""Whatever a technique keeps between frames, the picture is the plain loop's."""

import numpy as np
import pytest
from random_maps import (
    ALL,
    camera_path,
    plain_map,
    rich_map,
    rich_world,
    sprite_images,
    sprites_near,
    worst_difference,
    write_tileset,
)

import game
from game.lab.bench import stages
from game.lab.bench.plain import PlainLoop
from game.scroll import MODES, atlas, stacks
from game.tiled import TileLayer


def random_view(random):
    return tuple(random.integers(1, (200, 150)).tolist())


def change_a_cell(random, area, camera):
    for tilemap in area.maps_near(area.bounds):
        layers = [layer for layer in tilemap.layers if isinstance(layer, TileLayer)]
        cell = (np.subtract(camera, tilemap.origin) + random.integers(0, 60, 2)) // area.tile_size
        layer = layers[random.integers(len(layers))]
        tilemap.set_tile(layer, *cell.tolist(), int(random.choice([0, *ALL])))


@pytest.mark.parametrize("seed", range(24))
def test_true_equals_one_blit_a_tile(tmp_path, seed):
    random = np.random.default_rng(seed)
    tilemap, view = game.load_map(plain_map(tmp_path, random)), random_view(random)
    scroller, plain = game.make_scroller("true", tilemap, view), PlainLoop(tilemap, view)
    images = sprite_images(random)
    for camera, time_ms in camera_path(random, tilemap.bounds, 40):
        if random.random() < 0.1:
            change_a_cell(random, tilemap, camera)
        sprites = sprites_near(random, images, camera, view)
        frame = scroller.draw(camera, time_ms, sprites)
        assert frame.size == view
        assert worst_difference(frame, plain.draw(camera, time_ms, sprites)) == 0


@pytest.mark.parametrize("mode", MODES)
def test_a_view_of_many_thousand_different_cells(tmp_path, mode):
    stages.write_tileset(tmp_path)
    tilemap = game.load_map(stages.write_map(tmp_path / "noise.tmx", stages.noise(80)))
    scroller, plain = (
        game.make_scroller(mode, tilemap, (1280, 1280)),
        PlainLoop(tilemap, (1280, 1280)),
    )
    assert worst_difference(scroller.draw((0, 0), 0), plain.draw((0, 0), 0)) == 0


def drive_all_four(random, area, frames, budget=atlas.BUDGET_BYTES):
    """`fake` is driven with the clock held still, and every mode's frame is scribbled on."""
    view, images = random_view(random), sprite_images(random)
    scrollers = {mode: game.make_scroller(mode, area, view, budget) for mode in MODES}
    small = {"section_size": tuple(random.integers(20, 120, 2).tolist()), "budget": 100_000}
    scrollers["small sections"] = game.make_scroller("sections", area, view, budget, **small)
    true, held = scrollers.pop("true"), game.make_scroller("true", area, view)
    for number, (camera, time_ms) in enumerate(camera_path(random, area.bounds, frames)):
        if random.random() < 0.2:
            change_a_cell(random, area, camera)
        sprites = sprites_near(random, images, camera, view)
        moving, still = true.draw(camera, time_ms, sprites), held.draw(camera, 130, sprites)
        for name, scroller in scrollers.items():
            for _ in range(number % 4 * 5):  # work done early, and often left half done
                scroller.prepare(np.add(camera, 40 * (number % 7)))
            frame = scroller.draw(camera, 130 if name == "fake" else time_ms, sprites)
            assert worst_difference(frame, still if name == "fake" else moving) == 0, (name, number)
            frame.fill("red")
        if number == frames - 1:
            fresh = game.make_scroller("true", area, view).draw(camera, time_ms, sprites)
            assert worst_difference(moving, fresh) == 0
        moving.fill("blue")
    return true


@pytest.mark.parametrize("seed", range(8))
def test_all_modes_agree_on_plain_maps(tmp_path, seed):
    random = np.random.default_rng(100 + seed)
    drive_all_four(random, game.load_map(plain_map(tmp_path, random)), 40)


@pytest.mark.parametrize("seed", range(10))
def test_all_modes_agree_with_parallax_objects_and_blending(tmp_path, seed):
    random = np.random.default_rng(200 + seed)
    tileset = write_tileset(tmp_path, random, (16, 16))
    path = rich_map(tmp_path / "rich.tmj", random, tileset, (24, 20))
    drive_all_four(random, game.load_map(path), 25)


@pytest.mark.parametrize("seed", range(4))
def test_all_modes_agree_in_worlds(tmp_path, seed):
    random = np.random.default_rng(300 + seed)
    drive_all_four(random, game.load_map(rich_world(tmp_path, random)), 20)


@pytest.mark.parametrize("seed", range(4))
def test_all_modes_agree_while_memory_runs_out(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(atlas, "VIEWS_OVER_BUDGET", 0)
    monkeypatch.setattr(stacks, "KEPT_CHUNKS", 2)
    random = np.random.default_rng(400 + seed)
    true = drive_all_four(random, game.load_map(plain_map(tmp_path, random)), 30, 60_000)
    assert true.technique.atlas.generation > 1


@pytest.mark.parametrize("seed", range(6))
def test_a_scroller_that_replaces_another_draws_as_a_fresh_one(tmp_path, seed):
    random = np.random.default_rng(500 + seed)
    area, view = game.load_map(rich_world(tmp_path, random)), random_view(random)
    scroller = None
    for camera, time_ms in camera_path(random, area.bounds, 12):
        mode, old = str(random.choice(MODES)), scroller
        scroller = game.make_scroller(mode, area, view, replaces=old)
        assert not old or scroller.technique.atlas is old.technique.atlas
        del old
        change_a_cell(random, area, camera)
        fresh = game.make_scroller("true", area, view).draw(camera, time_ms)
        assert worst_difference(scroller.draw(camera, time_ms), fresh) == 0


@pytest.mark.parametrize("mode", MODES)
def test_preparing_comes_to_an_end_and_spares_the_next_frames_the_work(tmp_path, mode):
    stages.write_tileset(tmp_path)
    tilemap = game.load_map(stages.write_map(tmp_path / "noise.tmx", stages.noise(80)))
    scroller = game.make_scroller(mode, tilemap, (320, 200))
    scroller.draw((180, 100), 0)
    assert 0 < sum(scroller.prepare((180, 100)) for _ in range(1000)) < 1000
    known = len(scroller.technique.atlas.stacks)
    scroller.draw((240, 100), 0)
    assert len(scroller.technique.atlas.stacks) == known
