"""Animation as a table swap.

Stacks that move to the same rhythms share a beat. When it moves on, the slots that its stacks show
are shelved, and those for the new frames are put in their place, all at once.
"""

import numpy as np

from game.scroll.stacks import Numbers
from game.tiled.rhythm import Rhythm

NOT_COMPOSED = 0


class Beat:
    def __init__(self, rhythms: frozenset[Rhythm], time_ms: float) -> None:
        self._rhythms = tuple(rhythms)
        self._stacks: Numbers = np.empty(0, np.intp)
        self._newcomers: list[int] = []
        self._shelf: dict[tuple[int, ...], Numbers] = {}
        self.has_new_slots = False
        self._frames = self._read_clock(time_ms)

    def join(self, stack: int) -> None:
        self._newcomers.append(stack)

    def advance(self, time_ms: float, slot_of: Numbers) -> None:
        if self.has_new_slots:
            self._stacks = np.concatenate([self._stacks, np.array(self._newcomers, np.intp)])
            self._newcomers.clear()
            self._shelf[self._frames] = slot_of[self._stacks]
            self.has_new_slots = False
        self._frames = self._read_clock(time_ms)
        shelved = self._shelf.get(self._frames, self._stacks[:0])
        if len(shelved) < len(self._stacks):
            slot_of[self._stacks] = NOT_COMPOSED
        slot_of[self._stacks[: len(shelved)]] = shelved

    def _read_clock(self, time_ms: float) -> tuple[int, ...]:
        frames, since, until = zip(*(r.span(time_ms) for r in self._rhythms), strict=True)
        self.since: float = max(since)
        self.until: float = min(until)
        return frames
