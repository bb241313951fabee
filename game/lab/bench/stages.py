"""Seeded maps to time, written as ordinary files so that the peers read the very same ones."""

import base64
import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

Grid = NDArray[np.integer]
Random = np.random.Generator

TILE = 16
# The gids of the tileset, by kind. Each of the water tiles starts four frames.
GROUND, WATER, PROPS, ROOFS = range(1, 65), range(65, 129, 4), range(129, 193), range(193, 257)
FRAME_MS = 250


def write_tileset(folder: Path) -> None:
    """Ground and water are opaque, props are cut out, and one roof in four has a soft shadow."""
    random = np.random.default_rng(1)
    tiles = random.integers(0, 200, (256, 1, 1, 4)) + random.integers(0, 56, (256, TILE, TILE, 4))
    tiles[..., 3] = 255
    distance = np.hypot(*np.mgrid[:TILE, :TILE] - 7.5)
    tiles[PROPS.start - 1 : PROPS.stop - 1, distance > 6, 3] = 0
    tiles[ROOFS.start - 1 :: 2, distance > 8, 3] = 0
    tiles[ROOFS.start - 1 :: 4, 12:] = 0, 0, 32, 96
    sheet = tiles.reshape(16, 16, TILE, TILE, 4).swapaxes(1, 2).astype(np.uint8).tobytes()
    pygame.image.save(pygame.image.frombytes(sheet, (256, 256), "RGBA"), folder / "tiles.png")
    animations = "".join(
        f'<tile id="{gid - 1}"><animation>'
        + "".join(f'<frame tileid="{gid - 1 + n}" duration="{FRAME_MS}"/>' for n in range(4))
        + "</animation></tile>"
        for gid in WATER
    )
    (folder / "tiles.tsx").write_text(
        f'<tileset name="tiles" tilewidth="{TILE}" tileheight="{TILE}" tilecount="256" '
        f'columns="16"><image source="tiles.png" width="256" height="256"/>{animations}</tileset>'
    )


def write_map(path: Path, layers: Mapping[str, Grid]) -> Path:
    rows, columns = next(iter(layers.values())).shape
    size = f'width="{columns}" height="{rows}"'
    body = "".join(
        f'<layer name="{name}" {size}><data encoding="base64" compression="zlib">'
        f"{base64.b64encode(zlib.compress(gids.astype('<u4').tobytes(), 1)).decode()}"
        "</data></layer>"
        for name, gids in layers.items()
    )
    path.write_text(
        f'<map version="1.10" orientation="orthogonal" {size} tilewidth="{TILE}" '
        f'tileheight="{TILE}"><tileset firstgid="1" source="tiles.tsx"/>{body}</map>'
    )
    return path


def sea(side: int) -> dict[str, Grid]:
    """Two cells in three are moving water."""
    random = np.random.default_rng(2)
    land = _patches(random, side, 8, 1 / 3)
    return {
        "Ground": np.where(land, _any(random, side, GROUND[:8]), _any(random, side, WATER[:8])),
        "Props": _any(random, side, PROPS[:16]) * land * _patches(random, side, 1, 0.15),
        "Over": _any(random, side, ROOFS[:8]) * land * _patches(random, side, 2, 0.15),
    }


def town(side: int, fountains: float = 0.01, seed: int = 3) -> dict[str, Grid]:
    """Four layers, with roofs over two cells in five. `fountains` is the share that moves."""
    random = np.random.default_rng(seed)
    wet = _patches(random, side, 2, fountains)
    return {
        "Ground": np.where(wet, WATER[0], _any(random, side, GROUND[:8])),
        "Streets": _any(random, side, GROUND[8:16]) * _patches(random, side, 4, 0.3) * ~wet,
        "Props": _any(random, side, PROPS[:16]) * _patches(random, side, 1, 0.15),
        "Over": _any(random, side, ROOFS[:16]) * _patches(random, side, 4, 0.4),
    }


def noise(side: int) -> dict[str, Grid]:
    """Hardly any two cells are alike."""
    random = np.random.default_rng(4)
    kinds = {"Ground": GROUND, "Low": PROPS, "High": PROPS, "Over": ROOFS}
    return {name: _any(random, side, gids) for name, gids in kinds.items()}


def _any(random: Random, side: int, gids: range) -> Grid:
    return random.choice(np.array(gids, np.uint32), (side, side))


def _patches(random: Random, side: int, patch: int, share: float) -> NDArray[np.bool_]:
    return (random.random((side // patch,) * 2) < share).repeat(patch, 0).repeat(patch, 1)
