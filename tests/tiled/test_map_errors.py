"""Bad input gives one line that names the file, the place and the cause."""

import base64
import errno
import os
import struct
import subprocess
import sys
import tracemalloc
import zlib
from pathlib import Path

import pytest
from tiled_files import (
    ENCODINGS,
    PACKERS,
    animated,
    chunked_layer,
    encode,
    layer,
    objects,
    raw_layer,
    refusal,
    tag,
    tileset,
    tmj,
    tmx,
    write,
)

import game
from game.app.cli import main
from game.tiled import limits

MISSING = os.strerror(errno.ENOENT)
GROUND = "layer 'ground'"


def cut(path):
    content = Path(path).read_bytes()
    return write(path, content[: len(content) // 2])


def with_file(name, content):
    """A map that uses sheet.tsx, sheet.png and a.tx, one of which is replaced or removed."""
    write("a.tx", tag("template", tag("object")))
    write(name, content) if content is not None else Path(name).unlink()
    return tmx(layer([[1]]), objects(tag("object", id=7, template="a.tx")))


def with_data(text, encoding="csv", size=(2, 2)):
    return tmx(raw_layer(text, encoding, size))


def with_json_data(data):
    return tmj({"type": "tilelayer", "name": "ground", "width": 2, "height": 2, "data": data})


def packed(content, encoding):
    return with_data(base64.b64encode(content).decode(), encoding)


def png_header(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header))


def nested(depth):
    return tmx('<group name="g">' * depth + layer([[1]]) + "</group>" * depth)


def nested_json(depth):
    group = {"type": "objectgroup"}
    for _ in range(depth):
        group = {"type": "group", "name": "g", "layers": [group]}
    return tmj(group)


CASES = {
    "no file": (lambda: Path("map.tmx"), MISSING),
    "folder": (lambda: write("map.tmx/a", "").parent, "not a file"),
    "empty": (lambda: write("map.tmx", ""), "empty"),
    "empty JSON": (lambda: write("map.tmj", ""), "empty"),
    "cut off": (lambda: cut(tmx(layer([[1]]))), "cut-off", "line 1, column"),
    "cut-off JSON": (lambda: cut(tmj()), "cut-off", "line 1, column"),
    "a picture": (lambda: Path("sheet.png"), "not a Tiled file"),
    "a picture as JSON": (lambda: Path("sheet.png").rename("map.tmj"), "not a Tiled file"),
    "a tileset": (lambda: Path("sheet.tsx"), "not a Tiled map", "<tileset>"),
    "a web page": (lambda: write("map.tmx", "<html></html>"), "not a Tiled map", "<html>"),
    "other JSON": (lambda: write("map.json", {"name": "x"}), "not a Tiled map"),
    "a JSON list": (lambda: write("map.json", [1]), "not a Tiled file"),
    "no tileset": (lambda: with_file("sheet.tsx", None), "tileset sheet.tsx", MISSING),
    "bad tileset": (lambda: with_file("sheet.tsx", "<tiles"), "tileset sheet.tsx", "cut-off"),
    "no picture": (lambda: with_file("sheet.png", None), "sheet.tsx: picture sheet.png", MISSING),
    "bad picture": (lambda: with_file("sheet.png", "words"), "sheet.png", "not a picture"),
    "cut-off picture": (lambda: cut("sheet.png") and tmx(), "sheet.png", "not a picture"),
    "no layer picture": (
        lambda: tmx(tag("imagelayer", tag("image", source="sky.png"), name="sky")),
        "layer 'sky': picture sky.png",
        MISSING,
    ),
    "no template": (lambda: with_file("a.tx", None), "object 7: template a.tx", MISSING),
    "bad template": (
        lambda: with_file("a.tx", "<template/>"),
        "object 7: template a.tx",
        "no object",
    ),
    "bad project": (lambda: write("a.tiled-project", "{") and tmx(), "a.tiled-project", "cut-off"),
    "unknown tile": (lambda: with_data("1,1,33,1"), GROUND, "cell 0,1", "id 33"),
    "unknown flipped tile": (lambda: with_data(f"1,{99 | 1 << 31},1,1"), "cell 1,0", "id 99"),
    "unknown tile in a chunk": (
        lambda: tmx(chunked_layer({(-16, 32): [[1, 40]]}), infinite=1),
        GROUND,
        "cell -15,32",
        "id 40",
    ),
    "unknown tile in a gap": (
        lambda: tmx(
            layer([[3, 2]]),
            tilesets=tileset(tag("tile", tag("image", source="sheet.png"), id=2), source=None),
        ),
        "cell 1,0",
        "id 2",
    ),
    "unknown object tile": (lambda: tmx(objects(tag("object", id=7, gid=33))), "object 7", "id 33"),
    "unknown frame": (
        lambda: tmx(tilesets=tileset(animated(2, (70, 9)))),
        "tileset 'own': tile 2",
        "tile 70",
    ),
    "a word": (lambda: with_data("1,1,1,grass"), GROUND, "cell 1,1 is 'grass'"),
    "a word in JSON": (lambda: with_json_data([1, "grass", 1, 1]), GROUND, "cell 1,0 is 'grass'"),
    "a word in XML": (
        lambda: with_data('<tile/><tile/><tile gid="grass"/><tile/>', "xml"),
        GROUND,
        "cell 0,1 is 'grass'",
    ),
    "a blank": (lambda: with_data("1, ,1,1"), GROUND, "cell 1,0 is ''"),
    "a fraction": (lambda: with_data("1,1.5,1,1"), GROUND, "cell 1,0 is '1.5'"),
    "a negative id": (lambda: with_data("1,-1,1,1"), GROUND, "cell 1,0 is '-1'"),
    "an id past 32 bits": (lambda: with_data("1,4294967297,1,1"), GROUND, "cell 1,0"),
    "too few in JSON": (lambda: with_json_data([1]), GROUND, "too few cells: 1"),
    "broken base64": (lambda: with_data("AAAAA", "base64"), GROUND, "broken base64"),
    "no tile width": (lambda: tmx(tilewidth=0), "tilewidth is '0'"),
    "no tile height": (
        lambda: tmx(tilesets=tileset(tileheight=0)),
        "tileset 'own'",
        "tileheight is '0'",
    ),
    "bad property": (
        lambda: tmx(tag("properties", tag("property", name="hp", type="int", value="x"))),
        "property 'hp'",
        "'x' is not a valid int",
    ),
    "huge layer": (lambda: with_data("1", size=(10**5, 10**5)), GROUND, f"{limits.LAYER_CELLS:,}"),
    "huge map": (
        lambda: tmx(*[raw_layer("1", "csv", (8192, 8192))] * 5),
        "all layers",
        f"{limits.MAP_CELLS:,}",
    ),
    "huge picture": (
        lambda: with_file("sheet.png", png_header(30000, 30000)),
        "sheet.png",
        f"{limits.PICTURE_PIXELS:,}",
    ),
    "long picture": (
        lambda: with_file("sheet.png", png_header(40000, 1)),
        "sheet.png",
        f"{limits.PICTURE_SIDE:,}",
    ),
    "far chunk": (
        lambda: tmx(chunked_layer({(10**8, 0): [[1]]}), infinite=1),
        "chunk at 100000000,0",
        f"{limits.COORDINATE:,}",
    ),
    "huge text": (
        lambda: tmx(objects(tag("object", tag("text", "W" * 9999, pixelsize=999), id=7))),
        "object 7",
        f"{limits.PICTURE_PIXELS:,}",
    ),
    "damaged picture": (
        lambda: with_file("sheet.png", Path("sheet.png").read_bytes().replace(b"\1", b"\2")),
        "sheet.png",
        "damaged at byte",
    ),
    "picture sent as text": (
        lambda: with_file("sheet.png", Path("sheet.png").read_bytes().replace(b"\r\n", b"\n")),
        "sheet.png",
        "line ends",
    ),
    "deep groups": (lambda: nested(5000), "layer 'g'", f"limit of {limits.GROUP_DEPTH}"),
    "deep JSON groups": (lambda: nested_json(300), "layer 'g'", f"limit of {limits.GROUP_DEPTH}"),
}
for kind in ("isometric", "staggered", "hexagonal"):
    CASES[kind] = (lambda k=kind: tmx(orientation=k), kind, "only orthogonal")
    CASES[f"{kind} JSON"] = (lambda k=kind: tmj(orientation=k), kind, "only orthogonal")
for kind in ENCODINGS:
    CASES[f"too few, {kind}"] = (
        lambda k=kind: with_data(encode([[1] * 3], k), k),
        GROUND,
        "too few cells: 3",
    )
    CASES[f"too many, {kind}"] = (
        lambda k=kind: with_data(encode([[1] * 5], k), k),
        GROUND,
        "more than the 4",
    )
for kind in ("zlib", "gzip", "zstd"):
    CASES[f"broken {kind}"] = (
        lambda k=kind: packed(b"not packed at all", k),
        GROUND,
        f"broken {kind}",
    )
    CASES[f"cut-off {kind}"] = (
        lambda k=kind: packed(PACKERS[k](bytes(16))[:-3], k),
        GROUND,
        f"broken {kind}",
    )


@pytest.mark.parametrize("case", CASES)
def test_one_line_names_file_place_and_cause(case, capfd):
    make, *parts = CASES[case]
    path = make()
    message = refusal(path)
    assert message.startswith(f"{path}: ")
    assert [part for part in parts if part not in message] == [], message
    assert len(message.replace(str(Path.cwd()), "")) < 200 and "\n" not in message

    assert main(["render", str(path), "-o", "out.png"]) == 1
    assert capfd.readouterr() == ("", f"truescroll: {message}\n")
    assert not Path("out.png").exists()


def test_the_command_prints_nothing_but_the_message():
    path = with_data("1,1,1,grass")
    command = [
        sys.executable,
        Path(game.__file__).parents[1] / "main.py",
        "render",
        path,
        "-o",
        "out.png",
    ]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (
        1,
        "",
        f"truescroll: {refusal(path)}\n",
    )


@pytest.mark.parametrize("encoding", ["zlib", "gzip", "zstd"])
def test_data_is_never_inflated_past_its_declared_size(encoding):
    path = packed(PACKERS[encoding](bytes(20 << 20)), encoding)
    tracemalloc.start()
    try:
        message = refusal(path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "more than the 4 cells" in message
    assert peak < 2 << 20


def test_groups_may_nest_as_deep_as_the_limit():
    for path in (nested(limits.GROUP_DEPTH), nested_json(limits.GROUP_DEPTH)):
        assert len(game.load_map(path).layers) == 1
