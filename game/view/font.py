"""The pixel font, at any whole scale."""

import json
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.view.data import ASSETS

Colour = tuple[int, int, int]

INK: Colour = (24, 20, 37)
PAPER: Colour = (244, 238, 222)
DIM: Colour = (150, 152, 178)
GOLD: Colour = (255, 212, 96)


@cache
def _glyphs() -> dict[str, Surface]:
    sheet = pygame.image.load(ASSETS / "fonts" / "text.png")
    layout = json.loads((ASSETS / "fonts" / "text.json").read_bytes())
    return {
        character: sheet.subsurface(x, y, width, layout["height"])
        for character, (x, y, width) in layout["glyphs"].items()
    }


def _glyph(character: str) -> Surface:
    return _glyphs().get(character) or _glyphs()["?"]


def line_height(scale: int) -> int:
    return (_glyph(" ").height + 1) * scale


def width_of(text: str, scale: int) -> int:
    return sum(_glyph(character).width + 1 for character in text) * scale


@lru_cache(maxsize=256)
def render(text: str, scale: int, colour: Colour = PAPER) -> Surface:
    line = Surface((width_of(text, 1), line_height(1)), pygame.SRCALPHA)
    x = 0
    for character in text:
        line.blit(_glyph(character), (x, 0))
        x += _glyph(character).width + 1
    line.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.scale_by(line, scale)


@lru_cache(maxsize=64)
def wrap(text: str, scale: int, width: int) -> tuple[str, ...]:
    lines = [""]
    for word in text.split():
        if lines[-1] and width_of(f"{lines[-1]} {word}", scale) > width:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return tuple(lines)
