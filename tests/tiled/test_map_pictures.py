"""Pictures: against tmxrasterizer's, and by Tiled's manual where tmxrasterizer 1.8 can't say."""

from pathlib import Path

import numpy as np
import pygame
import pytest
from tiled_files import (
    NOISE,
    SHEET,
    assert_same,
    layer,
    load,
    objects,
    picture,
    pixels,
    shot,
    tag,
    tile,
    tileset,
)

import game

MIXED = Path(__file__).parent / "mixed"


@pytest.mark.parametrize("number", range(1, 9))
def test_random_mixes_of_features_match_tmxrasterizer(number):
    """Each picture is from `tmxrasterizer --no-smoothing --advance-animations TIME`."""
    tilemap = game.load_map(MIXED / f"{number}.tmx")
    drawn = pygame.image.load(MIXED / f"{number}.png")
    want = pygame.Surface(drawn.size)
    want.blit(drawn)
    left, top, time_ms = (tilemap.properties[name] for name in ("left", "top", "time"))
    assert_same(shot(tilemap, want.size, (left, top), time_ms), pixels(want), tolerance=4)


def test_a_collection_tile_shows_only_its_sub_rectangle():
    part = tag("tile", tag("image", source="sheet.png"), id=4, x=5, y=9, width=20, height=11)
    item = objects(tag("object", gid=5, x=30, y=50))
    tilemap = load(layer([[5]]), item, tilesets=tileset(part, source=None))
    want = NOISE[9:20, 5:25]
    assert_same(shot(tilemap), picture((64, 64), (want, 0, 5), (want, 30, 39)))


def test_render_size_grid_scales_a_tile_to_its_cell():
    pygame.image.save(pygame.transform.scale_by(SHEET, 2), "large.png")
    tiles = tileset(source="large.png", tilewidth=32, tileheight=32, tilerendersize="grid")
    want = picture((64, 64), (tile(3), 16, 0), (tile(10), 0, 16))
    assert_same(shot(load(layer([[0, 3], [10, 0]]), tilesets=tiles)), want)


@pytest.mark.parametrize(
    ("fill", "across", "x"), [("stretch", 4, 0), ("preserve-aspect-fit", 2, 4)]
)
def test_fill_mode_stretches_or_centres(fill, across, x):
    tiles = tileset(tilewidth=4, tileheight=8, tilerendersize="grid", fillmode=fill)
    want = picture((64, 64), (NOISE[:8, :4].repeat(2, 0).repeat(across, 1), x, 0))
    assert_same(shot(load(layer([[1]]), tilesets=tiles)), want)


def test_render_size_grid_scales_the_tile_offset_too():
    tiles = tileset(tag("tileoffset", x=9, y=0), tilewidth=4, tileheight=4, tilerendersize="grid")
    tilemap = load(layer([[1]]), tilesets=tiles)
    assert_same(shot(tilemap, (16, 16), (36, 0)), NOISE[:4, :4].repeat(4, 0).repeat(4, 1))
    assert tilemap.overhang() == 36


@pytest.mark.parametrize("origin", [(0, 0), (40, -24)])
@pytest.mark.parametrize("in_front", [False, True])
def test_parallax_counts_from_the_origin_to_the_centre_of_the_view(origin, in_front):
    far = tag("group", layer([[2]], parallaxy=0.5), parallaxx=0.5, parallaxy=0.5)
    layers = (layer([[1]]), far) if in_front else (far, layer([[1]]))
    tilemap = load(*layers, parallaxoriginx=origin[0], parallaxoriginy=origin[1])
    for right, down in ((0, 0), (10, 8), (-30, 24)):
        x, y = 64 - origin[0], 64 - origin[1]  # where cell 0,0 is with the origin at the centre
        placed = [(tile(2), x - right // 2, y - down // 4), (tile(1), x - right, y - down)]
        want = picture((128, 128), *placed[:: -1 if in_front else 1])
        assert_same(shot(tilemap, (128, 128), (right - x, down - y)), want)


# (0.2, 0.4, 0.8) under (0.6, 0.2, 0.8), by the formulas of the W3C's Compositing and Blending.
BLENDS = {
    "normal": (0.6, 0.2, 0.8),
    "add": (0.8, 0.6, 1),
    "multiply": (0.12, 0.08, 0.64),
    "screen": (0.68, 0.52, 0.96),
    "overlay": (0.24, 0.16, 0.92),
    "darken": (0.2, 0.2, 0.8),
    "lighten": (0.6, 0.4, 0.8),
    "color-dodge": (0.5, 0.5, 1),
    "color-burn": (0, 0, 0.75),
    "hard-light": (0.36, 0.16, 0.92),
    "soft-light": (0.25, 0.256, 0.857),
    "difference": (0.4, 0.2, 0),
    "exclusion": (0.56, 0.44, 0.32),
}


@pytest.mark.parametrize("mode", BLENDS)
def test_a_blend_mode_mixes_with_what_lies_beneath(mode):
    sheet = pygame.Surface((32, 16))
    sheet.fill((51, 102, 204))
    sheet.fill((153, 51, 204), (16, 0, 16, 16))
    pygame.image.save(sheet, "sheet.png")
    frame = shot(load(layer([[1, 1]]), layer([[2, 0]], mode=mode)))
    assert frame[8, 8] == pytest.approx(np.multiply(BLENDS[mode], 255), abs=1.5)
    assert tuple(frame[8, 24]) == (51, 102, 204)


def test_a_group_hands_down_its_blend_mode_and_opacity_weakens_it():
    tilemap = load(layer([[1]]), tag("group", layer([[2]], opacity=0.5), mode="multiply"))
    assert_same(shot(tilemap, (16, 16)), tile(1) * (0.5 + tile(2) / 510), tolerance=2)


def test_an_objects_opacity_multiplies_its_layers():
    item = objects(tag("object", gid=2, x=0, y=16, opacity=0.4), opacity=0.5)
    frame = shot(load(layer([[1]]), item), (16, 16))
    assert_same(frame, 0.8 * tile(1) + 0.2 * tile(2), tolerance=2)


@pytest.mark.parametrize("degrees", [15, 45, 200.5, -70])
def test_free_rotation_is_clockwise_round_the_anchor(degrees):
    tiles = tileset(tilewidth=2, tileheight=1)
    item = tag("object", gid=1, x=50, y=50, width=40, height=10, rotation=degrees)
    frame = shot(load(objects(item), tilesets=tiles), (100, 100))
    for source, centre in zip(NOISE[0], (10 - 5j, 30 - 5j), strict=False):
        rows, columns = (frame == source).all(axis=2).nonzero()
        want = 50 + 50j + centre * np.exp(1j * np.radians(degrees))
        assert complex(columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(want, abs=0.5)
        assert len(rows) == pytest.approx(200, abs=12)


def ink(content="Mind the gap", size=(140, 60), **attributes):
    """The rectangle that a red text covers, when its box is at 20,20."""
    text = tag("text", content, color="#ff0000", **attributes)
    item = tag("object", text, x=20, y=20, width=size[0], height=size[1])
    frame = shot(load(objects(item)), (200, 120))
    assert not frame[..., 1:].any()
    rows, columns = frame[..., 0].nonzero()
    return pygame.Rect(columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1)


@pytest.mark.parametrize(
    ("across", "down", "point"),
    [
        ("left", "top", "topleft"),
        ("center", "center", "center"),
        ("right", "bottom", "bottomright"),
    ],
)
def test_text_is_aligned_in_its_box(across, down, point):
    want = getattr(pygame.Rect(20, 20, 140, 60), point)
    assert getattr(ink(halign=across, valign=down), point) == pytest.approx(want, abs=5)


def test_text_wraps_only_when_asked_and_never_leaves_its_box():
    wrapped, clipped = ink(size=(50, 60), wrap=1), ink(size=(50, 60))
    assert wrapped.height > 2 * clipped.height
    assert pygame.Rect(20, 20, 50, 60).contains(wrapped.union(clipped))


def test_text_grows_with_its_pixel_size():
    assert ink("Mind", pixelsize=32).width == pytest.approx(2 * ink("Mind").width, abs=4)


def test_shape_objects_are_not_drawn():
    shapes = "", tag("ellipse"), tag("point"), tag("polygon", points="0,0 9,0 9,9")
    items = (tag("object", shape, x=5, y=5, width=20, height=20) for shape in shapes)
    assert not shot(load(objects(*items))).any()
