"""The Nintendo DS's ring: one background that wraps round, split into four regions.

    0 1     The world is cut into blocks of a region's size, and block (bx, by) always lives in
    2 3     region bx % 2 + 2 * (by % 2).

Scrolling only moves the position at which the screen reads the background. A view is no larger than
a region, so when it reaches a new block, that block's region is out of sight and free to rewrite.
"""

from pygame import Rect, Surface

from game.scroll.atlas import Atlas
from game.scroll.blocks import Block, BlockTechnique
from game.scroll.pixels import opaque_surface
from game.scroll.technique import Meter
from game.tiled.cells import covering, scaled, squares
from game.tiled.model import Size

DS_REGION = (256, 256)


def region_of(block_x: int, block_y: int) -> int:
    return block_x % 2 + 2 * (block_y % 2)


def region_size(view: Size, cell: Size) -> Size:
    """In pixels: whole cells, and no smaller than the view or the DS's own."""
    return scaled(covering(Rect((0, 0), DS_REGION).union((0, 0), view), cell), cell).size


class Regions(BlockTechnique):
    def __init__(self, atlas: Atlas, view: Size, meter: Meter) -> None:
        super().__init__(atlas, view, meter, region_size(view, atlas.cell))
        self._region_cells = covering(Rect((0, 0), self.block_size), atlas.cell).size
        self.ring = opaque_surface((2 * self.block_size[0], 2 * self.block_size[1]))
        self.held: dict[int, tuple[tuple[int, int], Block]] = {}  # by region: which block

    def fetch(self, in_view: Rect) -> list[Block]:
        return [self._stream_in(*position) for position in squares(in_view)]

    def _stream_in(self, block_x: int, block_y: int) -> Block:
        region = region_of(block_x, block_y)
        if region not in self.held or self.held[region][0] != (block_x, block_y):
            cells = scaled(Rect(block_x, block_y, 1, 1), self._region_cells)
            corner = region % 2 * cells.width, region // 2 * cells.height
            self.held[region] = (block_x, block_y), self.write(cells, self.ring, corner)
        return self.held[region][1]

    def copies(self, x: int, y: int) -> list[tuple[Surface, tuple[int, int]]]:
        # The hardware wraps as it reads. Here the ring is laid down twice where the view wraps.
        ring = self.ring
        width, height = ring.size
        left, top = -(x % width), -(y % height)
        xs = (left, left + width) if left + width < self.view[0] else (left,)
        ys = (top, top + height) if top + height < self.view[1] else (top,)
        return [(ring, (across, down)) for down in ys for across in xs]

    def surfaces(self) -> list[Surface]:
        return [self.ring, self._screen]
