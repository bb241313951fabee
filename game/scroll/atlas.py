"""Compose each stack once, into a slot of one sheet, and paint cells by copying slots.

Only what comes into view is composed. When the atlas outgrows its budget it starts again, which
costs one view's worth of composing and keeps memory flat on a map where no two cells are alike.
"""

from math import inf, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from game.scroll.beats import NOT_COMPOSED, Beat
from game.scroll.covers import Covers
from game.scroll.cutouts import Cutouts
from game.scroll.levels import Pieces
from game.scroll.pixels import line_type
from game.scroll.planes import BELOW, MainPlane, SidePlane
from game.scroll.stacks import CHUNK, Numbers, Stacks
from game.tiled.cells import covering, scaled, squares
from game.tiled.model import Size
from game.tiled.rhythm import STILL, Rhythm

BUDGET_BYTES = 24 << 20
VIEWS_OVER_BUDGET = 12  # a large view needs room for its own cells, in several frames
CACHE_LINE = 64
PATCH = (4, 4)  # the cells that are composed in one early step
BOOKKEEPING_BYTES = 300  # what Python spends on one stack, slot or cutout


class Atlas:
    def __init__(self, plane: MainPlane | SidePlane, cell: Size, view: Size, budget: int) -> None:
        self.cell = cell
        self.version = 0  # goes up whenever any cell may have come to show another slot
        self.generation = 0  # goes up whenever the slots are numbered anew
        self.time_ms: float = 0
        self.plane = plane
        self._slot_bytes = 4 * cell[0] * cell[1] + BOOKKEEPING_BYTES
        view_cells = (view[0] // cell[0] + 2) * (view[1] // cell[1] + 2)
        self._budget = budget + VIEWS_OVER_BUDGET * view_cells * self._slot_bytes
        # Room is reserved at once, and costs nothing until it is used: growing is a long copy.
        likely = min(
            budget // 2 // self._slot_bytes, 8 * prod(covering(plane.area.bounds, cell).size)
        )
        self._make_room(np.zeros((1, *cell[::-1]), np.uint32), likely)
        self._line_numbers = np.arange(cell[1])[:, None]
        self._start_again()

    def _start_again(self) -> None:
        self.version += 1
        self.generation += 1
        self.stacks = Stacks(self.plane, self.cell)
        self._cutouts = Cutouts(self.cell)
        self._slot_of: Numbers = np.zeros(0, np.intp)  # by stack
        self._beat_of: dict[int, Beat | None] = {}  # by stack
        self._beats: dict[frozenset[Rhythm], Beat] = {}
        self._since, self._until = -inf, inf
        # By slot. The first is never used, because its number means "not composed".
        self._contents: list[tuple[Pieces, float]] = [((), 0)]
        self.covered = np.zeros(len(self.sheet), np.bool_)
        self.covers = Covers(self._contents, self._cutouts)
        self._composed_early: set[tuple[int, int]] = set()

    def _make_room(self, sheet: NDArray[np.uint32], slots: int) -> None:
        self.sheet: NDArray[np.uint32] = _grown(sheet, slots)
        self.lines = self.sheet.ravel().view(line_type(self.cell))

    @property
    def held_bytes(self) -> int:
        pictures = len(self._contents) + len(self._cutouts) + len(self.covers)
        return pictures * self._slot_bytes + len(self.stacks) * BOOKKEEPING_BYTES

    @property
    def slot_count(self) -> int:
        return len(self._contents)

    def start_frame(self, time_ms: float) -> None:
        self.time_ms = time_ms
        if not self._since <= time_ms < self._until:
            if self.held_bytes > self._budget:
                self._start_again()
            self.set_clock(time_ms)

    def set_clock(self, time_ms: float) -> None:
        self.time_ms = time_ms
        self._since, self._until = -inf, inf
        for beat in self._beats.values():
            if not beat.since <= time_ms < beat.until:
                beat.advance(time_ms, self._slot_of)
                self.version += 1
            self._keep_time_with(beat)

    def changed(self, pixels: Rect) -> None:
        self.stacks.forget(pixels)
        self.version += 1

    def prepare(self, pixels: Rect, compose: bool) -> bool:
        """Take one small step towards showing these pixels. False if none is needed."""
        patches = covering(covering(pixels, self.cell), PATCH)
        chunks = scaled(covering(cells := scaled(patches, PATCH), CHUNK), CHUNK)
        if not self.plane.area.is_loaded(scaled(chunks, self.cell)):
            return False
        if self.stacks.prepare(cells):
            return True
        for key in squares(patches) if compose else ():
            if key not in self._composed_early:
                self._composed_early.add(key)
                self.slots(scaled(Rect(key, (1, 1)), PATCH))
                return True
        return False

    def slots(self, cells: Rect) -> Numbers:
        """What these cells show now, indexed [row, column]."""
        return self.slots_of(self.stacks.window(cells))

    def slots_of(self, stacks: Numbers) -> Numbers:
        if len(self._slot_of) < len(self.stacks):
            self._slot_of = _grown(self._slot_of, len(self.stacks))
        slots = self._slot_of.take(stacks)
        if np.count_nonzero(slots) < slots.size:
            self._compose(set(stacks[slots == NOT_COMPOSED].tolist()))
            slots = self._slot_of.take(stacks)
        return slots

    def line_index(self, slots: Numbers) -> Numbers:
        """For each line of each cell, in the order that a surface stores them, its sheet line."""
        return (slots * self.cell[1])[:, None, :] + self._line_numbers

    def paint(self, slots: Numbers, target: NDArray[Any]) -> None:
        """Copy slots into `target`, which comes from `cell_lines`."""
        # "clip" never applies, but in its default mode numpy would work on a copy of `target`.
        self.lines.take(self.line_index(slots), out=target, mode="clip")

    def _compose(self, stacks: set[int]) -> None:
        first, end = len(self._contents), len(self._contents) + len(stacks)
        if end > len(self.sheet):
            self._make_room(self.sheet, end)
            self.covered = _grown(self.covered, end)
        piles = []
        for slot, stack in enumerate(stacks, first):
            pieces = self.stacks.pieces(stack)
            if beat := self._beat(stack, pieces):
                beat.has_new_slots = True
            self._slot_of[stack] = slot
            self._contents.append((pieces, self.time_ms))
            if pieces and pieces[-1][3] != BELOW:
                self.covered[slot] = True
            piles.append(pieces)
        self._cutouts.compose(piles, self.time_ms, self.sheet[first:end])
        if self.held_bytes > self._budget:
            self._until = -inf  # this frame still needs its slots; the next one starts again

    def _beat(self, stack: int, pieces: Pieces) -> Beat | None:
        if stack not in self._beat_of:
            self._beat_of[stack] = None
            if rhythms := frozenset([piece[0].rhythm for piece in pieces]) - {STILL}:
                if rhythms not in self._beats:
                    self._beats[rhythms] = Beat(rhythms, self.time_ms)
                    self._keep_time_with(self._beats[rhythms])
                self._beats[rhythms].join(stack)
                self._beat_of[stack] = self._beats[rhythms]
        return self._beat_of[stack]

    def _keep_time_with(self, beat: Beat) -> None:
        self._since, self._until = max(self._since, beat.since), min(self._until, beat.until)


def _grown(table: NDArray[Any], length: int) -> NDArray[Any]:
    """The result starts on a cache line, so that no line of a cell straddles two."""
    shape = max(length * 3 // 2, 256), *table.shape[1:]
    size = prod(shape) * table.itemsize
    memory = np.zeros(size + CACHE_LINE, np.uint8)
    grown = memory[-memory.ctypes.data % CACHE_LINE :][:size].view(table.dtype).reshape(shape)
    grown[: len(table)] = table
    return grown
