"""The credits roll over the title's picture, and then play goes on."""

from functools import cache
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.app.screens import Screen
from game.view import font, widgets
from game.view.stage import SMALLEST, Stage

if TYPE_CHECKING:
    from game.app.session import Session

TICKS_A_PIXEL = 4
DEAF_TICKS = 60  # the presses that hurried the last talk must not skip the credits
TOP, CENTRE, WIDTH = 60, 124, 230  # under the lettering, and left of the lighthouse
LAST_WORDS = "{act}: play on"
LAMP = (269, 36)


@cache
def _night() -> Surface:
    """Dims the picture behind the words, and lights its lamp."""
    night, (x, y) = widgets.clear(*SMALLEST), LAMP
    night.fill((*font.INK, 130))
    for edge in (0, SMALLEST[0]):
        spread = abs(edge - x) // 10 + 2
        beam = (x, y - 2), (edge, y - spread), (edge, y + spread), (x, y + 2)
        pygame.draw.polygon(night, (*font.GOLD, 50), beam)
    for radius, colour in ((10, (*font.GOLD, 90)), (6, font.GOLD), (3, font.PAPER)):
        pygame.draw.circle(night, colour, LAMP, radius)
    return night


class Credits(Screen):
    name = "credits"
    fills_bottom = True

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        credits = session.game.story.game.credits or ["The end"]
        self.lines = [line for text in credits for line in font.wrap(text, 1, WIDTH)]
        self._ticks = 0

    def tick(self) -> None:
        self._ticks += 1

    def back(self) -> None:
        if self._ticks >= DEAF_TICKS:
            super().back()

    def draw(self, stage: Stage) -> None:
        roll = widgets.clear(SMALLEST[0], SMALLEST[1] - TOP)
        lines = [*self.lines, "", last := self.session.bindings.fill(LAST_WORDS)]
        rest = roll.height - widgets.LINE * (len(lines) + 1)  # where the roll comes to rest
        top = max(roll.height - self._ticks // TICKS_A_PIXEL, min(rest, 8))
        for number, line in enumerate(lines):
            picture = widgets.outlined(line, font.GOLD if line is last else font.PAPER)
            roll.blit(picture, picture.get_rect(midtop=(CENTRE, top + number * widgets.LINE)))
        stage.put(roll, bottomleft=stage.put(_night(), center=stage.rect.center).bottomleft)
