"""Lay one plane's picture over the planes behind it, touching only the cells that need it."""

import numpy as np
from pygame import Rect, Surface

from game.scroll.blending import blend
from game.scroll.pixels import OPAQUE, with_alpha
from game.scroll.stacks import Numbers
from game.scroll.technique import Technique

CLEAR, MIXED, SOLID = range(3)


class Overlay:
    def __init__(self, technique: Technique) -> None:
        self.technique = technique
        self._kind_of = np.zeros(0, np.int8)  # by slot
        self._generation = technique.atlas.generation
        self._seen: tuple[Numbers, int] | None = None
        self._runs: dict[int, list[Rect]] = {}  # by kind, in the plane's pixels
        self._camera = 0, 0
        self._picture: Surface

    def render(self, x: int, y: int, time_ms: float) -> Surface:
        self.technique.atlas.start_frame(time_ms)
        self._camera = x, y
        self._picture = self.technique.render(x, y)
        return self._picture

    @property
    def hides_all(self) -> bool:
        runs = self._sorted_runs()
        return not (runs[CLEAR] or runs[MIXED])

    def lay_on(self, frame: Surface, mode: str = "normal") -> None:
        runs = self._sorted_runs()
        dx, dy = -self._camera[0], -self._camera[1]
        solid, mixed = ([run.move(dx, dy) for run in runs[kind]] for kind in (SOLID, MIXED))
        self.technique.meter.pixels += sum(run.width * run.height for run in solid + mixed)
        if mode == "normal":
            frame.blits([(self._picture, run, run) for run in solid], doreturn=False)
            if mixed:
                picture = with_alpha(self._picture)
                frame.blits([(picture, run, run) for run in mixed], doreturn=False)
        elif both := solid + mixed:
            area = both[0].unionall(both).clip(frame.get_clip())
            if area:
                blend(frame, with_alpha(self._picture).subsurface(area), area.topleft, mode)

    def _sorted_runs(self) -> dict[int, list[Rect]]:
        """Each row of the visible cells, cut into runs of one kind."""
        cells, slots = self.technique.visible(*self._camera)
        atlas = self.technique.atlas
        if self._seen and self._seen[0] is slots and self._seen[1] == atlas.version:
            return self._runs
        self._seen = slots, atlas.version
        self._classify_new_slots()
        kinds = self._kind_of.take(slots)
        starts = np.ones(kinds.shape, np.bool_)
        np.not_equal(kinds[:, 1:], kinds[:, :-1], out=starts[:, 1:])
        firsts = np.flatnonzero(starts).tolist()
        width, height = atlas.cell
        self._runs = {CLEAR: [], MIXED: [], SOLID: []}
        ends = [*firsts[1:], kinds.size]
        for first, end, kind in zip(firsts, ends, kinds[starts].tolist(), strict=True):
            row, column = divmod(first, cells.width)
            left, top = (cells.x + column) * width, (cells.y + row) * height
            self._runs[kind].append(Rect(left, top, (end - first) * width, height))
        return self._runs

    def _classify_new_slots(self) -> None:
        atlas = self.technique.atlas
        if self._generation != atlas.generation:
            self._generation, self._kind_of = atlas.generation, self._kind_of[:0]
        if len(new := atlas.sheet[len(self._kind_of) : atlas.slot_count]):
            shows, solid = new.max(axis=(1, 2)) >> 24 > 0, new.min(axis=(1, 2)) >= OPAQUE
            self._kind_of = np.concatenate([self._kind_of, shows.astype(np.int8) + solid])
