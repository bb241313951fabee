"""Time one frame of each technique, and of each peer, scene by scene."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from pygame import Rect, Surface

from game.lab.bench import peers, stages
from game.lab.bench.plain import PlainLoop
from game.lab.bench.report import FrameReport, Scene, open_hidden_display, progress
from game.lab.bench.script import MOTIONS, Draw, Timing, script, timed
from game.scroll import MODES, make_scroller
from game.tiled import Area, Layer, TileLayer, TileMap, load_map
from game.tiled.cells import Cells, covering, scaled
from game.tiled.model import Size

SIDE = 256  # cells; a smaller map is repeated
FRAMES = {(320, 200): 432, (640, 360): 216, (1920, 1080): 72}  # by view; the last 60 are a second
FULL_FRAMES = 720
SPRITE_COUNTS = (0, 20, 200)
SLOW = 12  # teleporting and the plain loop cost the same on every frame, so they get fewer


class Stage(NamedTuple):
    name: str
    area: Area
    contenders: dict[str, Callable[[Size], Draw]]


def run_frames(path: str | None, full: bool) -> FrameReport:
    report = FrameReport()
    open_hidden_display()
    with TemporaryDirectory() as folder:
        areas = [load_map(path)] if path else map(load_map, _built_in(Path(folder)))
        casts = [_stage(area, report.notes) for area in areas]
        scenes = [
            (stage, Scene(stage.name, view, motion, sprites))
            for stage, view, motion, sprites in product(casts, FRAMES, MOTIONS, SPRITE_COUNTS)
            if full or motion == "walk" or not sprites
        ]
        for stage, scene in progress(scenes):
            frames = FULL_FRAMES if full else FRAMES[scene.view]
            report.rows[scene] = _time(stage, scene, frames)
    return report


def _built_in(folder: Path) -> Iterator[Path]:
    stages.write_tileset(folder)
    yield stages.write_map(folder / "animated.tmx", stages.sea(SIDE))
    yield stages.write_map(folder / "still.tmx", stages.town(SIDE, fountains=0))


def _time(stage: Stage, scene: Scene, frames: int) -> dict[str, Timing]:
    frames //= SLOW if scene.motion == "teleport" else 1
    shots = script(scene.motion, stage.area.bounds, scene.view, scene.sprites, frames)
    return {
        name: timed(make(scene.view), shots[: max(frames // SLOW, 3) if name == "plain" else None])
        for name, make in stage.contenders.items()
    }


def _stage(area: Area, notes: list[str]) -> Stage:
    rivals: dict[str, Callable[[Size], Draw]] = {}
    if isinstance(area, TileMap):
        cells = covering(area.bounds, area.tile_size)
        repeats = -(-SIDE // max(cells.width, 1)), -(-SIDE // max(cells.height, 1))
        if cells.width * cells.height >= SIDE * SIDE or not cells:
            repeats = 1, 1
        area = large = _repeated(area, cells, repeats)
        rivals["plain"] = lambda view: PlainLoop(large, view).draw
        rivals |= _pyscroll(large, repeats, notes)
    else:
        notes.append("Neither the plain loop nor pyscroll draws worlds.")
    modes = {mode: partial(_ours, mode, area) for mode in MODES}
    return Stage(area.path.stem, area, {"floor": _floor, **modes, **rivals})


def _pyscroll(
    tilemap: TileMap, repeats: Size, notes: list[str]
) -> dict[str, Callable[[Size], Draw]]:
    if not peers.HAVE_PYSCROLL:
        notes[:] = ["pyscroll is not installed. The `dev` extra has it."]
        return {}
    try:
        stock = peers.stock_map(tilemap, repeats)
        peers.Pyscroll(stock, tilemap.tile_size).draw((0, 0), 0)
    except Exception as error:  # pytmx raises bare Exceptions, among others
        notes.append(f"pytmx and pyscroll can't draw {tilemap.path.name}: {error!r}")
        return {}
    return {"pyscroll": lambda view: peers.Pyscroll(stock, view).draw}


def _ours(mode: str, area: Area, view: Size) -> Draw:
    return make_scroller(mode, area, view).draw


def _floor(view: Size) -> Draw:
    picture, frame = Surface(view), Surface(view)
    picture.fill("grey")  # memory that was never written is quicker to read

    def copy(*_: object) -> Surface:
        frame.blit(picture)
        return frame

    return copy


def _repeated(tilemap: TileMap, cells: Rect, repeats: Size) -> TileMap:
    if repeats == (1, 1):
        return tilemap
    larger = Rect(cells.topleft, (cells.width * repeats[0], cells.height * repeats[1]))

    def repeat(layer: Layer) -> Layer:
        if not isinstance(layer, TileLayer):
            return layer
        grid = Cells(larger.size)
        grid.paste(*cells.topleft, np.tile(layer.cells.window(cells), repeats[::-1]))
        return replace(layer, cells=grid)

    layers = [repeat(layer) for layer in tilemap.layers]
    return replace(tilemap, bounds=scaled(larger, tilemap.tile_size), layers=layers)
