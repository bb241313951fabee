"""Tiled's blend modes, by the formulas of the W3C's Compositing and Blending."""

from collections.abc import Callable
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

Channel = NDArray[np.float64]
TINY = 1e-9


def _hard_light(below: Channel, above: Channel) -> Channel:
    return np.where(above <= 0.5, 2 * below * above, 1 - 2 * (1 - below) * (1 - above))


def _soft_light(below: Channel, above: Channel) -> Channel:
    lifted = np.where(below <= 0.25, ((16 * below - 12) * below + 4) * below, np.sqrt(below))
    return below + (2 * above - 1) * np.where(above <= 0.5, below * (1 - below), lifted - below)


FORMULAS: dict[str, Callable[[Channel, Channel], Channel]] = {
    "add": np.add,
    "multiply": np.multiply,
    "screen": lambda below, above: below + above - below * above,
    "overlay": lambda below, above: _hard_light(above, below),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": lambda below, above: below / np.maximum(1 - above, TINY),
    "color-burn": lambda below, above: 1 - (1 - below) / np.maximum(above, TINY),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda below, above: abs(below - above),
    "exclusion": lambda below, above: below + above - 2 * below * above,
}


@cache
def _table(mode: str) -> NDArray[np.uint8]:
    levels = np.arange(256) / 255
    mixed = FORMULAS[mode](levels[:, None], levels[None, :])
    return np.asarray(np.rint(mixed.clip(0, 1) * 255), np.uint8).ravel()


def blend(target: Surface, source: Surface, corner: tuple[int, int], mode: str) -> None:
    """Blit `source` by a blend mode. What is under it must be opaque."""
    if mode == "normal":
        target.blit(source, corner)
    elif area := source.get_rect(topleft=corner).clip(target.get_rect()):
        above = _bytes(source.subsurface(area.move(-corner[0], -corner[1])))
        below = _bytes(target.subsurface(area))
        mixed = _table(mode).take(below.astype(np.uint16) << 8 | above)
        mixed[3::4] = above[3::4]
        target.blit(pygame.image.frombuffer(mixed.data, area.size, "BGRA"), area)


def _bytes(surface: Surface) -> NDArray[np.uint8]:
    return np.array(surface.get_view("2")).T.ravel().view(np.uint8)
