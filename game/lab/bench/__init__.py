"""`truescroll bench`. docs/performance.md gives the method and the figures."""

from game.lab.bench.frames import run_frames
from game.lab.bench.play import run_play
from game.lab.bench.scale import run_scale

__all__ = ["run_frames", "run_play", "run_scale"]
