"""Where the interface goes on the window. It is laid out in game pixels, and scaled whole."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.tiled.model import Size
from game.view import panels

SMALLEST = (320, 200)  # every screen is laid out to fit this


class Stage:
    def __init__(self, window: Surface, picture: Rect, view: Size) -> None:
        """Over `picture`, which is where the view is shown. A small view lends it its margins."""
        self.window, self._picture, self._view = window, picture, view
        most = min(window.width // SMALLEST[0], window.height // SMALLEST[1])
        self.scale = max(1, min(max(picture.width // view[0], panels.text_scale(picture)), most))
        least = Rect(0, 0, SMALLEST[0] * self.scale, SMALLEST[1] * self.scale)
        self._placed = picture.union(least.move_to(center=picture.center)).clamp(window.get_rect())
        self.rect = Rect(0, 0, self._placed.width // self.scale, self._placed.height // self.scale)

    def put(self, picture: Surface, **anchor: Size) -> Rect:
        """Placed as by `get_rect`. The picture must never change, since its scaled copy is kept."""
        spot = picture.get_rect(**anchor)
        corner = self._placed.x + spot.x * self.scale, self._placed.y + spot.y * self.scale
        self.window.blit(picture if self.scale == 1 else _scaled(picture, self.scale), corner)
        return spot

    def from_view(self, point: Size) -> Size:
        x = self._picture.x + point[0] * self._picture.width // self._view[0] - self._placed.x
        y = self._picture.y + point[1] * self._picture.height // self._view[1] - self._placed.y
        return x // self.scale, y // self.scale


@lru_cache(16)
def _scaled(picture: Surface, scale: int) -> Surface:
    return pygame.transform.scale_by(picture, scale)
