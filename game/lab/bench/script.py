"""What every contender is asked to draw, frame by frame, and the stopwatch."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.rules import TICKS_PER_SECOND
from game.scroll import Sprite
from game.tiled.model import Size

Shot = tuple[Size, int, list[Sprite]]  # the camera, the clock and the sprites
Draw = Callable[[Size, int, Sequence[Sprite]], Surface]

SPEEDS = {"stand": (0, 0), "walk": (1, 0), "run": (2, 2)}  # pixels a frame
MOTIONS = (*SPEEDS, "teleport")
SPRITE_SIZE = (16, 24)


class Timing(NamedTuple):
    mean: float  # µs
    p99: float


def script(motion: str, bounds: Rect, view: Size, sprite_count: int, frames: int) -> list[Shot]:
    random = np.random.default_rng(5)
    room = np.maximum(np.subtract(bounds.size, view), 1)
    steps = np.arange(frames)[:, None]
    if motion == "teleport":
        cameras = random.integers(0, room, (frames, 2))
    else:
        cameras = _bounced(room // 3 + steps * SPEEDS[motion], room)
    cameras += bounds.topleft
    # Sprites drift across the view and turn at its edges, so all of them are always drawn.
    inside = np.maximum(np.subtract(view, SPRITE_SIZE), 1)
    starts = random.integers(0, inside, (sprite_count, 2))
    drifts = random.choice((-1, 1), (sprite_count, 2))
    places = cameras[:, None] + _bounced(starts + steps[:, None] * drifts, inside)
    images = [_figure(number) for number in range(8)]
    return [
        (
            (left, top),
            frame * 1000 // TICKS_PER_SECOND,
            [(images[n % len(images)], (x, y)) for n, (x, y) in enumerate(places[frame].tolist())],
        )
        for frame, (left, top) in enumerate(cameras.tolist())
    ]


def timed(draw: Draw, shots: Sequence[Shot]) -> Timing:
    """The first sixth of the shots warms up. The rest are timed, as they reach new ground."""
    seconds = []
    for camera, time_ms, sprites in shots:
        start = perf_counter()
        draw(camera, time_ms, sprites)
        seconds.append(perf_counter() - start)
    micros = np.array(seconds[max(len(shots) // 6, 1) :]) * 1e6
    return Timing(float(micros.mean()), float(np.percentile(micros, 99)))


def _bounced(
    distance: np.typing.NDArray[np.int64], room: np.typing.NDArray[np.int64]
) -> np.typing.NDArray[np.int64]:
    return room - abs(distance % (2 * room) - room)


def _figure(number: int) -> Surface:
    image = Surface(SPRITE_SIZE, pygame.SRCALPHA)
    pygame.draw.ellipse(image, (0, 0, 0, 96), (1, 18, 14, 6))
    pygame.draw.ellipse(image, (250, 30 * number, 90), (2, 0, 12, 22))
    return image
