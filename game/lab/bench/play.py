"""The game as it is played: a whole frame, a crowd of actors, and going through a door."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
from pygame import Rect

from game.lab.bench import peers, stages
from game.lab.bench.report import Comparison, ScaleReport, open_hidden_display, progress
from game.lab.workbench import Workbench
from game.rules import TICKS_PER_SECOND, Game, Input
from game.rules.casting import ACTORS
from game.rules.places import Position, bounds_of
from game.scroll import Sprite, make_scroller
from game.story import Story, load_story
from game.tiled import Area, TileMap, load_map
from game.view import hud
from game.view.assets import Assets
from game.view.camera import follow
from game.view.data import START_MAP, STORY
from game.view.figures import sprites_of
from game.view.stage import Stage

VIEW = (320, 200)
TICKS = 600
CROWD, HANDFUL, CELLS_EACH = 2000, 100, 10  # one actor in each square of this many cells a side


def run_play() -> ScaleReport:
    open_hidden_display()
    story = load_story(STORY)
    steps = [_crowd, _door] + [_whole_frame] * peers.HAVE_PYSCROLL
    return ScaleReport([step(story) for step in progress(steps)])


def _pacing(tick: int) -> Input:
    return Input(1 if tick // 30 % 2 else -1, 0)


def _seconds(action: Callable[[], object]) -> float:
    start = perf_counter()
    action()
    return perf_counter() - start


def _whole_frame(story: Story) -> Comparison:
    maps = (load_map(path).home for path in sorted(START_MAP.parent.glob("*.tmx")))
    _, at, tilemap = max(((*_busiest(one), one) for one in maps), key=lambda found: found[0])
    game, assets = Game(tilemap, at, story), Assets()
    scroller = make_scroller("true", tilemap, VIEW)
    pyscroll = peers.Pyscroll(peers.stock_map(tilemap, (1, 1)), VIEW)
    # pyscroll draws no objects, so its users hand it the trees and furniture as sprites.
    scenery = [
        (item.tile.image, bounds_of(layer, item))
        for layer, item in tilemap.objects()
        if item.tile and layer.visible
    ]

    def frame(tick: int) -> None:
        game.tick(_pacing(tick))
        view = Rect(follow(game.hero.position, VIEW, tilemap.bounds), VIEW)
        picture = scroller.draw(view.topleft, game.time_ms, sprites_of(game, view, assets))
        hud.draw_hud(Stage(picture, picture.get_rect(), VIEW), game, [], assets)

    ours, theirs = [], []
    for tick in range(TICKS):
        game.line, game.progress.health = None, game.full_health  # or the scene would stand still
        ours.append(_seconds(partial(frame, tick)))
        view = Rect(follow(game.hero.position, VIEW, tilemap.bounds), VIEW)
        sprites: list[Sprite] = [
            (one, box.topleft) for one, box in scenery if view.colliderect(box)
        ]
        sprites += sprites_of(game, view, assets)
        theirs.append(_seconds(partial(pyscroll.draw, view.topleft, game.time_ms, sprites)))
    what = f"A whole frame on {tilemap.path.stem}, at {at[0]},{at[1]}"
    return Comparison(what, "us", _mean_us(ours), "pyscroll's drawing", _mean_us(theirs))


def _busiest(tilemap: TileMap) -> tuple[int, Position]:
    """The most actors on a screen centred on one of them, and that centre."""
    boxes = [bounds_of(layer, item) for layer, item in tilemap.objects() if item.type in ACTORS]
    screens = (Rect((0, 0), VIEW).move_to(center=box.center) for box in boxes)
    return max(
        ((len(one.collidelistall(boxes)), one.center) for one in screens), default=(0, (0, 0))
    )


def _crowd(story: Story) -> Comparison:
    with TemporaryDirectory() as name:
        stages.write_tileset(Path(name))
        many, few = (_tick_us(Path(name), count, story) for count in (CROWD, HANDFUL))
    return Comparison(f"A tick among {CROWD:,} actors", "us", many, f"the nearest {HANDFUL}", few)


def _tick_us(folder: Path, count: int, story: Story) -> float:
    across, gap = int(CROWD**0.5) + 1, CELLS_EACH * stages.TILE
    middle = across * gap // 2
    spots = [(x * gap + 8, y * gap + 8) for x in range(across) for y in range(across)]
    spots.sort(key=lambda spot: max(abs(spot[0] - middle), abs(spot[1] - middle)))
    kinds = (
        ("person", "text", "Hello"),
        ("enemy", "kind", min(story.enemies, key=lambda name: story.enemies[name].health)),
    )
    actors = "".join(
        '<object id="{}" x="{}" y="{}" type="{}"><properties><property name="{}" value="{}"/>'
        "</properties></object>".format(number, *spot, *kinds[number % 2])
        for number, spot in enumerate(spots[:count], 1)
    )
    ground = np.ones((across * CELLS_EACH,) * 2, np.uint32)
    path = stages.write_map(folder / "crowd.tmx", {"Ground": ground})
    path.write_text(
        path.read_text().replace("</map>", f"<objectgroup>{actors}</objectgroup></map>")
    )
    game, seconds = Game(load_map(path), (middle, middle), story), []
    for tick in range(TICKS):
        game.progress.health = game.full_health
        seconds.append(_seconds(partial(game.tick, _pacing(tick))))
    return _mean_us(seconds)


def _door(story: Story) -> Comparison:
    areas = [load_map(START_MAP), *map(load_map, sorted(START_MAP.parent.glob("*.tmx")))]
    game, assets = Game(areas[0], None, story), Assets()
    bench = Workbench(lambda mode, old: make_scroller(mode, game.area, VIEW, replaces=old), "true")

    def enter(area: Area) -> None:
        game.enter(area, None)
        bench.start_again(area)
        game.tick(Input())
        view = Rect(follow(game.hero.position, VIEW, area.bounds), VIEW)
        bench.update(view.topleft, game.time_ms, sprites_of(game, view, assets))

    _, *returns = ([_seconds(partial(enter, area)) for area in areas] for _ in range(4))
    slowest = max(map(median, zip(*returns, strict=True))) * 1000
    return Comparison(
        "The slowest return to a map", "ms", slowest, "a frame", 1000 / TICKS_PER_SECOND
    )


def _mean_us(seconds: list[float]) -> float:
    return float(np.mean(seconds[len(seconds) // 6 :])) * 1e6
