"""Turn real time into ticks."""

from game.rules import TICKS_PER_SECOND

TICK = 1 / TICKS_PER_SECOND
MOST_CATCH_UP = 6  # ticks; after a longer stall the game carries on from where it was


class Ticker:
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
