"""True pixel scrolling: keep no pixels, and draw every visible cell afresh on every frame.

The first visible cell is `camera // cell`, and the picture starts `camera % cell` pixels into it.
Because nothing is kept, nothing can go stale: animation and jumps need no care at all.
"""

from pygame import Rect, Surface

from game.scroll.atlas import Atlas
from game.scroll.lines import LineIndex
from game.scroll.pixels import opaque_surface
from game.scroll.stacks import Numbers
from game.scroll.technique import Meter, Technique
from game.tiled.cells import scaled
from game.tiled.model import Size


class TrueScroll(Technique):
    def __init__(self, atlas: Atlas, view: Size, meter: Meter) -> None:
        super().__init__(atlas, view, meter)
        width, height = atlas.cell
        # A view that starts inside a cell needs one more column and row: 21x14 for 320x200.
        self._grid = (view[0] + width - 2) // width + 1, (view[1] + height - 2) // height + 1
        self.canvas = opaque_surface((self._grid[0] * width, self._grid[1] * height))
        self._indexed: tuple[int, int, int] | None = None
        self._lines = LineIndex(self._grid, atlas.cell)

    def render(self, x: int, y: int) -> Surface:
        atlas = self.atlas
        column, left = divmod(x, atlas.cell[0])
        row, top = divmod(y, atlas.cell[1])

        # Which tile goes where changes only when the camera leaves a cell or an animation steps.
        if self._indexed != (column, row, atlas.version):
            self._indexed = column, row, atlas.version
            cells, slots = self._look_up(Rect((column, row), self._grid))
            self._lines.point_at(atlas.sheet, slots)
            self.written = [scaled(cells, atlas.cell)]

        # The 1999 loop over rows and columns, as one call: copy each line of each cell.
        self._lines.copy(self.canvas, top, self.view[1])
        self.meter.tiles += self._slots.size
        self.meter.pixels += self.canvas.width * self.view[1]
        return self.canvas.subsurface((left, top), self.view)

    def visible(self, x: int, y: int) -> tuple[Rect, Numbers]:
        return self._cells, self._slots

    def surfaces(self) -> list[Surface]:
        return [self.canvas]
