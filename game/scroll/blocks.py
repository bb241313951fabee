"""A block is a rectangle of the map kept as pixels, for `regions` and `sections`.

It animates as Commander Keen did: remember which slot each cell shows, and before display redraw
the visible cells whose slot is no longer the one that the clock and the map call for.
"""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray
from pygame import Rect, Surface

from game.scroll.atlas import Atlas
from game.scroll.beats import NOT_COMPOSED
from game.scroll.pixels import cell_lines, opaque_surface
from game.scroll.stacks import Numbers
from game.scroll.technique import AHEAD, Meter, Technique
from game.tiled.cells import covering, overlap, scaled
from game.tiled.model import Size


@dataclass(slots=True)
class Block:
    cells: Rect  # on the map
    canvas: Surface
    place: Rect  # on the canvas, in cells
    shown: Numbers
    generation: int
    version: int  # of the atlas, when the whole block was last right

    def lines(self, cell: Size) -> NDArray[Any]:
        left, top, columns, rows = self.place
        return cell_lines(self.canvas, cell)[top : top + rows, :, left : left + columns]


class BlockTechnique(Technique):
    """Cuts the map into blocks of one size, and keeps those under the view up to date."""

    def __init__(self, atlas: Atlas, view: Size, meter: Meter, block_size: Size) -> None:
        super().__init__(atlas, view, meter)
        self.block_size = block_size
        self.in_view = Rect()  # in blocks
        self.redrawn: list[tuple[Rect, Numbers, Numbers]] = []  # cells; their rows and columns
        self._screen = opaque_surface(view)
        self._blocks: list[Block] = []
        self._span = (0, 0, -1, -1)
        self._right_at = -1  # the atlas version at which all of `_blocks` are wholly right
        self._checked: Numbers | None = None

    @abstractmethod
    def fetch(self, in_view: Rect) -> list[Block]:
        """The view has come to overlap other blocks: find or write each."""

    @abstractmethod
    def copies(self, x: int, y: int) -> list[tuple[Surface, tuple[int, int]]]:
        """The blits that make the view. The screen's edges clip them."""

    def render(self, x: int, y: int) -> Surface:
        self.written, self.redrawn = [], []
        (width, height), (across, down) = self.view, self.block_size
        # Ask which blocks the view overlaps. Waiting for `x % across == 0` would miss any step
        # of more than a pixel, and every step to the left.
        span = x // across, y // down, (x + width - 1) // across, (y + height - 1) // down
        if span != self._span:
            self.in_view = Rect(span[0], span[1], span[2] - span[0] + 1, span[3] - span[1] + 1)
            self._blocks = self.fetch(self.in_view)
            self._span, self._checked = span, None
            self._right_at = min(block.version for block in self._blocks)
        if self._right_at != self.atlas.version:
            self._refresh(*self.visible(x, y))
        self._screen.fblits(self.copies(x, y))
        self.meter.pixels += width * height
        return self._screen.subsurface(0, 0, width, height)

    def prepare(self, x: int, y: int) -> bool:
        blocks = covering(Rect((x, y), self.view).inflate(AHEAD, AHEAD), self.block_size)
        return self.atlas.prepare(scaled(blocks, self.block_size), compose=True)

    def write(self, cells: Rect, canvas: Surface, corner: Size = (0, 0)) -> Block:
        """Draw a whole block, starting at the cell `corner` of the canvas."""
        atlas = self.atlas
        slots = atlas.slots(cells)
        block = Block(
            cells, canvas, Rect(corner, cells.size), slots, atlas.generation, atlas.version
        )
        atlas.paint(slots, block.lines(atlas.cell))
        self.count_tiles(slots.size)
        self.written.append(scaled(cells, atlas.cell))
        return block

    def _refresh(self, visible: Rect, slots: Numbers) -> None:
        if slots is self._checked:
            return
        self._checked, atlas = slots, self.atlas
        for block in self._blocks:
            if block.version == atlas.version:
                continue
            if block.generation != atlas.generation:
                block.generation = atlas.generation
                block.shown.fill(NOT_COMPOSED)
            in_view, (rows_in_view, columns_in_view) = overlap(visible, block.cells)
            wanted, shown = slots[in_view], block.shown[rows_in_view, columns_in_view]
            rows, columns = (wanted != shown).nonzero()
            if len(rows):
                shown[:] = wanted
                fresh = atlas.lines.reshape(-1, atlas.cell[1]).take(wanted[rows, columns], axis=0)
                block.lines(atlas.cell)[rows_in_view, :, columns_in_view][rows, :, columns] = fresh
                self.count_tiles(len(rows))
                self.redrawn.append((visible.clip(block.cells), rows, columns))
