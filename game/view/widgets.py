"""The parts that the interface is made of, in game pixels."""

from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.view import font
from game.view.data import ASSETS

SLICE = 8  # of the frame's picture
MARGIN_X, MARGIN_Y = 11, 7  # from a frame's edge to what it holds
LINE = 13
ICON = 16
PALE: font.Colour = (178, 190, 226)  # what matters less, on a frame's blue
ARROWS = {
    "right": ((0, 0), (3, 3), (0, 6)),
    "down": ((0, 0), (6, 0), (3, 3)),
    "up": ((0, 3), (6, 3), (3, 0)),
}


@cache
def ui_picture(name: str) -> Surface:
    return pygame.image.load(ASSETS / "ui" / f"{name}.png")


def clear(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA)


def frame(width: int, height: int) -> Surface:
    """The nine-slice frame, with this much room inside its margins."""
    source, panel = ui_picture("frame"), clear(width + 2 * MARGIN_X, height + 2 * MARGIN_Y)
    for part, place in zip(_ninths(source), _ninths(panel), strict=True):
        panel.blit(pygame.transform.scale(source.subsurface(part), place.size), place)
    return panel


def framed(content: Surface) -> Surface:
    panel = frame(*content.size)
    panel.blit(content, (MARGIN_X, MARGIN_Y))
    return panel


def _ninths(picture: Surface) -> list[Rect]:
    columns, rows = (
        ((0, SLICE), (SLICE, side - 2 * SLICE), (side - SLICE, SLICE)) for side in picture.size
    )
    return [Rect(x, y, width, height) for y, height in rows for x, width in columns]


@lru_cache(128)
def outlined(text: str, colour: font.Colour = font.PAPER, scale: int = 1) -> Surface:
    """Readable on any ground."""
    letters, shadow = font.render(text, 1, colour), font.render(text, 1, font.INK)
    picture = clear(letters.width + 2, letters.height + 2)
    picture.fblits([(shadow, (x, y)) for x in range(3) for y in range(3)])
    picture.blit(letters, (1, 1))
    return pygame.transform.scale_by(picture, scale)


@cache
def arrow(way: str) -> Surface:
    picture = clear(7, 7)
    pygame.draw.polygon(picture, font.GOLD, ARROWS[way])
    return picture


def icon_or_blank(icon: Surface | None) -> Surface:
    return icon or clear(ICON, ICON)


def paragraph(text: str, width: int, colour: font.Colour = font.PAPER) -> Surface:
    lines = font.wrap(text, 1, width) if text else ()
    return column(*(font.render(line, 1, colour) for line in lines))


def column(*pictures: Surface) -> Surface:
    width = max((picture.width for picture in pictures), default=0)
    whole, y = clear(width, sum(picture.height for picture in pictures)), 0
    for picture in pictures:
        whole.blit(picture, (0, y))
        y += picture.height
    return whole


def row(*pictures: Surface, gap: int = 0) -> Surface:
    width = sum(picture.width + gap for picture in pictures) - gap
    whole, x = clear(width, max(picture.height for picture in pictures)), 0
    for picture in pictures:
        whole.blit(picture, (x, (whole.height - picture.height + 1) // 2))
        x += picture.width + gap
    return whole
