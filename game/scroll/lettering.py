"""Text objects as pictures."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Font, Surface

from game.tiled.model import Size, Text
from game.tiled.pictures import clear_surface

ALIGNMENT = {"left": 0, "justify": 0, "top": 0, "center": 0.5, "right": 1, "bottom": 1}
GENERIC_FAMILIES = ("sans-serif", "sans serif")


def letter(text: Text, size: Size) -> Surface:
    """The text, laid out in a box of `size` and clipped to it, as Tiled does."""
    font = _font(text.family, text.pixel_size)
    font.bold, font.italic = text.bold, text.italic
    font.underline, font.strikethrough = text.underline, text.strikeout
    lines = list(_lines(text, font, size[0]))
    picture = clear_surface(size)
    top = (size[1] - len(lines) * font.get_linesize()) * ALIGNMENT[text.down]
    for number, (line, wrapped) in enumerate(lines):
        y = top + number * font.get_linesize()
        if not -font.get_linesize() < y < size[1]:
            continue
        parts = line.split() if wrapped and text.across == "justify" else [line]
        spare = size[0] - sum(font.size(part)[0] for part in parts)
        x = spare * ALIGNMENT[text.across]
        for part in parts:
            if width := font.size(part)[0]:
                picture.blit(font.render(part, True, text.colour[:3]), (x, y))
            x += width + spare / max(len(parts) - 1, 1)
    picture.fill((255, 255, 255, text.colour.a), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _lines(text: Text, font: Font, width: int) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it ended for lack of room."""
    for paragraph in text.content.replace("\0", "").expandtabs(4).splitlines():
        line, *words = paragraph.split(" ")
        for word in words:
            if text.wrap and font.size(f"{line} {word}")[0] > width:
                yield line, True
                line = word
            else:
                line += f" {word}"
        yield line, False


def _font(family: str, pixel_size: int) -> Font:
    pygame.font.init()
    font = Font(_font_file(family))
    font.point_size = pixel_size  # given to the constructor, it would shrink pygame's own font
    return font


@lru_cache
def _font_file(family: str) -> str | None:
    # Listing the system's fonts is slow, so it is only done for a family that was asked for.
    return None if family.lower() in GENERIC_FAMILIES else pygame.font.match_font(family)
