"""DirectDraw's sections: a picture too wide for the card, held as screen-sized pieces.

At x, the first section is `x // width`. The screen copies from `x % width` to that section's right
edge, and the rest from the start of the next. That is one rectangle on a boundary, two between
boundaries, and four when scrolling both ways. Sections are drawn when first needed, and the least
recently used makes way when memory runs out.
"""

from pygame import Rect, Surface

from game.scroll.atlas import Atlas
from game.scroll.blocks import Block, BlockTechnique
from game.scroll.pixels import opaque_surface
from game.scroll.technique import Meter
from game.tiled.cells import covering, scaled, squares
from game.tiled.model import Size

DEFAULT_SECTIONS = 12
SMALLEST_SIDE, LARGEST_SIDE = 8, 8192


class Sections(BlockTechnique):
    def __init__(
        self,
        atlas: Atlas,
        view: Size,
        meter: Meter,
        section_size: Size | None = None,
        budget: int | None = None,
    ) -> None:
        """`budget` is in bytes. The sections in view are kept even if they exceed it."""
        if section_size:
            check_section(*section_size)
        super().__init__(atlas, view, meter, section_size or view)
        largest = max(view[0] * view[1], self.block_size[0] * self.block_size[1])
        self.budget = DEFAULT_SECTIONS * 4 * largest if budget is None else budget
        # By position, the least recently used first: the section's picture, and its block.
        self.kept: dict[tuple[int, int], tuple[Surface, Block]] = {}
        self._kept_bytes = 0
        self._placed: list[tuple[Surface, int, int]] = []

    def fetch(self, in_view: Rect) -> list[Block]:
        wanted = {position: self.kept.pop(position, None) for position in squares(in_view)}
        sections = {position: found or self._draw(*position) for position, found in wanted.items()}
        self._make_room()
        self.kept |= sections
        width, height = self.block_size
        self._placed = [
            (picture, x * width, y * height) for (x, y), (picture, _) in sections.items()
        ]
        return [block for _, block in sections.values()]

    def copies(self, x: int, y: int) -> list[tuple[Surface, tuple[int, int]]]:
        return [(picture, (left - x, top - y)) for picture, left, top in self._placed]

    def rectangles(self, x: int, y: int) -> list[tuple[tuple[int, int], Rect]]:
        """What `copies` comes to once clipped: each section, and the rectangle taken from it."""
        return [
            (position, Rect((-left, -top), self.view).clip(picture.get_rect()))
            for position, (picture, (left, top)) in zip(
                squares(self.in_view), self.copies(x, y), strict=True
            )
        ]

    def _draw(self, x: int, y: int) -> tuple[Surface, Block]:
        # A section's edges need not fall between cells, so its canvas may be a little larger.
        area = scaled(Rect(x, y, 1, 1), self.block_size)
        cells = covering(area, self.atlas.cell)
        pixels = scaled(cells, self.atlas.cell)
        self._kept_bytes += 4 * pixels.width * pixels.height
        canvas = self._make_room(pixels.size) or opaque_surface(pixels.size)
        return canvas.subsurface(area.move(-pixels.x, -pixels.y)), self.write(cells, canvas)

    def _make_room(self, size: Size | None = None) -> Surface | None:
        """Drop sections until the budget holds. Gives back a canvas of `size`, if one came free."""
        spare = None
        while self._kept_bytes > self.budget and self.kept:
            canvas = self.kept.pop(next(iter(self.kept)))[1].canvas
            self._kept_bytes -= 4 * canvas.width * canvas.height
            spare = canvas if canvas.size == size else spare
        return spare

    def surfaces(self) -> list[Surface]:
        return [self._screen, *(block.canvas for _, block in self.kept.values())]


def check_section(width: int, height: int) -> None:
    if not SMALLEST_SIDE <= min(width, height) <= max(width, height) <= LARGEST_SIDE:
        raise ValueError(f"a section's sides are {SMALLEST_SIDE} to {LARGEST_SIDE:,} pixels long")
