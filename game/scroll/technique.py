"""What a scroll technique is: a way from a camera and a clock to one plane's picture."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from pygame import Rect, Surface

from game.scroll.atlas import Atlas
from game.scroll.stacks import Numbers
from game.tiled.cells import covering
from game.tiled.model import Size

AHEAD = 192  # pixels, both sides together


@dataclass(slots=True)
class Meter:
    """Running totals of the work that a scroller's techniques have done."""

    tiles: int = 0  # cells drawn from the atlas
    pixels: int = 0  # written anywhere, by drawing cells or by moving pictures


class Technique(ABC):
    def __init__(self, atlas: Atlas, view: Size, meter: Meter) -> None:
        self.atlas, self.view, self.meter = atlas, view, meter
        self.written: list[Rect] = []  # the map pixels that the last frame drew from tiles
        self._cells = Rect()
        self._slots: Numbers
        self._version = -1

    @abstractmethod
    def render(self, x: int, y: int) -> Surface:
        """The view at x,y, at the atlas's time. The caller may draw on it."""

    @abstractmethod
    def surfaces(self) -> list[Surface]:
        """All the pixel memory that the technique holds."""

    def visible(self, x: int, y: int) -> tuple[Rect, Numbers]:
        """Cells that cover the view just rendered, and the slots that they show."""
        return self._look_up(covering(Rect((x, y), self.view), self.atlas.cell))

    def prepare(self, x: int, y: int) -> bool:
        """Take one small step of what a walk from x,y will need. False if none is left."""
        return self.atlas.prepare(Rect((x, y), self.view).inflate(AHEAD, AHEAD), compose=False)

    def changed(self, pixels: Rect) -> None:
        self.atlas.changed(pixels)

    def _look_up(self, cells: Rect) -> tuple[Rect, Numbers]:
        if cells != self._cells or self._version != self.atlas.version:
            self._cells, self._version = cells, self.atlas.version
            self._slots = self.atlas.slots(cells)
        return cells, self._slots

    def count_tiles(self, count: int) -> None:
        self.meter.tiles += count
        self.meter.pixels += count * self.atlas.cell[0] * self.atlas.cell[1]
