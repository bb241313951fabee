"""The timing of a tile animation: which frame shows is a pure function of the clock."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, takewhile
from math import inf
from typing import NamedTuple, Self


class Rhythm(NamedTuple):
    """When each frame ends. Tiles with equal durations share a rhythm, and so one look-up."""

    ends: tuple[float, ...]

    @classmethod
    def of(cls, durations: Iterable[int]) -> Self:
        durations = list(durations)
        if len(durations) < 2:
            return cls((inf,))
        ends = tuple(accumulate(takewhile(bool, durations)))
        # Tiled stops for good on a frame whose duration is 0.
        return cls(ends if len(ends) == len(durations) else (*ends, inf))

    def frame(self, time_ms: float) -> int:
        return self.span(time_ms)[0]

    def span(self, time_ms: float) -> tuple[int, float, float]:
        """The frame at this time, and from when until when it shows."""
        period = self.ends[-1]
        start = 0 if period == inf else time_ms // period * period
        frame = min(bisect_right(self.ends, time_ms - start), len(self.ends) - 1)
        since = self.ends[frame - 1] if frame else -inf if period == inf else 0
        return frame, start + since, start + self.ends[frame]


STILL = Rhythm.of([])
