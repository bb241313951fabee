"""What each command does. Each imports its own parts, so that none waits for another's."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.view.data import MAPS, folders_for

if TYPE_CHECKING:
    from pygame import Surface

    from game.app.session import Session


def play(options: Namespace) -> None:
    from game.app import loop

    loop.run(session_for(options))


def session_for(options: Namespace) -> "Session":
    from game.app.content import Content
    from game.app.saves import Saves
    from game.app.session import Session

    path = MAPS if options.map is None else Path(options.map)
    content, saves = Content(path), None
    if path.is_dir() and not (options.at or options.object):
        folders = content.folders
        saves = Saves(None if folders.maps.samefile(MAPS) else folders.root / "saves")
    at = content.start(options.at, options.object)
    return Session(content, options.mode, options.view, at, options.section, saves, options.seed)


def render(options: Namespace) -> None:
    from game import MapError, load_map, make_scroller

    area = load_map(options.map)
    try:
        scroller = make_scroller(options.mode, area, options.view or area.bounds.size)
    except ValueError as error:
        raise MapError(f"{options.map}: {error}; choose a part with --view") from None
    _save(scroller.draw(options.camera or area.bounds.topleft, options.time), options.output)


def new(options: Namespace) -> None:
    from game.author.new import make_game

    print(make_game(options.folder))


def project(options: Namespace) -> None:
    from game.author.project import update_project

    print(f"Wrote {update_project(folders_for(options.folder))}. Open it again in Tiled.")


def check(options: Namespace) -> bool:
    from game.author.check import check

    print(report := check(options.paths or [MAPS]))
    return report.failed


def launcher(options: Namespace) -> None:
    from game.app import launcher

    print(launcher.add() if options.action == "add" else launcher.remove())


def bench(options: Namespace) -> None:
    from game.lab import bench

    other = bench.run_scale if options.scale else bench.run_play if options.play else None
    results = other() if other else bench.run_frames(options.map, options.full)
    print(results.as_json() if options.json else results.as_table())
    if options.plot:
        _save(results.as_plot(), options.plot)


def _save(picture: "Surface", path: Path) -> None:
    import pygame

    with path.open("wb") as file:
        pygame.image.save(picture, file, "png")
