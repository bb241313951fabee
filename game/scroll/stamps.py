"""A stamp is a picture as one layer shows it: flipped, scaled, turned, tinted, perhaps animated.

It is never drawn whole. Each cell cuts out the part that it needs, so no stamp is too large.
"""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.scroll.pixels import memory_of, pixels_of
from game.tiled.geometry import Affine, bounding_box, nearest
from game.tiled.model import Size, Style
from game.tiled.pictures import clear_surface
from game.tiled.rhythm import STILL, Rhythm

PLAIN = Style()
TIE = 1e-6  # a pixel's centre exactly between two source pixels takes the first, as in Qt


class Stamp:
    def __init__(
        self,
        frames: Sequence[tuple[Surface, Affine]],
        style: Style = PLAIN,
        rhythm: Rhythm = STILL,
        repeat: tuple[bool, bool] = (False, False),
    ) -> None:
        self.style = style
        self.rhythm = rhythm
        self._repeat = repeat
        self._frames = [(image, _snapped(place)) for image, place in frames]
        self.bounds = bounding_box(
            corner for image, place in self._frames for corner in place.box(*image.size)
        )

    def cut(self, frame: int, area: Rect) -> Surface:
        image, place = self._frames[frame]
        cutout = clear_surface(area.size)
        if place[:4] == (1, 0, 0, 1) and not any(self._repeat):
            cutout.blit(image, (place.dx - area.x, place.dy - area.y))
        elif abs(place.a * place.d - place.b * place.c) > TIE:
            self._sample(image, place.inverse(), area, cutout)
        if self.style != PLAIN:
            _colour(cutout, self.style)
        return cutout

    def _sample(self, image: Surface, back: Affine, area: Rect, cutout: Surface) -> None:
        """Give each pixel the source pixel that lies under its centre."""
        across = np.arange(area.left, area.right) + 0.5
        down = np.arange(area.top, area.bottom)[:, None] + 0.5
        x = np.floor(back.a * across + (back.b * down + back.dx - TIE)).astype(np.intp)
        y = np.floor(back.c * across + (back.d * down + back.dy - TIE)).astype(np.intp)
        wrapped_x, wrapped_y = x % image.width, y % image.height
        inside = ((x == wrapped_x) | self._repeat[0]) & ((y == wrapped_y) | self._repeat[1])
        pixels_of(cutout)[:] = pixels_of(image)[wrapped_y, wrapped_x] * inside


def flat_colour(argb: int, size: Size) -> Stamp:
    pixel = clear_surface((1, 1))
    pixels_of(pixel)[:] = argb
    return Stamp([(pixel, Affine(a=size[0], d=size[1]))])


def _snapped(place: Affine) -> Affine:
    """A picture that is neither scaled nor turned freely lands on whole pixels."""
    if all(factor in (-1, 0, 1) for factor in place[:4]):
        return place._replace(dx=nearest(place.dx), dy=nearest(place.dy))
    return place


def _colour(cutout: Surface, style: Style) -> None:
    factors = np.array(style.tint)
    if style.blend == "add":  # a pixel adds less light the clearer it is, and never mixes it in
        cutout.fill(Color.from_normalized(*style.tint), special_flags=pygame.BLEND_RGBA_MULT)
        pixels_of(cutout)[:] = pixels_of(cutout.premul_alpha())
        pygame.surfarray.pixels_alpha(cutout)[:] = 255
        factors[:] = 1
    factors[3] *= style.opacity
    channels = np.frombuffer(memory_of(cutout), np.uint8).reshape(-1, 4)
    channels[:] = channels * factors[[2, 1, 0, 3]] + 0.5
