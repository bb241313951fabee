"""The `truescroll` command."""

import os
import subprocess
import sys

import pygame
import pytest
from rooms import COLOURS, GIDS, count, field, pixels

from game.app import loop
from game.app.cli import main
from game.scroll import MODES
from game.view.data import ROOT, START_MAP

WALL = COLOURS[GIDS["#"] - 1]


@pytest.fixture
def render(tmp_path):
    def run(path, *options):
        assert main(["render", str(path), "-o", str(tmp_path / "out.png"), *options]) == 0
        return pygame.image.load(tmp_path / "out.png")

    return run


@pytest.fixture
def play(monkeypatch):
    """The session that the arguments would open a window on."""

    def run(*arguments):
        sessions = []
        monkeypatch.setattr(loop, "run", sessions.append)
        assert main([*map(str, arguments)]) == 0
        return sessions[0]

    return run


def test_render_draws_the_whole_map_by_default(room, render):
    picture = render(room(["@..", "..#"]))
    assert picture.size == (48, 32)
    assert count(picture, WALL) == count(picture.subsurface(32, 16, 16, 16), WALL) == 256


@pytest.mark.parametrize("mode", MODES)
def test_render_takes_a_camera_a_view_and_a_mode(room, render, mode):
    path, expected = room(field(9, 9)), pygame.Surface((50, 30))
    expected.blit(render(path), (7, -21))
    picture = render(path, "--camera", "-7,21", "--view", "50x30", "--mode", mode)
    assert pixels(picture) == pixels(expected)


@pytest.mark.parametrize(("time", "frame"), [("0", 0), ("99", 0), ("100", 1), ("200", 0)])
def test_render_takes_the_clock(room, render, time, frame):
    assert count(render(room(["~"]), "--time", time), COLOURS[frame]) == 256


def test_with_no_arguments_the_shipped_map_is_played(play):
    session = play()
    assert (session.game.area.path, session.view) == (START_MAP, (320, 200))
    assert session.title == "Truescroll - island - true"


def test_play_takes_its_options(room, play):
    options = "--mode sections --view 256x192 --at 21,37 --section 64x32"
    session = play("play", room(field(9, 9)), *options.split())
    assert session.title == "Truescroll - room - sections"
    assert (session.view, session.game.hero.position) == ((256, 192), (21, 37))
    assert session.workbench.sides[0].probe.scroller.technique.block_size == (64, 32)


def test_the_word_play_may_be_left_out(room, play):
    assert play(room(["."])).title == "Truescroll - room - true"
    assert play("--mode", "fake").title == "Truescroll - island - fake"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "invalid choice: 'dance'"),
        ("play --mode smooth", "invalid choice: 'smooth'"),
        ("play --view 320", "two whole numbers like 320x200"),
        ("play --view 0x200", "outside the limits for a view"),
        ("play --at 1.5,2", "two whole numbers like 120,48"),
        ("play --at 99999999999,0", "outside the limit"),
        ("play --section 2x2", "a section's sides"),
        ("render a.tmx", "--output"),
        ("render a.tmx -o a.tmx", "does not end in .png"),
        ("render a.tmx -o nowhere/a.png", "there is no folder nowhere"),
        ("render a.tmx -o a.png --time soon", "whole number of milliseconds"),
    ],
)
def test_a_bad_argument_is_explained(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("command", ["play", "render"])
@pytest.mark.parametrize("fault", ["missing", "cut off", "no picture"])
def test_an_unreadable_map_gives_one_line(room, capsys, tmp_path, command, fault):
    path, output = room(["."]), tmp_path / "out.png"
    if fault == "cut off":
        path.write_text(path.read_text()[:100])
    else:
        (path if fault == "missing" else tmp_path / "tiles.png").unlink()
    assert main([command, str(path), *["-o", str(output)] * (command == "render")]) == 1
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert line.startswith("truescroll: ")
    assert "room.tmx" in line
    assert not printed.out
    assert not output.exists()


def test_an_output_that_cannot_be_written_gives_one_line(room, capsys, tmp_path):
    (tmp_path / "folder.png").mkdir()
    assert main(["render", str(room(["."])), "-o", str(tmp_path / "folder.png")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "folder.png" in line


def main_py(*arguments):
    return subprocess.run(
        [sys.executable, ROOT / "main.py", *arguments],
        env=os.environ | {"SDL_VIDEODRIVER": "no such driver"},
        capture_output=True,
        text=True,
        timeout=60,
    )


def test_render_needs_no_display_and_prints_nothing(room, tmp_path):
    done = main_py("render", room(["#"]), "-o", tmp_path / "out.png")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert count(pygame.image.load(tmp_path / "out.png"), WALL) == 256


def test_play_says_so_when_there_is_no_display(room):
    done = main_py("play", room(["."]))
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert line.startswith("truescroll: can't open a window")
