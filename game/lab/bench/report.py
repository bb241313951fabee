"""A benchmark's results as a table, as JSON and as a chart."""

import json
import os
import platform
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import numpy as np
import pygame
from pygame import Surface

from game.lab.bench.chart import bar_chart
from game.lab.bench.script import Timing
from game.tiled.model import Size

T = TypeVar("T")


class Scene(NamedTuple):
    map: str
    view: Size
    motion: str
    sprites: int

    @property
    def stage(self) -> str:
        return f"{self.map}, {self.view[0]}x{self.view[1]}"

    @property
    def action(self) -> str:
        return f"{self.motion}, {self.sprites} sprites" if self.sprites else self.motion


@dataclass
class FrameReport:
    rows: dict[Scene, dict[str, Timing]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def as_table(self) -> str:
        lines: list[list[str]] = []
        stage = None
        for scene, timings in self.rows.items():
            lead = "pyscroll" in timings
            if stage != (stage := scene.stage):
                lines += [[], [stage, *timings, *["lead"] * lead]]
            cells = [f"{mean:,.0f}/{p99:,.0f}" for mean, p99 in timings.values()]
            if lead:
                cells.append(f"{timings['pyscroll'].mean / timings['true'].mean:.1f}x")
            lines.append([f"  {scene.action}", *cells])
        key = (
            "Microseconds a frame, as mean/p99. floor: one copy of the view. "
            "plain: one blit a tile.\nlead: pyscroll's mean over true's."
        )
        return "\n".join([_machine(), key, *_aligned(lines), *self.notes])

    def as_json(self) -> str:
        rows = [
            scene._asdict() | {"microseconds": {name: t._asdict() for name, t in timings.items()}}
            for scene, timings in self.rows.items()
        ]
        return json.dumps({"machine": _machine(), "notes": self.notes, "scenes": rows}, indent=1)

    def as_plot(self) -> Surface:
        panels: dict[str, dict[str, dict[str, float]]] = {}
        for scene, timings in self.rows.items():
            means = {name: timing.mean for name, timing in timings.items()}
            panels.setdefault(scene.stage, {})[scene.action] = means
        return bar_chart("Mean µs a frame, on a log scale. Shorter is faster.", panels)


class Comparison(NamedTuple):
    what: str
    unit: str
    value: float
    against: str
    reference: float


@dataclass
class ScaleReport:
    rows: list[Comparison]

    def as_table(self) -> str:
        lines = [["", "ours", "against", "", "ratio"]]
        for what, unit, value, against, reference in self.rows:
            ours, theirs = f"{value:,.1f} {unit}", f"{reference:,.1f} {unit}"
            lines.append([what, ours, against, theirs, f"{value / reference:.3f}"])
        return "\n".join([_machine(), "", *_aligned(lines)])

    def as_json(self) -> str:
        rows = [row._asdict() for row in self.rows]
        return json.dumps({"machine": _machine(), "comparisons": rows}, indent=1)

    def as_plot(self) -> Surface:
        panels = {
            row.what: {f"{row.unit}, against {row.against}": {"ours": row.value, "other": row[4]}}
            for row in self.rows
        }
        return bar_chart("On a log scale. Shorter is better.", panels)


def _aligned(lines: list[list[str]]) -> Iterator[str]:
    columns = range(max(map(len, lines)))
    widths = [max(len(line[n]) for line in lines if n < len(line)) for n in columns]
    for line in lines:
        yield "  ".join(
            cell.rjust(widths[n]) if n else cell.ljust(widths[n]) for n, cell in enumerate(line)
        )


def _machine() -> str:
    return (
        f"{platform.system()} {platform.machine()}, Python {platform.python_version()}, "
        f"pygame-ce {pygame.version.ver}, numpy {np.__version__}"
    )


def progress(steps: Sequence[T]) -> Iterator[T]:
    """Counts on stderr, which leaves stdout to the results."""
    for done, step in enumerate(steps):
        same_line = sys.stderr.isatty() and done + 1 < len(steps)
        end = "\r" if same_line else "\n"
        print(f"Measuring {done + 1} of {len(steps)}", end=end, file=sys.stderr, flush=True)
        yield step


def open_hidden_display() -> None:
    """The peers convert their pictures to the display's format, so they need one."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.display.set_mode((1, 1), pygame.HIDDEN)
