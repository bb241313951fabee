"""The world from high above, for the pause menu's map."""

from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.scroll import make_scroller
from game.tiled import Area
from game.tiled.cells import covering, scaled, squares
from game.tiled.model import Size
from game.view import font, widgets

SHRINK = 8
WINDOW = (288, 168)  # in the chart's pixels
PIECE = (512, 512)  # drawn a piece at a time, so a huge world costs only what is looked at
BORDER = 5


class Chart:
    def __init__(self, area: Area) -> None:
        self.bounds = covering(area.bounds, (SHRINK, SHRINK))
        self._scroller = make_scroller("true", area, PIECE)
        self._piece = lru_cache(128)(self._draw_piece)
        self.picture = lru_cache(2)(self._draw)

    def window(self, centre: Size) -> Rect:
        return Rect((0, 0), WINDOW).move_to(center=centre).clamp(self.bounds).clip(self.bounds)

    def _draw_piece(self, column: int, row: int) -> Surface:
        piece = self._scroller.draw((column * PIECE[0], row * PIECE[1]), 0)
        return pygame.transform.smoothscale_by(piece, 1 / SHRINK)

    def _draw(self, centre: Size, hero: Size | None) -> Surface:
        """`centre` is in the chart's pixels, and `hero` in the map's."""
        window, side = self.window(centre), (PIECE[0] // SHRINK, PIECE[1] // SHRINK)
        land = Surface(window.size)
        for square in squares(covering(window, side)):
            place = scaled(Rect(square, (1, 1)), side)
            land.blit(self._piece(*square), place.move(-window.x, -window.y))
        if hero:
            land.blit(
                _marker(), (hero[0] // SHRINK - window.x - 5, hero[1] // SHRINK - window.y - 5)
            )
        width, height = max(land.width, 8) + 2 * BORDER, max(land.height, 8) + 2 * BORDER
        picture = widgets.frame(width - 2 * widgets.MARGIN_X, height - 2 * widgets.MARGIN_Y)
        picture.blit(land, (BORDER, BORDER))
        return picture


@cache
def _marker() -> Surface:
    marker = widgets.clear(10, 10)
    for colour, radius in ((font.INK, 5), (font.PAPER, 4), ((226, 48, 64), 3)):
        pygame.draw.circle(marker, colour, (5, 5), radius)
    return marker
