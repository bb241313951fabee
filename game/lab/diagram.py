"""A sheet to draw an x-ray on: memory pixels go in, and come out scaled, with crisp lines."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.view import font, panels

EMPTY = (44, 40, 66)
CORNERS = "topleft", "topright", "bottomleft", "bottomright"


class Diagram:
    def __init__(self, window: Surface, space: Rect, extent: Rect) -> None:
        """Show the coordinates in `extent` within `space` on the window."""
        self._window, self._extent = window, extent
        self._scale = min(space.width / extent.width, space.height / extent.height)
        self._scale = int(self._scale * 2) / 2 if self._scale >= 1 else self._scale
        size = extent.width * self._scale, extent.height * self._scale
        self.placed = Rect((0, 0), size).move_to(center=space.center)
        self._weight = panels.text_scale(window)
        pygame.draw.rect(window, EMPTY, self.placed)

    def on_window(self, area: Rect) -> Rect:
        x, y = self._extent.topleft
        left, top, right, bottom = (
            round(edge * self._scale)
            for edge in (area.left - x, area.top - y, area.right - x, area.bottom - y)
        )
        return Rect(left, top, max(right - left, 1), max(bottom - top, 1)).move(self.placed.topleft)

    def picture(self, picture: Surface, corner: tuple[int, int]) -> None:
        panels.show(self._window, picture, self.on_window(picture.get_rect(topleft=corner)))

    def outline(self, area: Rect, colour: font.Colour, bold: bool = True) -> None:
        if area:
            pygame.draw.rect(
                self._window, colour, self.on_window(area), self._weight if bold else 1
            )

    def wash(self, area: Rect, colour: font.Colour, strength: float) -> None:
        if area and (spot := self.on_window(area).clip(self.placed)):
            film = Surface(spot.size, pygame.SRCALPHA)
            film.fill((*colour, round(255 * strength)))
            self._window.blit(film, spot)

    def label(self, area: Rect, wordings: Sequence[str], clear_of: Sequence[Rect]) -> None:
        """The first wording that fits in `area`, in a corner that hides little of `clear_of`."""
        spot = self.on_window(area).inflate(-2 * self._weight, -2 * self._weight)
        busy = [self.on_window(other) for other in clear_of if other]
        for text in wordings:
            plate = panels.plate_for(text, self._weight)
            if plate.width <= spot.width and plate.height <= spot.height:
                places = (plate.move_to(**{corner: getattr(spot, corner)}) for corner in CORNERS)
                best = min(places, key=lambda place: len(place.collidelistall(busy)))
                panels.label(self._window, text, topleft=best.topleft)
                return
