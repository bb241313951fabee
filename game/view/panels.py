"""Put pictures and labels on the window, crisply."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.tiled.model import Size
from game.view import font

SMALLEST_TEXT_WINDOW = (480, 300)  # text grows by a whole step for each such window that fits


def text_scale(window: Surface | Rect) -> int:
    return max(
        1, min(window.width // SMALLEST_TEXT_WINDOW[0], window.height // SMALLEST_TEXT_WINDOW[1])
    )


def fit(size: Size, space: Rect) -> Rect:
    """Centred in `space`, at the largest whole scale. Shrunk only if even 1x is too large."""
    scale = min(space.width / size[0], space.height / size[1])
    scale = int(scale) or scale
    placed = Rect(0, 0, max(1, size[0] * scale), max(1, size[1] * scale))
    placed.center = space.center
    return placed


def show(window: Surface, picture: Surface, placed: Rect) -> None:
    if window.get_rect().contains(placed) and window.get_masks() == picture.get_masks():
        pygame.transform.scale(picture, placed.size, window.subsurface(placed))  # saves a copy
    else:
        window.blit(pygame.transform.scale(picture, placed.size), placed)


def letterbox(window: Surface, placed: Rect) -> None:
    """Fill all but `placed`."""
    width, height = window.size
    for bar in (
        (0, 0, width, placed.top),
        (0, placed.bottom, width, height - placed.bottom),
        (0, placed.top, placed.left, placed.height),
        (placed.right, placed.top, width - placed.right, placed.height),
    ):
        if min(bar[2:]) > 0:
            window.fill(font.INK, bar)


def plate_for(text: str, scale: int) -> Rect:
    return Rect(0, 0, font.width_of(text, scale) + 5 * scale, font.line_height(scale) + 2 * scale)


def label(window: Surface, text: str, colour: font.Colour = font.PAPER, **anchor: Size) -> Rect:
    """One line on a dark plate, placed as by `get_rect`: `midtop=(x, y)`."""
    scale = text_scale(window)
    plate = plate_for(text, scale).move_to(**anchor)
    window.fill(font.INK, plate.clip(window.get_rect()))
    window.blit(font.render(text, scale, colour), plate.move(3 * scale, scale))
    return plate


def table(window: Surface, rows: Sequence[tuple[str, str]]) -> None:
    """Two columns on a dark plate in the middle of the window."""
    scale = text_scale(window)
    margin = 8 * scale
    step = min(font.line_height(scale) + scale, (window.height - margin) // len(rows))
    left, right = (max(font.width_of(row[side], scale) for row in rows) for side in (0, 1))
    plate = Rect(0, 0, left + right + 3 * margin, len(rows) * step + 2 * margin)
    plate.center = window.get_rect().center
    pygame.draw.rect(window, font.INK, plate)
    pygame.draw.rect(window, font.DIM, plate, scale)
    for number, (first, second) in enumerate(rows):
        y = plate.y + margin + number * step
        window.blit(font.render(first, scale, font.GOLD), (plate.x + margin, y))
        window.blit(font.render(second, scale), (plate.x + left + 2 * margin, y))
