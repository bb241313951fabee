"""The pixel font, at any whole scale."""

import json
import re
import unicodedata
from functools import cache, lru_cache
from itertools import chain

import pygame
from pygame import Font, Surface

from game.view.data import ASSETS

Colour = tuple[int, int, int]

INK: Colour = (24, 20, 37)
PAPER: Colour = (244, 238, 222)
DIM: Colour = (150, 152, 178)
GOLD: Colour = (255, 212, 96)

BASELINE, FALLBACK_POINTS = 10, 10
WIDE_FAMILIES = ("dejavusans", "notosanscjkjp", "segoeuisymbol", "msgothic", "arialunicodems")


@cache
def _glyphs() -> dict[str, Surface]:
    sheet = pygame.image.load(ASSETS / "fonts" / "text.png")
    layout = json.loads((ASSETS / "fonts" / "text.json").read_bytes())
    return {
        character: sheet.subsurface(x, y, width, layout["height"])
        for character, (x, y, width) in layout["glyphs"].items()
    }


def _glyph(character: str) -> Surface:
    return _glyphs().get(character) or _fallback(character)


@lru_cache(maxsize=4096)
def _fallback(character: str) -> Surface:
    """From pygame's own font, else from one of the system's, else the box that means "missing"."""
    own = _face(None)
    if not character.isprintable():
        return _glyph(" ")
    faces = chain([own], map(_face, filter(None, map(pygame.font.match_font, WIDE_FAMILIES))))
    face = next((face for face in faces if _has(face, character)), own)
    glyph = Surface((face.size(character)[0], _glyph(" ").height), pygame.SRCALPHA)
    glyph.blit(_drawn(face, character), (0, BASELINE - face.get_ascent()))
    return glyph


@cache
def _face(file: str | None) -> Font:
    pygame.font.init()
    face = Font(file)
    face.point_size = FALLBACK_POINTS
    return face


def _drawn(face: Font, character: str) -> Surface:
    return face.render(f"{character} ", False, "white")  # it refuses text of no width


def _has(face: Font, character: str) -> bool:
    """SDL_ttf can't be asked, but draws one box for all that a font lacks."""
    first, second = (pygame.image.tobytes(_drawn(face, c), "RGBA") for c in (character, "\uffff"))
    return first != second


def _spelt(text: str) -> list[Surface]:
    return [_glyph(character) for character in unicodedata.normalize("NFC", text)]


def line_height(scale: int) -> int:
    return (_glyph(" ").height + 1) * scale


def width_of(text: str, scale: int) -> int:
    return sum(glyph.width + 1 for glyph in _spelt(text)) * scale


@lru_cache(maxsize=256)
def render(text: str, scale: int, colour: Colour = PAPER) -> Surface:
    line = Surface((width_of(text, 1), line_height(1)), pygame.SRCALPHA)
    x = 0
    for glyph in _spelt(text):
        line.blit(glyph, (x, 0))
        x += glyph.width + 1
    line.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.scale_by(line, scale)


@lru_cache(maxsize=64)
def wrap(text: str, scale: int, width: int) -> tuple[str, ...]:
    """Spaces within a line are kept as typed. A word that is too long for a line is cut."""
    lines = []
    for paragraph in text.strip().split("\n"):
        line = ""
        for gap, word in re.findall(r"(\s*)(\S+)", paragraph):
            if line and width_of(line + gap + word, scale) > width:
                lines.append(line)
                line = ""
            if line or width_of(word, scale) <= width:
                line += gap * bool(line) + word
                continue
            for character in word:
                if line and width_of(line + character, scale) > width:
                    lines.append(line)
                    line = ""
                line += character
        lines.append(line)
    return tuple(lines)
