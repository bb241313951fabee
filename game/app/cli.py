"""The `truescroll` command."""

import argparse
import gc
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import VERSION
from game.app import arguments

if TYPE_CHECKING:
    from game.app.session import Session

DEFAULT_VIEW = (320, 200)
LOADING_OBJECTS = 200_000  # between collections: loading makes many objects and little garbage


def main(words: Sequence[str] | None = None) -> int:
    options = _parse(sys.argv[1:] if words is None else words)
    if options.command != "bench":  # which times the library as other programs would find it
        gc.set_threshold(LOADING_OBJECTS)
    from game.app import commands, errors

    try:
        return int(getattr(commands, options.command)(options) or 0)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        errors.tell(errors.explain(error), getattr(options, "popup", False))
        return 1


def new_session(words: Sequence[str]) -> "Session":
    """What `truescroll` would play with these arguments, with no window opened."""
    from game.app import commands

    return commands.session_for(_parse(words))


def _parse(words: Sequence[str]) -> argparse.Namespace:
    """`play` goes without saying, before a map or an option or nothing at all."""
    said = words and (words[0].isalpha() or words[0] in ("-h", "--help"))
    return _parser().parse_args(words if said else ["play", *words])


class _Parser(argparse.ArgumentParser):
    def __init__(self, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.add_argument("--version", action="version", version=f"truescroll {VERSION}")
        # Before Python 3.14, argparse takes the -8,16 of `--camera -8,16` for an option.
        self._negative_number_matcher = re.compile(r"-\d")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="truescroll",
        description="A top-down RPG that shows what true pixel scrolling is. "
        "With no command, it plays.",
    )
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")

    def add(name: str, gist: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=gist, description=f"{gist[0].upper()}{gist[1:]}.")

    map_help = "a .tmx, .tmj, .json or .world file"

    play = add("play", "play the game, or any Tiled map")
    play.add_argument(
        "map",
        metavar="MAP",
        nargs="?",
        help=f"{map_help}, played without saves; or a folder made by `new`",
    )
    play.add_argument(
        "--object", type=arguments.object_id, metavar="ID", help="start at this object"
    )
    play.add_argument("--seed", type=int, metavar="N", default=0, help="for all that is random")
    play.add_argument(
        "--at", type=arguments.position, metavar="X,Y", help="where to start, in map pixels"
    )
    play.add_argument(
        "--section",
        type=arguments.section,
        metavar="WxH",
        help="the size of a section in sections mode (default: the view's)",
    )
    play.add_argument("--popup", action="store_true", help="show an error in a window too")

    render = add("render", "draw a map to a PNG file, with no display")
    render.add_argument("map", metavar="MAP", help=map_help)
    render.add_argument(
        "-o",
        "--output",
        type=arguments.png,
        metavar="OUT.png",
        required=True,
        help="the file to write",
    )
    render.add_argument(
        "--camera", type=arguments.position, metavar="X,Y", help="the top-left map pixel"
    )
    render.add_argument(
        "--time", type=arguments.milliseconds, metavar="MS", default=0, help="the animation clock"
    )

    for command, view, said in ((play, DEFAULT_VIEW, "320x200"), (render, None, "the whole map")):
        command.add_argument(
            "--view",
            type=arguments.view,
            metavar="WxH",
            default=view,
            help=f"in map pixels (default: {said})",
        )
        command.add_argument(
            "--mode",
            type=arguments.mode,
            metavar="M",
            default="true",
            help="the scroll technique: true (the default), fake, regions or sections",
        )

    new = add("new", "make a game of your own, to edit in Tiled")
    new.add_argument("folder", metavar="DIR", type=Path, help="files that are there are kept")

    check = add("check", "find the mistakes in maps and story files")
    check.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        type=Path,
        help="maps, worlds or folders (default: the shipped game)",
    )

    project = add("project", "update a game's Tiled project from its story")
    project.add_argument("folder", metavar="DIR", type=Path, help="the game's folder")

    launcher = add("launcher", "add the game to the Linux applications menu, or remove it")
    launcher.add_argument("action", choices=("add", "remove"))

    bench = add("bench", "time the techniques beside their peers")
    which = bench.add_mutually_exclusive_group()
    which.add_argument("map", metavar="MAP", nargs="?", help="time this map, not the built-in ones")
    which.add_argument("--scale", action="store_true", help="time and weigh huge maps and worlds")
    which.add_argument("--play", action="store_true", help="time the game: frames, crowds, doors")
    bench.add_argument("--full", action="store_true", help="every scene, for longer (minutes)")
    bench.add_argument("--json", action="store_true", help="print JSON, not a table")
    bench.add_argument("--plot", type=arguments.png, metavar="OUT.png", help="also draw a chart")
    return parser
