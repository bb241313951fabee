"""The world from high above, for the pause menu's map."""

from functools import cache
from math import dist

import pygame
from pygame import Rect, Surface

from game.scroll import make_scroller
from game.tiled import Area
from game.tiled.cells import covering, scaled, squares
from game.tiled.model import Size
from game.view import font, widgets

SHRINK = 8
WINDOW = (288, 168)  # in the chart's pixels
PIECE = (128, 64)  # drawn a piece at a time, so a huge world costs only what is looked at
SIDE = PIECE[0] // SHRINK, PIECE[1] // SHRINK
KEPT_PIECES = 8192
BORDER = 5


class Chart:
    def __init__(self, area: Area) -> None:
        self.bounds = covering(area.bounds, (SHRINK, SHRINK))
        self._scroller = make_scroller("true", area, PIECE)
        self._pieces: dict[Size, Surface] = {}
        self._window = Rect()
        self._land = Surface((0, 0))  # what `_window` shows
        self._missing: list[Size] = []  # from it, the nearest its middle last

    def window(self, centre: Size) -> Rect:
        return Rect((0, 0), WINDOW).move_to(center=centre).clamp(self.bounds).clip(self.bounds)

    def centre_for(self, hero: Size | None) -> Size:
        return (hero[0] // SHRINK, hero[1] // SHRINK) if hero else self.bounds.center

    def prepare(self, centre: Size) -> bool:
        """Take one small step towards the picture. False once it is whole."""
        self._look_at(centre)
        if not self._missing:
            return False
        corner = scaled(Rect(key := self._missing[-1], (1, 1)), PIECE).topleft
        if not self._scroller.prepare(corner):
            if len(self._pieces) >= KEPT_PIECES:
                del self._pieces[next(iter(self._pieces))]
            self._pieces[key] = pygame.transform.smoothscale(self._scroller.draw(corner, 0), SIDE)
            self._paste(self._missing.pop())
        return True

    def picture(self, centre: Size, hero: Size | None) -> Surface:
        """As much as is ready. `centre` is in the chart's pixels, and `hero` in the map's."""
        self._look_at(centre)
        land, window = self._land.copy(), self._window
        if hero:
            x, y = self.centre_for(hero)
            land.blit(_marker(), (x - window.x - 5, y - window.y - 5))
        width, height = max(land.width, 8) + 2 * BORDER, max(land.height, 8) + 2 * BORDER
        picture = widgets.frame(width - 2 * widgets.MARGIN_X, height - 2 * widgets.MARGIN_Y)
        picture.blit(land, (BORDER, BORDER))
        return picture

    def _look_at(self, centre: Size) -> None:
        if (window := self.window(centre)) == self._window:
            return
        self._window, self._land = window, Surface(window.size)
        self._land.fill(font.INK)
        keys = set(squares(covering(window, SIDE)))
        for key in keys & self._pieces.keys():
            self._paste(key)
        missing = keys - self._pieces.keys()
        self._missing = sorted(
            missing, key=lambda key: -dist(centre, scaled(Rect(key, (1, 1)), SIDE).center)
        )

    def _paste(self, key: Size) -> None:
        corner = key[0] * SIDE[0] - self._window.x, key[1] * SIDE[1] - self._window.y
        self._land.blit(self._pieces[key], corner)


@cache
def _marker() -> Surface:
    marker = widgets.clear(10, 10)
    for colour, radius in ((font.INK, 5), (font.PAPER, 4), ((226, 48, 64), 3)):
        pygame.draw.circle(marker, colour, (5, 5), radius)
    return marker
