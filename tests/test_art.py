"""The committed art matches its sources, and fits together."""

import itertools
import json
import shutil
import string
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from assets.bake.build import bake, build
from assets.bake.errors import SourceError
from assets.bake.files import is_current, read_pixels
from assets.bake.palette import read_palette

ASSETS = Path(__file__).resolve().parents[1] / "assets"
SOURCE = ASSETS / "source"
TERRAIN_SETS = [p for p in sorted(ASSETS.rglob("*.tsx")) if b"<wangset" in p.read_bytes()]


@pytest.fixture(scope="module")
def baked():
    return build(SOURCE)


@pytest.fixture
def source(tmp_path):
    """A source tree with one empty sheet."""
    folder = tmp_path / "source"
    (folder / "toy").mkdir(parents=True)
    shutil.copy(SOURCE / "palette.txt", folder)
    (folder / "toy/dots.txt").write_text("= dot\nK.\n..\n")
    (folder / "toy/sheet.toml").write_text(
        'kind = "sheet"\noutput = "toy"\ntile = [2, 2]\ncolumns = 2\n'
    )
    return folder


def append(path, text):
    path.write_text(path.read_text() + text)


def corner_tiles(path):
    """Return each terrain tile's id, corners (in reading order) and frames of pixels."""
    root = ElementTree.parse(path).getroot()
    sheet = read_pixels(path.with_suffix(".png"))
    tiles = []
    for wang in root.iter("wangtile"):
        number, sides = wang.get("tileid"), wang.get("wangid").split(",")
        ids = [f.get("tileid") for f in root.findall(f"tile[@id='{number}']/animation/frame")]
        cells = [divmod(int(n), int(root.get("columns"))) for n in ids or [number]]
        frames = np.array([sheet[y * 16 :, x * 16 :][:16, :16] for y, x in cells])
        tiles.append((number, (sides[7], sides[1], sides[5], sides[3]), frames))
    return tiles


def test_committed_files_equal_a_fresh_bake(baked):
    stale = [name for name, content in baked.items() if not is_current(ASSETS / name, content)]
    assert not stale, "run: python -m assets.bake"


def test_pictures_use_only_the_palette():
    palette = set(read_palette(SOURCE / "palette.txt").values())
    assert 32 <= len(palette - {(0, 0, 0, 0)}) <= 48
    assert sum(0 < alpha < 255 for *_, alpha in palette) == 1
    for path in ASSETS.rglob("*.png"):
        allowed = {(0, 0, 0, 0), (255,) * 4} if path.parent.name == "fonts" else palette
        assert set(map(tuple, read_pixels(path).reshape(-1, 4).tolist())) <= allowed, path


@pytest.mark.parametrize("path", TERRAIN_SETS, ids=lambda path: path.stem)
def test_terrain_seams_meet_in_every_frame(path):
    seen = {}
    for number, (a, b, c, d), frames in corner_tiles(path):
        for key, border in (
            (("upright", a, c), frames[:, :, 0]),
            (("upright", b, d), frames[:, :, -1]),
            (("level", a, b), frames[:, 0]),
            (("level", c, d), frames[:, -1]),
        ):
            other, expected = seen.setdefault(key, (number, border))
            assert (border == expected).all(), f"tiles {number} and {other} do not meet"


@pytest.mark.parametrize("path", TERRAIN_SETS, ids=lambda path: path.stem)
def test_terrains_that_touch_have_every_corner(path):
    drawn = {corners for _, corners, _ in corner_tiles(path)}
    for terrains in {frozenset(corners) for corners in drawn}:
        # Terrain 0 is bare: a cell with nothing else needs no tile.
        assert set(itertools.product(terrains, repeat=4)) - drawn <= {("0",) * 4}


def test_the_font_has_a_distinct_glyph_for_each_character():
    font = json.loads((ASSETS / "fonts/text.json").read_text(encoding="utf-8"))
    pixels = read_pixels(ASSETS / "fonts/text.png")
    accented = "".join(map(chr, range(0xC0, 0x100)))
    wanted = f"{string.ascii_letters}{string.digits}{string.punctuation} {accented}µ·…–—‘’“”←↑→↓"
    boxes = [font["glyphs"][character] for character in wanted]
    shapes = {pixels[y : y + font["height"], x : x + width].tobytes() for x, y, width in boxes}
    assert len(shapes) == len(wanted)


def test_a_growing_sheet_keeps_its_ids(source):
    append(source / "toy/sheet.toml", '[[tiles]]\nat = [1, 0]\npictures = ["dot"]\ntype = "old"\n')
    assert bake(source, source.parent) == ["toy.png", "toy.tsx"]
    assert bake(source, source.parent) == []
    append(source / "toy/sheet.toml", '[[tiles]]\nat = [0, 3]\npictures = ["dot"]\n')
    assert '<tile id="1" type="old"' in build(source)["toy.tsx"]


@pytest.mark.parametrize(
    ("grids", "entry", "message"),
    [
        ("= it\nKK\nK\n", "", r"dots.txt:6: it is 2 wide"),
        ("= it\nK?\nKK\n", "", r"'\?' is not in the palette"),
        ("= it\nK\n", "", "not a whole number of 2x2 tiles"),
        ("", "", "no picture is named 'it'"),
        ("", '[pictures.it]\nuse = "it"', "a part of itself"),
        ("= it\nKK\nKK\n", "soild = true", "unknown key 'soild'"),
        ("= it\nKK\nKK\n", '[[tiles]]\nat = [0, 0]\npictures = ["dot"]', "already taken"),
    ],
)
def test_mistakes_are_named(source, grids, entry, message):
    append(source / "toy/dots.txt", grids)
    append(source / "toy/sheet.toml", f'[[tiles]]\nat = [0, 0]\npictures = ["it"]\n{entry}\n')
    with pytest.raises(SourceError, match=message):
        build(source)
