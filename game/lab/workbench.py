"""What fills the window: one mode or two, with their x-rays and meters when asked for."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.lab.difference import marked
from game.lab.inspector import Inspector
from game.lab.meters import draw_meters
from game.lab.probe import Probe
from game.lab.xray import XRay
from game.scroll import MODES, Scroller, Sprite
from game.scroll.regions import region_size
from game.tiled import Area
from game.tiled.cells import covering, scaled
from game.view import font, panels

KEPT_AREAS = 10


class Side:
    def __init__(self, scroller: Scroller) -> None:
        self.mode = scroller.mode
        self.probe = Probe(scroller)
        self.xray = XRay(self.probe)
        self.drawn: object = None


class Workbench:
    def __init__(
        self, make_scroller: Callable[[str, Scroller | None], Scroller], mode: str
    ) -> None:
        self._make_scroller = make_scroller
        self.sides = [Side(make_scroller(mode, None))]
        self._left: dict[Area, list[Side]] = {}  # the longest ago first
        self.meters = self.xray = self.marks = False
        self.inspector: Inspector | None = None

    @property
    def mode(self) -> str:
        """The mode that is being played: in the split view, the left one."""
        return self.sides[0].mode

    @property
    def split(self) -> bool:
        return len(self.sides) > 1

    def choose(self, mode: str, side: int = 0) -> None:
        if side < len(self.sides) and mode != self.sides[side].mode:
            self.sides[side] = Side(self._make_scroller(mode, self.sides[side].probe.scroller))

    def start_again(self, area: Area) -> None:
        """The same modes on `area`, which `make_scroller` now draws. A return keeps its atlas."""
        self._left[self.sides[0].probe.scroller.area] = self.sides
        kept = (side.probe.scroller for side in self._left.pop(area, []))
        self.sides = [Side(self._make_scroller(side.mode, next(kept, None))) for side in self.sides]
        if len(self._left) > KEPT_AREAS:
            del self._left[next(iter(self._left))]

    def forget(self) -> None:
        """The maps that were left have been read anew."""
        self._left.clear()

    def cycle(self, side: int = 0, steps: int = 1) -> None:
        if side < len(self.sides):
            self.choose(MODES[(MODES.index(self.sides[side].mode) + steps) % len(MODES)], side)

    def toggle_split(self) -> None:
        if self.split:
            del self.sides[1]
        else:
            other = "true" if self.mode == "fake" else "fake"
            self.sides.append(Side(self._make_scroller(other, None)))

    def update(self, camera: tuple[int, int], time_ms: int, sprites: Sequence[Sprite]) -> None:
        """Draw each side once for each moment, so that a pause holds its last frame's work."""
        for side in self.sides:
            if side.drawn != (camera, time_ms):
                side.drawn = camera, time_ms
                side.probe.draw(camera, time_ms, sprites)

    def prepare(self, camera: tuple[int, int]) -> bool:
        return any(side.probe.scroller.prepare(camera) for side in self.sides)

    def prepare_other_modes(self, camera: tuple[int, int]) -> bool:
        """One step towards the blocks that `regions` or `sections` would write at once."""
        scroller = self.sides[0].probe.scroller
        atlas, view = scroller.technique.atlas, Rect(camera, scroller.view)
        sizes = region_size(view.size, atlas.cell), view.size
        return any(atlas.prepare(scaled(covering(view, n), n), compose=True) for n in sizes)

    def picture_place(self, window: Rect) -> Rect:
        """Where the mode that is being played is shown."""
        return panels.fit(self.sides[0].probe.scroller.view, self._spaces(window)[0])

    def _spaces(self, window: Rect) -> list[Rect]:
        return _grid(window, 1 + (self.split or self.xray), 1 + (self.split and self.xray))

    def draw(self, window: Surface, fps: float) -> None:
        split, spaces = self.split, self._spaces(window.get_rect())
        placed = [
            panels.fit(side.probe.scroller.view, space)
            for side, space in zip(self.sides, spaces, strict=False)
        ]
        if split or self.xray:
            window.fill(font.INK)
        else:
            panels.letterbox(window, placed[0])
        for number, (side, spot) in enumerate(zip(self.sides, placed, strict=True)):
            if self.marks and number:
                frame, count = marked(side.probe.frame, self.sides[0].probe.frame)
                panels.show(window, frame, spot)
                panels.label(window, f"{count:,} pixels differ", bottomleft=spot.bottomleft)
            else:
                panels.show(window, side.probe.frame, spot)
            if self.xray:
                side.xray.draw(window, spaces[len(self.sides) + number])
            if self.meters:
                draw_meters(window, side.probe, fps, spaces[number])
            if split or self.xray:
                _name(window, side.mode, spot, spaces[number])
        if split or self.xray:
            window.fill(font.INK, (window.width // 2 - 2, 0, 4, window.height))


def _name(window: Surface, name: str, picture: Rect, space: Rect) -> None:
    """Above the picture if there is room, else on its upper edge."""
    above = picture.top - panels.plate_for(name, panels.text_scale(window)).height
    panels.label(window, name, font.GOLD, topleft=(picture.left, max(above, space.top)))


def _grid(whole: Rect, columns: int, rows: int) -> list[Rect]:
    width, height = whole.width // columns, whole.height // rows
    return [Rect(x * width, y * height, width, height) for y in range(rows) for x in range(columns)]
