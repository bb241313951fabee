"""Turn real time into ticks: by the display's refreshes if vsync works, else by deadlines."""

from collections import deque
from math import inf
from statistics import fmean, median

from game.rules import TICKS_PER_SECOND

TICK = 1 / TICKS_PER_SECOND
MOST_CATCH_UP = 6  # ticks; after a longer stall the game carries on from where it was
SAMPLES, ENOUGH = 120, 30  # frames, for measuring the display
SNAP = 0.03  # a display this near a multiple of 60 Hz counts as that
DRIFT = 0.005  # how much faster or slower the game may run, to keep in step with a 59.94 Hz display


class Deadlines:
    """Keeps exact deadlines. pygame's Clock waits whole milliseconds, and so runs at 62.5 Hz."""

    def __init__(self, now: float) -> None:
        self._next = now

    def wait(self, now: float) -> float:
        return max(self._next - now, 0)

    def due(self, now: float) -> int:
        count = int((now - self._next) // TICK) + 1
        if count > MOST_CATCH_UP:
            self._next, count = now, 1
        self._next += max(count, 0) * TICK
        return max(count, 0)


class Refreshes:
    """Counts each frame as one refresh, since the clock jitters and the display doesn't."""

    def __init__(self, rate: int) -> None:
        """`rate` is what the system says, which may be 0."""
        self._stated = 1 / rate if rate else TICK
        self._period, self._last = _snapped(self._stated), -inf
        self._intervals: deque[float] = deque(maxlen=SAMPLES)
        self._frames = 0
        self._lag = 0.0  # of the game behind the clock
        self._ticks = 0.25  # earned and not yet taken; off the edge, where rounding would decide
        self.ignored = False  # frames come too fast for presenting to be waiting

    def due(self, now: float) -> int:
        interval, self._last = now - self._last, now
        if interval > MOST_CATCH_UP * TICK:  # also the first frame
            self._lag = 0
            return 1
        self._measure(interval)
        period, refreshes = self._period, 1
        self._lag += interval - period
        self._lag -= max(-DRIFT * period, min(self._lag, DRIFT * period))
        if abs(self._lag) > 0.75 * TICK:  # more than jitter: a refresh was missed
            refreshes += (missed := round(self._lag / period))
            self._lag -= missed * period
        self._ticks += refreshes * period / TICK
        count = max(int(self._ticks), 0)
        self._ticks -= count
        return count

    def _measure(self, interval: float) -> None:
        self._intervals.append(interval)
        self._frames += 1
        if self._frames % ENOUGH == 0:
            usual = median(self._intervals)
            mean = fmean(one for one in self._intervals if one <= 1.8 * usual)
            self._period, self.ignored = _snapped(max(mean, 1e-4)), mean < 0.75 * self._stated


def _snapped(period: float) -> float:
    whole = TICK / max(round(TICK / period), 1)
    return whole if abs(period / whole - 1) < SNAP else period


class Pacer:
    def __init__(self, now: float, vsync: bool, rate: int = 0) -> None:
        self._clock = Refreshes(rate) if vsync else Deadlines(now)

    @property
    def follows_display(self) -> bool:
        """Then every frame must be presented, with a new tick or without: that is the wait."""
        return isinstance(self._clock, Refreshes)

    def wait(self, now: float) -> float:
        return self._clock.wait(now) if isinstance(self._clock, Deadlines) else 0

    def due(self, now: float) -> int:
        count = self._clock.due(now)
        if isinstance(self._clock, Refreshes) and self._clock.ignored:
            self._clock = Deadlines(now + TICK)
        return count
