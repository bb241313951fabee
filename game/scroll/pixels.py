"""Surfaces of one known format, and numpy views of them.

Every surface holds ARGB. An opaque one ignores the alpha byte but keeps it through plain copies,
so the techniques move translucent planes exactly as they move opaque ones.
"""

from typing import Any, cast

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.tiled.model import Size
from game.tiled.pictures import MASKS

OPAQUE = 0xFF000000


def opaque_surface(size: Size) -> Surface:
    return Surface(size, 0, 32, (*MASKS[:3], 0))


def pixels_of(surface: Surface) -> NDArray[np.uint32]:
    """Indexed [y, x]. The surface is locked, and can't be blitted, while the view lives."""
    return pygame.surfarray.pixels2d(surface).T


def memory_of(surface: Surface) -> memoryview:
    """Locks the surface, as `pixels_of` does."""
    return cast(memoryview, surface.get_buffer())


def with_alpha(surface: Surface) -> Surface:
    """The same memory as an opaque surface, but with its alpha bytes in force."""
    owner = surface.get_abs_parent()
    twin = pygame.image.frombuffer(memory_of(owner), owner.size, "BGRA")
    return twin.subsurface(surface.get_abs_offset(), surface.size)


def line_type(cell: Size) -> np.dtype[np.void]:
    """One line of one cell as a single item, which numpy then copies in one go."""
    return np.dtype((np.void, 4 * cell[0]))


def cell_lines(surface: Surface, cell: Size) -> NDArray[Any]:
    """A surface of whole cells, indexed [row of cells, line within the cell, column of cells]."""
    lines = np.frombuffer(memory_of(surface), line_type(cell))
    return lines.reshape(-1, cell[1], surface.width // cell[0])
