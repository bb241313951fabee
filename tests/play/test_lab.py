"""The split view, the meters and the x-ray."""

import numpy as np
import pygame
import pytest
from rooms import Player, count, field, objects, pixels

from game.lab import xray
from game.lab.difference import MARK, marked
from game.lab.meters import figures
from game.rules.forms import CLASSES
from game.scroll import MODES
from game.view import font

MARKED = tuple(MARK.to_bytes(3))
LEFT, RIGHT = (0, 200, 636, 400), (644, 200, 636, 400)  # inside a 1280x800 window's two pictures


@pytest.fixture
def said(monkeypatch):
    """Every line of text that has been drawn."""
    lines, render = [], font.render
    monkeypatch.setattr(font, "render", lambda text, *how: lines.append(text) or render(text, *how))
    return lines


@pytest.fixture
def land(room):
    return room(field(80, 64))


def modes(player):
    return [side.mode for side in player.bench.sides]


def test_the_split_view_starts_with_true_and_fake_and_labels_them(land, said):
    player = Player(land)
    player.press("F2")
    player.look()
    assert modes(player) == said[:2] == ["true", "fake"]
    player.press("R", "4")
    assert modes(player) == ["sections", "regions"]
    player.press("F2")
    assert modes(player) == ["sections"]


def test_the_split_view_sets_true_beside_fake(land):
    player = Player(land, "fake")
    player.press("F2")
    assert modes(player) == ["fake", "true"]


def test_both_sides_show_the_same_hero_and_camera(land):
    player = Player(land)
    player.press("F2")
    before = pixels(player.look().subsurface(LEFT))
    player.hold("RIGHT", "DOWN")
    window = player.watch(10)
    left, right = (pixels(window.subsurface(x + 4, 200, 632, 400)) for x in (0, 640))
    assert left == right
    assert pixels(window.subsurface(LEFT)) != before


def test_marks_light_exactly_the_pixels_that_differ():
    one = pygame.Surface((4, 3), 0, 32)
    one.fill((100, 50, 20))
    other = one.copy()
    other.set_at((1, 2), (100, 50, 21))
    picture, number = marked(one, other)
    assert number == 1
    assert picture.get_at((1, 2))[:3] == MARKED
    assert count(picture, (50, 25, 10)) == 11
    assert count(one, (100, 50, 20)) == 12


def test_marks_show_frozen_water_in_fake_and_nothing_in_the_other_modes(room, said):
    player = Player(room([".....", "~~...", "....@"]))
    player.press("M")
    player.look()
    player.wait(6)  # to the water's second frame
    assert count(player.look().subsurface(RIGHT), MARKED) == 512 * 2 * 2
    assert "512 pixels differ" in said
    for _ in ("regions", "sections"):
        player.press("R")
        player.look()
        player.wait(6)
        said.clear()
        assert count(player.look(), MARKED) == 0
        assert "0 pixels differ" in said


def readout(player):
    return {name: values for name, *values in figures(player.bench.sides[0].probe, 60)}


def test_the_meters_show_what_the_scroller_counted(land, said):
    player = Player(land, "regions", view=(256, 192), at=(256, 256))
    player.look()
    assert "tiles drawn" not in said
    player.press("F3")
    player.look()
    assert {"60 frames/s", "tiles drawn", "1,024"} <= set(said)
    player.watch(3)
    assert readout(player)["tiles drawn"] == ["0", "256"]  # four regions of 256, in four frames
    assert readout(player)["pixels copied"][0] == f"{256 * 192:,}"
    assert readout(player)["pictures, KB"][0] == f"{(512 * 512 + 256 * 192) * 4 // 1024:,}"


def test_a_pause_holds_the_last_frames_figures(land):
    player = Player(land, "fake", at=(328, 328))
    player.hold("RIGHT")
    player.watch(3)
    moving = readout(player)
    player.press("P")
    player.watch(3)
    assert readout(player) == moving


def x_ray(path, mode, **options):
    player = Player(path, mode, **options)
    player.press("F4")
    return player


def pink(player):
    """How many of the x-ray's pixels are mostly the colour of a flash."""
    half = player.window.subsurface(player.window.width // 2, 0, player.window.width // 2, 700)
    distance = abs(pygame.surfarray.array3d(half).astype(np.int16) - xray.FLASH).max(axis=2)
    return int((distance < 52).sum())


@pytest.mark.parametrize("mode", MODES)
def test_each_x_ray_shows_the_map_and_explains_itself(land, said, mode):
    player = x_ray(land, mode)
    player.watch(2)
    assert xray.CAPTIONS[mode] in " ".join(said)
    assert len(np.unique(pygame.surfarray.array2d(player.window.subsurface(RIGHT)))) > 8
    assert count(player.window.subsurface(644, 100, 636, 380), font.GOLD) > 300  # the outline


def test_the_x_ray_of_true_gives_the_first_cell_and_its_offset(land, said):
    x_ray(land, "true", at=(160 + 37, 100 + 25)).look()
    assert "21×14 cells from cell 2,1, drawn at -5,-9" in said


def test_the_x_ray_of_fake_flashes_the_fresh_strip(land, said):
    player = x_ray(land, "fake", at=(328, 328))
    player.watch(xray.FLASH_FRAMES + 1)
    assert pink(player) == 0
    player.hold("LSHIFT", "RIGHT")
    player.watch(2)
    assert "shifted ← by -2,0" in said
    assert 0 < pink(player) <= 4 * 200 * 1.5**2


def test_the_x_ray_of_regions_numbers_the_blocks_and_flashes_a_new_one(land, said):
    player = x_ray(land, "regions", view=(256, 192), at=(3 * 256 + 128, 2 * 256 + 128))
    player.watch(xray.FLASH_FRAMES + 1)
    assert {"region 1: block 14", "region 0: empty"} <= set(said)
    assert pink(player) == 0
    player.press("LEFT")
    player.watch(1)
    assert {"region 0: block 13", "512×512 ring, read from 255,32"} <= set(said)
    assert 0.8 * 256**2 < pink(player) <= 256**2


@pytest.mark.parametrize(
    ("at", "options", "expected"),
    [
        ((480, 300), {}, "1 rectangle copied, 1 section kept"),
        ((481, 300), {}, "2 rectangles copied, 2 sections kept"),
        ((481, 299), {}, "4 rectangles copied, 4 sections kept"),
        ((480, 300), {"section_size": (80, 100)}, "8 rectangles copied, 8 sections kept"),
    ],
)
def test_the_x_ray_of_sections_counts_the_rectangles(land, said, at, options, expected):
    x_ray(land, "sections", at=at, **options).look()
    assert expected in said


@pytest.mark.parametrize("mode", ["regions", "sections"])
def test_animated_cells_flash_when_they_are_written(room, mode):
    def tinted(symbol):
        """Whether something fades between two ticks at which the map looks the same."""
        player = Player(room(field(30, 30, symbol)), mode, window=(640, 400))
        player.watch(11)
        player.press("F4")
        player.watch(1)
        before = pixels(player.watch(1))
        player.watch(1)
        return pixels(player.window) != before

    assert tinted("~")
    assert not tinted("x")


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("window", [(1, 1), (90, 300), (333, 217), (1280, 800)])
def test_the_lab_leaves_no_trace_at_any_window_size(land, mode, window):
    player = Player(land, mode, window=window)
    player.wait(300)
    plain = pixels(player.look())
    player.press("M", "F3", "F4", "F1")
    player.watch(2)
    player.press("F2", "F3", "F4", "F1")
    assert pixels(player.look()) == plain


def test_the_font_has_every_character_of_the_captions():
    unknown = pixels(font.render("?", 1))
    text = "".join(xray.CAPTIONS.values()) + "←→↑↓×µ"
    assert [letter for letter in set(text) if pixels(font.render(letter, 1)) == unknown] == []


def test_the_debug_overlay_shows_walls_triggers_and_the_heros_cell(room):
    zone = '<object id="7" type="trigger" x="48" y="0" width="16" height="16"/>'
    player = Player(room(["@.#.", "...."], objects(zone)), window=(320, 200))
    wall, pink = player.look().get_at((170, 92)), pygame.Color(CLASSES["trigger"].colour)[:3]
    floor, before = player.window.get_at((170, 108)), pixels(player.window)
    player.press("F6")
    shown = player.look()
    assert (shown.get_at((170, 92)).r > wall.r, shown.get_at((170, 108))) == (True, floor)
    assert (shown.get_at((176, 99))[:3], shown.get_at((128, 99))[:3]) == (pink, font.GOLD)
    assert count(shown, pink) > 60  # more than its outline: the class and the id
    player.press("F6")
    assert pixels(player.look()) == before
