"""A scroller with a stopwatch on it, and a short memory of what it did."""

from collections import deque
from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

from pygame import Surface

from game.scroll import Scroller, Sprite

HISTORY = 112  # frames: as many as the meters' graph has room for


class Reading(NamedTuple):
    seconds: float
    tiles: int
    pixels: int


class Probe:
    def __init__(self, scroller: Scroller) -> None:
        self.scroller = scroller
        self.readings: deque[Reading] = deque(maxlen=HISTORY)
        self.frames = 0
        self.camera = 0, 0
        self.frame: Surface

    def draw(self, camera: tuple[int, int], time_ms: int, sprites: Sequence[Sprite]) -> None:
        meter = self.scroller.meter
        tiles, pixels, start = meter.tiles, meter.pixels, perf_counter()
        self.frame = self.scroller.draw(camera, time_ms, sprites)
        seconds = perf_counter() - start
        self.readings.append(Reading(seconds, meter.tiles - tiles, meter.pixels - pixels))
        self.camera = camera
        self.frames += 1
