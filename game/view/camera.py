"""The camera is a pure function of the hero's whole-pixel position, so the two can't shake."""

from pygame import Rect

from game.tiled.model import Size


def follow(target: tuple[int, int], view: Size, bounds: Rect) -> tuple[int, int]:
    """Centre on the target, but keep the view on the map. A smaller map is centred instead."""
    camera = Rect((0, 0), view)
    camera.center = target
    return camera.clamp(bounds).topleft
