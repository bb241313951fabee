"""How loading, a frame and memory grow with the size of a map or a world."""

import json
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from pygame import Rect

from game.lab.bench import peers, stages
from game.lab.bench.report import Comparison, ScaleReport, open_hidden_display, progress
from game.lab.bench.script import script, timed
from game.scroll import make_scroller
from game.tiled import load_map
from game.tiled.cells import covering, scaled, squares

VIEW = (320, 200)
HUGE, SMALL = 2048, 128
WORLD_MAP = 32  # cells a side
TOURED_CELLS = 512  # a side, where no two cells are alike; that fills the atlas many times over
RUNS = 5


def run_scale() -> ScaleReport:
    open_hidden_display()
    with TemporaryDirectory() as name:
        folder = Path(name)
        stages.write_tileset(folder)
        huge = stages.write_map(folder / "huge.tmx", stages.town(HUGE))
        steps = (_loading, _frame, _memory, _noise_memory, _world)
        return ScaleReport([step(huge) for step in progress(steps)])


def _loading(huge: Path) -> Comparison:
    start = perf_counter()
    peers.stock_load(huge)
    stock = (perf_counter() - start) * 1000
    what = f"Load to first frame, {HUGE}x{HUGE}x4"
    return Comparison(what, "ms", _first_frame_ms(huge), "stock pytmx's load", stock)


def _frame(huge: Path) -> Comparison:
    small = stages.write_map(huge.with_stem("small"), stages.town(SMALL))
    # One path for both, which stays inside the small map.
    shots = script("run", load_map(small).bounds, VIEW, 0, 720)
    on_huge, on_small = (
        min(timed(make_scroller("true", area, VIEW).draw, shots).mean for _ in range(RUNS))
        for area in map(load_map, (huge, small))
    )
    return Comparison("A frame on that map", "us", on_huge, f"{SMALL}x{SMALL}", on_small)


def _memory(huge: Path) -> Comparison:
    return _toured("Peak memory, touring all of it", huge, HUGE)


def _noise_memory(huge: Path) -> Comparison:
    noise = stages.write_map(huge.with_stem("noise"), stages.noise(HUGE))
    return _toured("Peak memory, no two cells alike", noise, TOURED_CELLS)


def _toured(what: str, path: Path, side: int) -> Comparison:
    """tracemalloc sees Python's and numpy's memory, and the scroller counts its surfaces."""
    tracemalloc.start()
    scroller = make_scroller("true", load_map(path), VIEW)
    surfaces = 0
    for square in squares(covering(Rect(0, 0, side * stages.TILE, side * stages.TILE), VIEW)):
        scroller.draw(scaled(Rect(square, (1, 1)), VIEW).topleft, 0)
        surfaces = max(surfaces, scroller.held_bytes + scroller.atlas_bytes)
    peak = tracemalloc.get_traced_memory()[1] + surfaces
    tracemalloc.stop()
    return Comparison(what, "MB", peak / 1e6, "the raw cells", HUGE * HUGE * 4 * 4 / 1e6)


def _world(huge: Path) -> Comparison:
    folder, side = huge.parent, WORLD_MAP * stages.TILE
    opening = []
    for columns, rows in ((40, 25), (2, 2)):
        maps = []
        for x, y in squares(Rect(0, 0, columns, rows)):
            part = stages.write_map(folder / f"{x}-{y}.tmx", stages.town(WORLD_MAP, seed=x + y))
            place = {"x": x * side, "y": y * side, "width": side, "height": side}
            maps.append({"fileName": part.name} | place)
        world = folder / f"{len(maps)}.world"
        world.write_text(json.dumps({"type": "world", "maps": maps}))
        opening.append(_first_frame_ms(world))
    return Comparison("Open a world of 1,000 maps", "ms", opening[0], "4 maps", opening[1])


def _first_frame_ms(path: Path) -> float:
    def once() -> float:
        start = perf_counter()
        make_scroller("true", load_map(path), VIEW).draw((0, 0), 0)
        return (perf_counter() - start) * 1000

    return sorted(once() for _ in range(RUNS))[RUNS // 2]
