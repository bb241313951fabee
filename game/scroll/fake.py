"""The VRAM shift: move the old picture in memory, and draw only the strip that this exposes.

Nothing else is ever drawn again, so each tile keeps the animation frame that it came in with, and
water freezes in bands. That is the technique's real flaw, and it is left in on purpose.
"""

import numpy as np
from pygame import Rect, Surface

from game.scroll.atlas import Atlas
from game.scroll.pixels import cell_lines, opaque_surface
from game.scroll.stacks import Numbers
from game.scroll.technique import Meter, Technique
from game.tiled.cells import covering, overlap, scaled
from game.tiled.model import Size


class Fake(Technique):
    def __init__(self, atlas: Atlas, view: Size, meter: Meter) -> None:
        super().__init__(atlas, view, meter)
        self.vram = opaque_surface(view)
        self.shift = 0, 0
        self._screen = opaque_surface(view)  # sprites go on this copy, or they would leave trails
        self._shown = Rect()  # the map pixels in the VRAM
        self._slots = np.zeros((0, 0), np.intp)
        # For each visible cell, the time that it is frozen at.
        self._came_in: np.typing.NDArray[np.float64] = np.zeros((0, 0))
        self._generation = atlas.generation
        self._edges: dict[tuple[int, ...], tuple[Surface, Rect]] = {}
        self._changed: list[Rect] = []

    def render(self, x: int, y: int) -> Surface:
        old, new = self._shown, Rect((x, y), self.view)
        if self._changed or self._generation != self.atlas.generation:
            self._look_up_frozen()
        self.written, self._changed = self._changed, []
        self.shift = old.x - x, old.y - y
        if new != old:
            self._shown = new
            self._let_in(covering(new, self.atlas.cell))
            if kept := new.clip(old):
                self.vram.scroll(*self.shift)
                self.meter.pixels += kept.width * kept.height
            self.written += _exposed(new, kept)
        for area in self.written:
            self._draw(area.clip(new))
        self._screen.blit(self.vram)
        self.meter.pixels += new.width * new.height
        return self._screen.subsurface((0, 0), self.view)

    def _let_in(self, cells: Rect) -> None:
        """Cells that enter the view take the present frame. The others keep theirs."""
        if cells != self._cells:
            slots = self.atlas.slots(cells)
            came_in = np.empty(slots.shape)
            came_in.fill(self.atlas.time_ms)
            before, after = overlap(self._cells, cells)
            slots[after], came_in[after] = self._slots[before], self._came_in[before]
            self._cells, self._slots, self._came_in = cells, slots, came_in
            self._edges.clear()

    def _draw(self, area: Rect) -> None:
        if not area:
            return
        # A column of tiles slides in over many frames, so it is put together only once.
        cells = covering(area, self.atlas.cell)
        if (edge := self._edges.get(key := tuple(cells))) is None:
            pixels = scaled(cells, self.atlas.cell)
            edge = self._edges[key] = opaque_surface(pixels.size), pixels
            slots = self._slots[overlap(self._cells, cells)[0]]
            self.atlas.paint(slots, cell_lines(edge[0], self.atlas.cell))
            self.count_tiles(slots.size)
        picture, (left, top, _, _) = edge
        corner = area.x - self._shown.x, area.y - self._shown.y
        self.vram.blit(picture, corner, area.move(-left, -top))
        self.meter.pixels += area.width * area.height

    def _look_up_frozen(self) -> None:
        """The map or the atlas changed: find each cell's slot again, at the time it came in."""
        self._generation, now = self.atlas.generation, self.atlas.time_ms
        self._edges.clear()
        for time_ms in set(self._came_in.ravel().tolist()):
            self.atlas.set_clock(time_ms)
            which = self._came_in == time_ms
            self._slots[which] = self.atlas.slots_of(self.atlas.stacks.window(self._cells)[which])
        self.atlas.set_clock(now)

    def changed(self, pixels: Rect) -> None:
        super().changed(pixels)
        if pixels.colliderect(scaled(self._cells, self.atlas.cell)):
            self._changed = [pixels.unionall(self._changed)]

    def visible(self, x: int, y: int) -> tuple[Rect, Numbers]:
        return self._cells, self._slots

    def surfaces(self) -> list[Surface]:
        return [self.vram, self._screen, *(picture for picture, _ in self._edges.values())]


def _exposed(view: Rect, kept: Rect) -> list[Rect]:
    """The strips of the view, one down a side and one along the top or bottom, that are new."""
    if not kept:
        return [view]
    strips = []
    if width := view.width - kept.width:
        strips.append(Rect(view.x if kept.x > view.x else kept.right, view.y, width, view.height))
    if height := view.height - kept.height:
        strips.append(Rect(view.x, view.y if kept.y > view.y else kept.bottom, view.width, height))
    return strips
