"""The 1999 loop as it was written: one blit for each tile of each layer.

It knows tile layers, flips, animation and overhead layers, and nothing else of Tiled's.
"""

from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect, Surface

from game.scroll import Sprite
from game.tiled import TileLayer, TileMap
from game.tiled.cells import FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, covering
from game.tiled.model import Size


class PlainLoop:
    def __init__(self, tilemap: TileMap, view: Size) -> None:
        self._map = tilemap
        self._layers = [x for x in tilemap.layers if isinstance(x, TileLayer) and x.visible]
        self._frame = Surface(view)
        self._flipped = cache(_flipped)

    def draw(self, camera: Size, time_ms: int, sprites: Sequence[Sprite] = ()) -> Surface:
        self._frame.fill(self._map.background or "black")
        self._draw_layers(camera, time_ms, overhead=False)
        for image, (x, y) in sorted(sprites, key=lambda sprite: sprite[1][1] + sprite[0].height):
            self._frame.blit(image, (x - camera[0], y - camera[1]))
        self._draw_layers(camera, time_ms, overhead=True)
        return self._frame

    def _draw_layers(self, camera: Size, time_ms: int, overhead: bool) -> None:
        width, height = self._map.tile_size
        cells = covering(Rect(camera, self._frame.size), (width, height))
        left, top = cells.x * width - camera[0], cells.y * height - camera[1]
        images: dict[int, Surface] = {}
        for layer in (layer for layer in self._layers if layer.overhead == overhead):
            for row, gids in enumerate(layer.cells.window(cells).tolist()):
                for column, gid in enumerate(gids):
                    if gid:
                        if gid not in images:
                            images[gid] = self._image(gid, time_ms)
                        self._frame.blit(images[gid], (left + column * width, top + row * height))

    def _image(self, gid: int, time_ms: int) -> Surface:
        tile = self._map.tiles.find(gid)
        assert tile
        return self._flipped(tile.image_at(time_ms), gid)


def _flipped(image: Surface, gid: int) -> Surface:
    if gid & FLIP_DIAGONAL:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    image = pygame.transform.flip(image, bool(gid & FLIP_ACROSS), bool(gid & FLIP_DOWN))
    opaque = pygame.mask.from_surface(image, 254).count() == image.width * image.height
    return image.convert() if opaque else image
