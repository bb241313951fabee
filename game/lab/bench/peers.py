"""pyscroll and stock pytmx, used as their own documentation shows."""

import logging
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import pytmx
from pygame import Rect, Surface

from game.scroll import Sprite
from game.tiled import TileMap
from game.tiled.model import Size

HAVE_PYSCROLL = find_spec("pyscroll") is not None


def stock_load(path: Path) -> Any:
    logging.getLogger("pytmx").setLevel(logging.CRITICAL)  # what it can't read, it also raises
    return pytmx.load_pygame(str(path))


def stock_map(tilemap: TileMap, repeats: Size) -> Any:
    """The same file as pytmx reads it, with its tile layers repeated across and down."""
    stock = stock_load(tilemap.path)
    stock.width, stock.height = stock.width * repeats[0], stock.height * repeats[1]
    for layer in stock.layers:
        if isinstance(layer, pytmx.TiledTileLayer):
            layer.data = np.tile(layer.data, repeats[::-1]).tolist()
            layer.width, layer.height = stock.width, stock.height
    overhead = {layer.name for layer in tilemap.layers if layer.overhead}
    under = [n for n in stock.visible_tile_layers if stock.layers[n].name not in overhead]
    stock.sprite_layer = max(under, default=0)
    return stock


class Pyscroll:
    def __init__(self, stock: Any, view: Size) -> None:
        import pyscroll

        self._data = data = pyscroll.TiledMapData(stock)
        # It animates by the wall clock, which would let a fast run skip the animation.
        data._update_time = lambda: None
        data._last_time = 0
        data.reload_animations()
        self._renderer = pyscroll.BufferedRenderer(data, view, clamp_camera=False)
        self._frame = Surface(view)
        self._whole = self._frame.get_rect()
        self._layer = stock.sprite_layer

    def draw(self, camera: Size, time_ms: int, sprites: Sequence[Sprite] = ()) -> Surface:
        left, top = camera
        self._data._last_time = time_ms
        self._renderer.center((left + self._whole.centerx, top + self._whole.centery))
        placed = [
            (image, Rect(x - left, y - top, *image.size), self._layer) for image, (x, y) in sprites
        ]
        self._renderer.draw(self._frame, self._whole, placed)
        return self._frame
