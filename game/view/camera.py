"""The camera is a pure function of the hero's whole-pixel position, so the two can't shake."""

from pygame import Rect

from game.tiled.model import Size

SHAKE = ((0, 0), (1, 0), (-1, 1), (2, -1), (-2, -1), (2, 2))  # by the ticks that are left


def shaken(camera: tuple[int, int], ticks_left: int) -> tuple[int, int]:
    dx, dy = SHAKE[min(ticks_left, len(SHAKE) - 1)]
    return camera[0] + dx, camera[1] + dy


def follow(target: tuple[int, int], view: Size, bounds: Rect) -> tuple[int, int]:
    """Centre on the target, but keep the view on the map. A smaller map is centred instead."""
    camera = Rect((0, 0), view)
    camera.center = target
    return camera.clamp(bounds).topleft
