"""A benchmark, not a test: time every frame of the bot's game, then play on and watch memory.

python tests/playthrough/time_frames.py [MODE [MINUTES]]
"""

import os
import resource
import sys
import tempfile
from time import perf_counter

import numpy as np
import pygame
from bot import Bot
from hands import Hands, where

from game.app.chores import do_chores
from game.app.cli import new_session
from game.app.pacing import TICK

BUDGET = TICK / 4


class Stopwatch:
    """Stands in for a session, and draws after every tick."""

    def __init__(self, session):
        self._session, self._canvas, self._spent = session, pygame.Surface((320, 200)), 0
        self.frames = []

    def __getattr__(self, name):
        return getattr(self._session, name)

    def handle(self, event):
        start = perf_counter()
        self._session.handle(event)
        self._spent = max(self._spent, perf_counter() - start)  # the bot presses many keys at once

    def draw(self, window, fps):
        self._frame(lambda: None)

    def tick(self):
        self._frame(self._session.tick)

    def _frame(self, tick):
        session, start = self._session, perf_counter()
        tick()
        session.draw(self._canvas, 60)
        do_chores(session, perf_counter() - start + self._spent)
        if not session.journey.darkness:
            seconds = perf_counter() - start + self._spent
            self.frames.append((seconds, f"{session.screen}, {where(session.game)}"))
        self._spent = 0


def play(session):
    hands = Hands(watch := Stopwatch(session))
    hands.choose("New game")
    if session.screen == "menu":
        hands.choose("New game")
    Bot(hands).play()
    session.keeper.leave_for_title()
    return watch.frames


def main(mode="true", minutes="0"):
    session = new_session(["--mode", mode])
    session.open()
    frames = play(session)
    times = np.array([seconds for seconds, _ in frames]) * 1000
    print(f"{len(times):,} frames outside fades, in ms: mean {times.mean():.2f}", end="")
    print(f", p99 {np.percentile(times, 99):.2f}, worst {times.max():.2f}")
    print(f"{np.count_nonzero(times > BUDGET * 1000)} are over {BUDGET * 1000:.2f} ms. The worst:")
    for seconds, place in sorted(frames, reverse=True)[:12]:
        print(f"{seconds * 1000:7.2f}  {place}")
    played = session.game.progress.ticks
    while played * TICK < 60 * float(minutes):
        play(session)
        played += session.game.progress.ticks
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(f"after {played * TICK / 60:.0f} minutes, the peak memory is {peak} MB")
    session.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"TRUESCROLL_SAVES": folder, "SDL_AUDIODRIVER": "dummy"}
        main(*sys.argv[1:])
