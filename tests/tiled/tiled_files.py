"""Write small Tiled files, and look at what is drawn from them."""

import base64
import gzip
import json
import shutil
import zlib
from pathlib import Path
from xml.sax.saxutils import quoteattr

import numpy as np
import pygame
import pytest
import zstandard

import game

SAMPLE = Path(__file__).parent / "sample"
PACKERS = {
    "base64": bytes,
    "zlib": zlib.compress,
    "gzip": gzip.compress,
    "zstd": zstandard.compress,
}
ENCODINGS = ("xml", "csv", *PACKERS)
EXTERNAL = '<tileset firstgid="1" source="sheet.tsx"/>'

# 8 by 4 tiles of noise, so that a wrong tile, flip or position always shows. Indexed [y, x].
NOISE = np.random.default_rng(1).integers(1, 256, (64, 128, 3), np.uint8)
SHEET = pygame.surfarray.make_surface(NOISE.swapaxes(0, 1))


def tile(gid):
    row, column = divmod(gid - 1, 8)
    return NOISE[16 * row :, 16 * column :][:16, :16]


def picture(size, *placed, background=0):
    """What a view of `size` should show, given (pixels, x, y) from the bottom up."""
    result = np.full((size[1], size[0], 3), background, np.uint8)
    for pixels, x, y in placed:
        target = result[
            max(y, 0) : max(y + len(pixels), 0), max(x, 0) : max(x + pixels.shape[1], 0)
        ]
        target[:] = pixels[max(-y, 0) :, max(-x, 0) :][: len(target), : target.shape[1]]
    return result


def pixels(surface):
    return pygame.surfarray.array3d(surface).swapaxes(0, 1)


def shot(area, view=None, camera=(0, 0), time_ms=0):
    return pixels(game.make_scroller("true", area, view or area.bounds.size).draw(camera, time_ms))


def assert_same(got, want, tolerance=0):
    assert got.shape == want.shape
    wrong = np.argwhere((abs(got.astype(float) - want) > tolerance).any(axis=2))
    assert not len(wrong), f"{len(wrong)} pixels differ, the first at y,x = {wrong[0]}"


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict | list):
        content = json.dumps(content, ensure_ascii=False)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def copy_sample():
    shutil.copytree(SAMPLE, ".", dirs_exist_ok=True)


def tag(element, /, *children, **attributes):
    """An XML element. `class_` stands for `class`."""
    pairs = "".join(f" {key.rstrip('_')}={quoteattr(str(v))}" for key, v in attributes.items())
    return f"<{element}{pairs}>{''.join(children)}</{element}>"


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    items = (tag("property", name=k, type=kinds[type(v)], value=v) for k, v in values.items())
    return tag("properties", *items)


def packing(encoding):
    if encoding in ("zlib", "gzip", "zstd"):
        return {"encoding": "base64", "compression": encoding}
    return {} if encoding == "xml" else {"encoding": encoding}


def encode(rows, encoding):
    gids = np.asarray(rows, "<u4")
    if encoding == "xml":
        return "".join(f'\n <tile gid="{gid}"/>' if gid else "\n <tile/>" for gid in gids.flat)
    if encoding == "csv":
        return "\n" + ",\n".join(",".join(map(str, row)) for row in gids.tolist()) + "\n"
    return base64.b64encode(PACKERS[encoding](gids.tobytes())).decode()


def raw_layer(text, encoding, size, *children, **attributes):
    attributes = {"name": "ground", "width": size[0], "height": size[1]} | attributes
    return tag("layer", *children, tag("data", text, **packing(encoding)), **attributes)


def layer(rows, *children, encoding="csv", **attributes):
    return raw_layer(
        encode(rows, encoding), encoding, np.shape(rows)[::-1], *children, **attributes
    )


def chunked_layer(chunks, encoding="csv"):
    parts = (
        tag("chunk", encode(rows, encoding), x=x, y=y, width=len(rows[0]), height=len(rows))
        for (x, y), rows in chunks.items()
    )
    return raw_layer("".join(parts), encoding, (4, 4))


def objects(*items, **attributes):
    return tag("objectgroup", *items, **{"name": "things"} | attributes)


def tileset(*children, source="sheet.png", **attributes):
    attributes = {"firstgid": 1, "name": "own", "tilewidth": 16, "tileheight": 16} | attributes
    return tag("tileset", tag("image", source=source) if source else "", *children, **attributes)


def animated(tile_id, *frames):
    steps = (tag("frame", tileid=frame, duration=duration) for frame, duration in frames)
    return tag("tile", tag("animation", *steps), id=tile_id)


def tmx(*layers, tilesets=EXTERNAL, file="map.tmx", **attributes):
    attributes = {"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16} | attributes
    return write(file, tag("map", tilesets, *layers, **attributes))


def tmj(*layers, file="map.tmj", **fields):
    sizes = {"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16}
    tilesets = [{"firstgid": 1, "source": "sheet.tsx"}]
    return write(file, {"type": "map", **sizes, "tilesets": tilesets, "layers": layers} | fields)


def load(*layers, **attributes):
    return game.load_map(tmx(*layers, **attributes))


def only_object(tilemap):
    ((_, item),) = tilemap.objects()
    return item


def refusal(path):
    with pytest.raises(game.MapError) as caught:
        game.load_map(path)
    return str(caught.value)
