"""The `truescroll` command."""

import argparse
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import pygame

from game.app import window
from game.app.content import Content
from game.app.saves import Saves
from game.app.session import Session
from game.rules.places import Position
from game.rules.start import beside, spawn_named
from game.scroll import MODES, check_view, make_scroller
from game.scroll.sections import check_section
from game.tiled import MapError, Rect, limits, load_map
from game.tiled.model import Size
from game.view.data import MAPS, folders_for

DEFAULT_VIEW = (320, 200)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(_with_command(sys.argv[1:] if arguments is None else arguments))
    try:
        return options.run(options) or 0
    except (MapError, window.NoDisplayError) as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130


def _with_command(arguments: Sequence[str]) -> Sequence[str]:
    """`play` goes without saying, before a map or an option or nothing at all."""
    said = arguments and (arguments[0].isalpha() or arguments[0] in ("-h", "--help"))
    return arguments if said else ["play", *arguments]


def _fail(message: str) -> int:
    print(f"truescroll: {message}", file=sys.stderr)
    return 1


def _play(options: argparse.Namespace) -> None:
    window.run(_session(options))


def new_session(arguments: Sequence[str]) -> Session:
    """What `truescroll` would play with these arguments, with no window opened."""
    return _session(_parser().parse_args(_with_command(arguments)))


def _session(options: argparse.Namespace) -> Session:
    path = MAPS if options.map is None else Path(options.map)
    content = Content(path)
    at = _start(content, options.at, options.object)
    saves = None
    if path.is_dir() and not (options.at or options.object):
        folders = content.folders
        saves = Saves(None if folders.maps.samefile(MAPS) else folders.root / "saves")
    return Session(content, options.mode, options.view, at, options.section, saves, options.seed)


def _start(content: Content, at: Position | None, object_id: int | None) -> Position | None:
    area, tilemap = content.travel.open(content.opened)
    if object_id:
        return beside(object_id, tilemap)
    if area.path == content.opened:
        return at
    # One map of the game's world: the place is on that map.
    return Rect(at, (0, 0)).move(tilemap.origin).topleft if at else spawn_named("", tilemap)


def _new(options: argparse.Namespace) -> None:
    from game.author.new import make_game

    print(make_game(options.folder))


def _project(options: argparse.Namespace) -> None:
    from game.author.project import update_project

    print(f"Wrote {update_project(folders_for(options.folder))}. Open it again in Tiled.")


def _check(options: argparse.Namespace) -> int:
    from game.author.check import check

    report = check(options.paths or [MAPS])
    print(report)
    return int(report.failed)


def _render(options: argparse.Namespace) -> None:
    area = load_map(options.map)
    view = options.view or area.bounds.size
    try:
        scroller = make_scroller(options.mode, area, view)
    except ValueError as error:
        raise MapError(f"{options.map}: {error}; choose a part with --view") from None
    _save(scroller.draw(options.camera or area.bounds.topleft, options.time), options.output)


def _bench(options: argparse.Namespace) -> None:
    from game.lab import bench  # playing has no need of it, or of its peers

    other = bench.run_scale if options.scale else bench.run_play if options.play else None
    results = other() if other else bench.run_frames(options.map, options.full)
    print(results.as_json() if options.json else results.as_table())
    if options.plot:
        _save(results.as_plot(), options.plot)


def _save(picture: pygame.Surface, path: Path) -> None:
    with path.open("wb") as file:
        pygame.image.save(picture, file, "png")


def _pair(text: str, separator: str, example: str) -> Size:
    match = re.fullmatch(rf"\s*([-+]?\d+)\s*{separator}\s*([-+]?\d+)\s*", text)
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not two whole numbers like {example}")
    return int(match[1]), int(match[2])


def _position(text: str) -> Size:
    position = _pair(text, ",", "120,48")
    if max(map(abs, position)) > limits.COORDINATE:
        raise argparse.ArgumentTypeError(f"{text} is outside the limit of ±{limits.COORDINATE:,}")
    return position


def _size(check: Callable[[int, int], None]) -> Callable[[str], Size]:
    def parse(text: str) -> Size:
        size = _pair(text, "[xX×]", "320x200")
        try:
            check(*size)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None
        return size

    return parse


def _png(text: str) -> Path:
    """Checked first, so that a slip can't overwrite a map or waste a benchmark."""
    path = Path(text)
    if path.suffix.lower() != ".png":
        raise argparse.ArgumentTypeError(f"{text} does not end in .png")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {path.parent}")
    return path


def _object_id(text: str) -> int | None:
    if text.strip() == "%objectid":  # what Tiled passes when nothing is selected
        return None
    if not re.fullmatch(r"\s*\d{1,10}\s*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not an object's id")
    return int(text)


def _milliseconds(text: str) -> int:
    if not re.fullmatch(r"\s*\d{1,15}\s*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of milliseconds")
    return int(text)


class _Parser(argparse.ArgumentParser):
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        # Before Python 3.14, argparse takes the -8,16 of `--camera -8,16` for an option.
        self._negative_number_matcher = re.compile(r"-\d")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="truescroll",
        description="A top-down RPG that shows what true pixel scrolling is. "
        "With no command, it plays.",
    )
    commands = parser.add_subparsers(title="commands")
    map_help = "a .tmx, .tmj, .json or .world file"

    play = commands.add_parser("play", help="play the game, or any Tiled map")
    play.set_defaults(run=_play)
    play.add_argument(
        "map",
        metavar="MAP",
        nargs="?",
        help=f"{map_help}, played without saves; or a folder made by `new`",
    )
    play.add_argument("--object", type=_object_id, metavar="ID", help="start at this object")
    play.add_argument("--seed", type=int, metavar="N", default=0, help="for all that is random")
    play.add_argument("--at", type=_position, metavar="X,Y", help="where to start, in map pixels")
    play.add_argument(
        "--section",
        type=_size(check_section),
        metavar="WxH",
        help="the size of a section in sections mode (default: the view's)",
    )

    render = commands.add_parser("render", help="draw a map to a PNG file, with no display")
    render.set_defaults(run=_render)
    render.add_argument("map", metavar="MAP", help=map_help)
    render.add_argument("-o", "--output", type=_png, metavar="OUT.png", required=True)
    render.add_argument("--camera", type=_position, metavar="X,Y", help="the top-left map pixel")
    render.add_argument(
        "--time", type=_milliseconds, metavar="MS", default=0, help="the animation clock"
    )

    for command, view, said in ((play, DEFAULT_VIEW, "320x200"), (render, None, "the whole map")):
        command.add_argument(
            "--view",
            type=_size(check_view),
            metavar="WxH",
            default=view,
            help=f"in map pixels (default: {said})",
        )
        command.add_argument(
            "--mode",
            type=lambda text: text.strip().lower(),
            choices=MODES,
            default="true",
            help="the scroll technique (default: true)",
        )

    new = commands.add_parser("new", help="make a game of your own, to edit in Tiled")
    new.set_defaults(run=_new)
    new.add_argument("folder", metavar="DIR", type=Path, help="files that are there are kept")

    check = commands.add_parser("check", help="find the mistakes in maps and story files")
    check.set_defaults(run=_check)
    check.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        type=Path,
        help="maps, worlds or folders (default: the shipped game)",
    )

    project = commands.add_parser("project", help="update a game's Tiled project from its story")
    project.set_defaults(run=_project)
    project.add_argument("folder", metavar="DIR", type=Path, help="the game's folder")

    bench = commands.add_parser("bench", help="time the techniques beside their peers")
    bench.set_defaults(run=_bench)
    which = bench.add_mutually_exclusive_group()
    which.add_argument("map", metavar="MAP", nargs="?", help="time this map, not the built-in ones")
    which.add_argument("--scale", action="store_true", help="time and weigh huge maps and worlds")
    which.add_argument("--play", action="store_true", help="time the game: frames, crowds, doors")
    bench.add_argument("--full", action="store_true", help="every scene, for longer (minutes)")
    bench.add_argument("--json", action="store_true", help="print JSON, not a table")
    bench.add_argument("--plot", type=_png, metavar="OUT.png", help="also draw a chart")
    return parser
