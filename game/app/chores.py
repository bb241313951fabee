"""Work that is done early, in frames with time to spare, so that no frame does it all at once."""

import gc
import sys
from time import perf_counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.app.session import Session

SPARE = 0.0011  # seconds into a frame after which no chore is begun: one may take twice that
WALLS_AHEAD = 192  # pixels past the hero's sight
COLLECTIONS = 700, 10, 2000  # Python's 10 for the last, the full ones, stalls a frame every minute


def tune_python() -> None:
    # Maps load, and saves are written, on other threads, which must hand back the interpreter.
    sys.setswitchinterval(0.00005)
    gc.collect()  # all that was loaded, which would otherwise fall to one frame
    gc.set_threshold(*COLLECTIONS)


def do_chores(session: "Session", spent: float) -> None:
    """`spent` is how many seconds this frame's work has taken so far."""
    deadline = perf_counter() + SPARE - spent
    while session.playing and perf_counter() < deadline and _one_chore(session):
        pass


def _one_chore(session: "Session") -> bool:
    if session.screens:
        return session.screens[-1].prepare()
    game, bench, camera = session.game, session.workbench, session.camera
    return (
        bench.prepare(camera)
        or game.walls.prepare(game.in_sight(WALLS_AHEAD))
        or bench.prepare_other_modes(camera)
    )
