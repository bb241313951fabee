"""The same map reads the same in every format and encoding, and however its files were saved."""

import re
import unicodedata
from pathlib import Path

import numpy as np
import pygame
import pytest
from tiled_files import (
    ENCODINGS,
    NOISE,
    SAMPLE,
    SHEET,
    assert_same,
    chunked_layer,
    copy_sample,
    encode,
    layer,
    load,
    packing,
    picture,
    pixels,
    shot,
    tag,
    tile,
    tileset,
    tmj,
    write,
)

import game

FLIPPED = (
    np.array([[0, 1, 32], [5, 0, 9], [2, 3, 4]], np.uint32)
    | np.array([[0, 1, 2], [3, 0, 4], [5, 6, 7]], np.uint32) << 29
)


def cells_of(tilemap, area):
    return tilemap.layers[0].cells.window(pygame.Rect(area)).tolist()


def assert_is_the_sample(path):
    tilemap = game.load_map(path)
    want = pygame.Surface((48, 32))
    want.fill("#203040")
    want.blit(pygame.image.load(SAMPLE / "expected.png"), (0, 0))  # drawn by tmxrasterizer
    assert_same(shot(tilemap), pixels(want), tolerance=3)
    assert tilemap.properties == {"title": "Forêt d'été"}
    chest, _, pond, sign = (item for _, item in tilemap.objects())
    assert chest.properties == {"gold": 5, "locked": True, "facing": "south", "trap": {"harm": 2}}
    assert pond.properties == {
        "depth": 1.5,
        "glow": (255, 0, 0, 128),
        "next": 2,
        "sign": "Deep\nwater",
    }
    assert (pond.type, pond.points) == ("solid", ((0, 0), (9, 1), (4, 7)))
    assert (sign.text.content, sign.text.across, sign.text.wrap) == ("Keep out", "center", True)
    assert [shape.width for shape in chest.tile.shapes] == [6]
    assert [frame.id for frame in tilemap.tiles.find(6).frames] == [5, 7]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_keeps_ids_and_flips(encoding):
    assert cells_of(load(layer(FLIPPED, encoding=encoding)), (0, 0, 3, 3)) == FLIPPED.tolist()


@pytest.mark.parametrize("encoding", ENCODINGS[1:])
@pytest.mark.parametrize("infinite", [False, True])
def test_every_json_encoding_keeps_ids_and_flips(encoding, infinite):
    data = FLIPPED.ravel().tolist() if encoding == "csv" else encode(FLIPPED, encoding)
    body = {"data": data, "x": -2 * infinite, "y": 0, "width": 3, "height": 3}
    fields = {"chunks": [body], "width": 16, "height": 16} if infinite else body
    tilemap = game.load_map(
        tmj({"type": "tilelayer", **fields, **packing(encoding)}, infinite=infinite)
    )
    assert cells_of(tilemap, (body["x"], 0, 3, 3)) == FLIPPED.tolist()


def test_all_eight_flips():
    frame = shot(load(layer([[1 | flips << 29 for flips in range(8)]])), (128, 16))
    for flips in range(8):
        want = tile(1).swapaxes(0, 1) if flips & 1 else tile(1)
        want = want[:: -1 if flips & 2 else 1, :: -1 if flips & 4 else 1]
        assert_same(frame[:, 16 * flips :][:, :16], want)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_infinite_map_costs_by_its_chunks_however_far_apart(encoding):
    far = 10_000_000
    chunks = {
        (-far, -far): np.full((16, 16), 1),
        (-1, -1): [[2, 3]],
        (far, far): np.full((32, 32), 4),
    }
    tilemap = load(chunked_layer(chunks, encoding), infinite=1)
    assert tilemap.bounds == (-16 * far, -16 * far, 32 * far + 512, 32 * far + 512)
    assert sum(block.nbytes for block in tilemap.layers[0].cells.blocks.values()) < 10_000
    for gid, corner in ((1, -16 * far), (4, 16 * far)):
        want = picture((24, 24), (tile(gid), 8, 8))
        assert_same(shot(tilemap, (24, 24), (corner - 8, corner - 8)), want)
    assert_same(
        shot(tilemap, (32, 32), (-16, -16)), picture((32, 32), (tile(2), 0, 0), (tile(3), 16, 0))
    )


def test_an_infinite_map_with_nothing_painted_shows_its_background():
    tilemap = load(chunked_layer({}), infinite=1, backgroundcolor="#102030")
    assert_same(shot(tilemap), picture((64, 64), background=(16, 32, 48)))


def test_4096_by_4096_cells_load():
    cells = np.ones((4096, 4096), np.uint32)
    cells[-1, -1] = 7
    tilemap = load(layer(cells, encoding="zstd"), width=4096, height=4096)
    assert_same(shot(tilemap, (16, 16), (65520, 65520)), tile(7))


@pytest.mark.parametrize("encoding", ["csv", "xml"])
def test_long_text_layers_keep_every_cell(encoding):
    cells = np.random.default_rng(1).integers(0, 33, (400, 400))
    assert cells_of(load(layer(cells, encoding=encoding)), (0, 0, 400, 400)) == cells.tolist()


@pytest.mark.parametrize(
    ("source", "name"), [("map.tmx", "map.tmx"), ("map.tmj", "map.tmj"), ("map.tmj", "map.json")]
)
def test_xml_and_json_files_read_alike(source, name):
    copy_sample()
    assert_is_the_sample(Path(source).rename(name))


def test_the_json_of_tiled_1_1():
    own = {"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "sheet.png"}
    own["tiles"] = {"2": {"type": "sea", "animation": [{"tileid": 4, "duration": 9}]}}
    own["tileproperties"] = {"2": {"deep": True}, "3": {"glow": "#ff0000"}}
    own["tilepropertytypes"] = {"2": {"deep": "bool"}, "3": {"glow": "color"}}
    path = tmj(tilesets=[own], properties={"speed": 2, "song": "a"}, propertytypes={"song": "file"})
    tilemap = game.load_map(path)
    sea, lamp = tilemap.tiles.find(3), tilemap.tiles.find(4)
    assert tilemap.properties == {"speed": 2, "song": Path("a")}
    assert (sea.type, sea.properties, sea.frames[0].id) == ("sea", {"deep": True}, 4)
    assert lamp.properties == {"glow": pygame.Color("red")}


def declared(text, encoding):
    return text.replace("UTF-8", encoding).encode(encoding if text[0] == "<" else "utf-8")


SAVINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "UTF-16": lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
    "declared Latin-1": lambda text: declared(text, "ISO-8859-1"),
    "blank lines at the end": lambda text: text + "\n\n  \n",
    "spaces round commas": lambda text: re.sub(
        r"(?m)^[\d,]+$", lambda m: m[0].replace(",", " , "), text
    ),
    "spaces round numbers": lambda text: re.sub(r'(?<!version)="([-\d.]+)"', r'=" \1 "', text),
    "spaces round paths": lambda text: re.sub(r'"(\w+\.(png|ts.|t.))"', r'" \1 "', text),
    "paths in capitals": lambda text: re.sub(
        r"\w+\.(png|ts.|tx|tj)\b", lambda m: m[0].upper(), text
    ),
    "comments": lambda text: text.replace("\n <", "\n <!-- note --><"),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", ["map.tmx", "map.tmj"])
def test_files_as_editors_save_them(folder, name, saving):
    copy_sample()
    for path in folder.glob("*.t*"):
        write(path, SAVINGS[saving](path.read_text("utf-8")))
    assert_is_the_sample(name)


@pytest.mark.parametrize(
    ("on_disk", "in_map"),
    [
        ("art/sets/a.png", r"art\sets\a.png"),
        ("Art/Sheet.PNG", "art/sheet.png"),
        ("my art/a & b #1 100%.png", "my art/a & b #1 100%.png"),
        (unicodedata.normalize("NFD", "forêt/été.png"), "Forêt/été.png"),
        ("地図/é.png", unicodedata.normalize("NFD", "地図/é.png")),
        ("art/a.png", "./art/../art//a.png"),
        ("really-a-png.jpg", "really-a-png.jpg"),
    ],
)
def test_paths_as_other_systems_write_them(on_disk, in_map):
    write(on_disk, Path("sheet.png").read_bytes())
    assert_same(shot(load(layer([[2]]), tilesets=tileset(source=in_map)), (16, 16)), tile(2))


def test_the_hidden_twins_that_macos_leaves_in_archives_are_passed_over(folder):
    copy_sample()
    write("map_0_0.tmx", Path("map.tmx").read_bytes())
    for path in list(folder.iterdir()):
        write(f"._{path.name}", b"\0\5\26\7Mac OS X")
    assert_is_the_sample("map.tmx")
    world = game.load_map("two.world")
    assert len(world.maps_near(world.bounds)) == 3


@pytest.mark.parametrize("suffix", ["bmp", "tga"])
def test_other_picture_formats(suffix):
    pygame.image.save(SHEET, f"other.{suffix}")
    tilemap = load(layer([[2]]), tilesets=tileset(source=f"other.{suffix}"))
    assert_same(shot(tilemap, (16, 16)), tile(2))


def test_margin_spacing_and_transparent_colour():
    sheet = SHEET.copy()
    sheet.fill("magenta", (22, 22, 4, 16))
    pygame.image.save(sheet, "keyed.png")
    tiles = tileset(
        tag("image", source="keyed.png", trans="ff00ff"), source=None, margin=3, spacing=3
    )
    frame = shot(load(layer([[8]]), tilesets=tiles, backgroundcolor="#090909"), (16, 16))
    assert_same(frame, picture((16, 16), (NOISE[22:38, 26:38], 4, 0), background=9))
