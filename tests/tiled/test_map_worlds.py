"""Worlds: where their maps lie, and when each is read."""

import threading
from pathlib import Path

import numpy as np
import pytest
from pygame import Rect
from tiled_files import (
    assert_same,
    chunked_layer,
    layer,
    picture,
    pixels,
    refusal,
    shot,
    tile,
    tmx,
    write,
)

import game
from game.tiled import world as world_module

PATTERN = {"regexp": r"m_(-?\d+)_(-?\d+)\.tmx", "multiplierX": 512, "multiplierY": 512}


def place(file, x, y, width=64, height=64):
    return {"fileName": file, "x": x, "y": y, "width": width, "height": height}


def world_of(*maps, **fields):
    return game.load_map(write("all.world", {"type": "world", "maps": maps} | fields))


def row_of_maps(count, listed):
    text = tmx(layer(np.ones((32, 32), int)), width=32, height=32).read_bytes()
    maps = [place(write(f"m_{n}_0.tmx", text).name, 512 * n, 0, 512, 512) for n in range(count)]
    return world_of(*maps) if listed else world_of(patterns=[PATTERN])


@pytest.fixture
def reads(monkeypatch):
    """Each map that is read, and whether that held up the main thread."""
    log, read_map = [], world_module.read_map

    def logged(path, *arguments):
        log.append((path.name, threading.current_thread() is threading.main_thread()))
        return read_map(path, *arguments)

    monkeypatch.setattr(world_module, "read_map", logged)
    return log


def finish_background_work(world):
    world._background.submit(int).result()


def test_maps_meet_with_no_seam_and_gaps_are_black():
    tmx(layer([[1]]), width=1, height=1, file="a.tmx")
    tmx(layer([[2, 0]]), width=2, height=1, backgroundcolor="#090909", file="b.tmx")
    world = world_of(place("a.tmx", -16, -5, 16, 16), place("b.tmx", 0, 0, 32, 16))
    assert world.bounds == (-16, -5, 48, 21)
    want = picture((48, 21), (tile(1), 0, 0), (np.full((16, 32, 3), 9), 16, 5), (tile(2), 16, 5))
    assert_same(shot(world, camera=(-16, -5)), want)


def test_a_pattern_places_maps_by_their_names():
    tmx(layer([[1]]), file="m_0_0.tmx")
    tmx(layer([[2]]), file="m_-1_2.tmx")
    write("m_0_0.tmx.bak", "not a map")
    world = world_of(patterns=[PATTERN | {"offsetX": 7, "offsetY": -3}])
    assert_same(shot(world, (16, 16), (7, -3)), tile(1))
    assert_same(shot(world, (16, 16), (7 - 512, 1024 - 3)), tile(2))


@pytest.mark.parametrize("listed", [True, False])
def test_a_large_world_opens_one_map_and_reads_others_when_the_camera_nears(reads, listed):
    world = row_of_maps(300, listed)
    assert reads == [("m_0_0.tmx", True)]
    assert_same(shot(world, (16, 16), (512 * 200 + 256, 0)), tile(1))
    finish_background_work(world)
    assert {name for name, _ in reads[1:]} <= {f"m_{n}_0.tmx" for n in range(198, 203)}


def test_crossing_into_the_next_map_never_waits_for_a_file(reads):
    world = row_of_maps(5, listed=True)
    scroller = game.make_scroller("true", world, (320, 200))
    for x in range(0, 2200, 20):
        assert pixels(scroller.draw((x, 0), 0)).all()  # the sheet has no black
        finish_background_work(world)
        if x == 0:
            at_start = len(reads)
    assert len(reads) == 5
    assert reads[at_start:] and not any(waited for _, waited in reads[at_start:])


def test_maps_left_far_behind_are_let_go_unless_they_were_changed():
    world = row_of_maps(30, listed=True)

    def visit(number):
        world.approach(area := Rect(512 * number + 250, 250, 1, 1))
        return world.maps_near(area)[0]

    plain, changed = visit(1), visit(2)
    changed.set_tile(changed.layers[0], 0, 0, 5)
    for number in range(3, 30):
        visit(number)
    assert visit(1) is not plain
    assert visit(2) is changed


@pytest.mark.parametrize("size", [{}, {"width": 64, "height": 64}])
def test_an_infinite_map_keeps_its_cell_0_0_at_its_place(size):
    tmx(chunked_layer({(-32, -16): [[2]], (0, 0): [[1]]}), infinite=1)
    world = world_of({"fileName": "map.tmx", "x": 100, "y": 50} | size)
    assert_same(shot(world, (16, 16), (100, 50)), tile(1))
    assert_same(shot(world, (16, 16), (100 - 512, 50 - 256)), tile(2))


def test_a_map_that_grew_since_the_world_was_saved_shows_whole():
    tmx(layer([[1]]), file="a.tmx")
    tmx(layer(np.full((1, 200), 2)), width=200, height=1, file="b.tmx")
    world = world_of(place("a.tmx", 0, 0), place("b.tmx", 64, 0))
    scroller = game.make_scroller("true", world, (16, 16))
    for x in range(64, 64 + 3200, 160):
        assert_same(pixels(scroller.draw((x, 0), 0)), tile(2))
    assert world.bounds.right == 64 + 3200


def test_a_broken_map_is_reported_when_the_camera_reaches_it():
    world = row_of_maps(12, listed=True)
    Path("m_10_0.tmx").write_text("<map")
    with pytest.raises(game.MapError, match=r"^all\.world: map m_10_0\.tmx: .*line 1"):
        shot(world, (16, 16), (5200, 0))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "the world has no maps"),
        ({"maps": [{"x": 0}]}, "map 1 of the list has no fileName"),
        ({"maps": [place("gone.tmx", 0, 0)]}, "map gone.tmx: "),
        ({"maps": [place("all.world", 0, 0)]}, "not a Tiled file"),
        ({"maps": [place("a.tmx", "left", 0)]}, "not four numbers"),
        ({"patterns": [{"regexp": "(("}]}, "not a regular expression"),
        ({"patterns": [{"regexp": r"m(\d+)"}]}, "it needs two groups"),
    ],
)
def test_a_bad_world_is_refused(fields, cause):
    message = refusal(write("all.world", fields))
    assert message.startswith("all.world: ")
    assert cause in message
