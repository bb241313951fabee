"""The whole program in a real window."""

import subprocess
import sys

import pygame
import pytest
from rooms import COLOURS, GIDS, count, field, pixels
from xserver import PATIENCE, needs, running, until, virtual_desktop

from game import load_map, make_scroller
from game.app.painting import ALARM
from game.view import font
from game.view.data import ROOT

pytestmark = [pytest.mark.window, needs("Xvfb", "xdotool", "openbox")]

GROUND = 320, 70  # the top of the view, clear of the hero and of the notes


@pytest.fixture
def desktop(tmp_path_factory):
    with virtual_desktop(tmp_path_factory.mktemp("screen")) as desktop:
        yield desktop


def test_walking_in_true_and_fake_with_real_keys(desktop, room):
    rows = field(40, 30)
    rows[15] = "." * 15 + "@" + "." * 24
    rows = [f"{row[:19]}#{row[20:]}" for row in rows]
    path = room(rows)
    reference = make_scroller("true", load_map(path), GROUND)
    command = sys.executable, ROOT / "main.py", "play", path

    with running(*command, env=desktop.env, stderr=subprocess.PIPE) as game:
        window = until(
            lambda: desktop.xdotool(f"search --onlyvisible --pid {game.pid}"), "a window"
        )

        def expect(mode, x, y, scale=2):
            """Wait for the title, and for the ground to be where it is with the hero at x,y."""
            ground = pygame.transform.scale_by(reference.draw((x - 160, y - 100), 0), scale)
            view = pygame.Rect(0, 0, 320 * scale, 200 * scale)

            def shown():
                view.center = desktop.place_of(window).center
                seen = desktop.screenshot().subsurface(view.topleft, ground.size)
                return pixels(seen) == pixels(ground)

            title = f"Truescroll - room - {mode}"
            until(lambda: desktop.xdotool(f"getwindowname {window}") == title, title)
            until(shown, f"the hero at {x},{y} in {mode}")

        expect("true", 248, 248)
        assert desktop.place_of(window).size == (640, 400)
        desktop.xdotool(f"windowfocus --sync {window}")

        desktop.xdotool("keydown Right")
        expect("true", 299, 248)  # against the wall, between two cells' centres
        desktop.xdotool("keyup Right key p keydown w key n n n keyup w key p")
        expect("true", 299, 245)

        desktop.xdotool("key Tab")
        expect("fake", 296, 248)
        desktop.xdotool("key p keydown Left key n keyup Left key p")
        expect("fake", 280, 248)  # the key was down for one tick, and the step is a whole cell
        desktop.xdotool("keydown d")
        expect("fake", 296, 248)

        desktop.xdotool(f"keyup d key 3 windowmove {window} 0 0 windowsize {window} 990 630")
        expect("regions", 296, 248, scale=3)

        desktop.xdotool("key Escape Up Return")
        assert game.wait(PATIENCE) == 0
        assert b"Traceback" not in game.stderr.read()


def test_a_map_edited_under_the_running_game(desktop, room):
    path, wall = room(["@....", "....."]), COLOURS[GIDS["#"] - 1]
    command = sys.executable, ROOT / "main.py", "play", path

    def seen(colour):
        return count(desktop.screenshot(), colour)

    with running(*command, env=desktop.env, stderr=subprocess.PIPE) as game:
        until(lambda: seen(COLOURS[0]) + seen(COLOURS[6]), "the map")
        assert not seen(wall)
        room(["@...#", "....."])
        until(lambda: seen(wall) == 32 * 32, "the new wall")

        whole = room(["@..##", "....."]).read_text()
        until(lambda: seen(wall) == 2 * 32 * 32, "the second wall")
        path.write_text(whole[:200])
        until(lambda: seen(ALARM), "the error")
        assert seen(wall) == 2 * 32 * 32

        path.with_suffix(".new").write_text(whole)
        path.with_suffix(".new").replace(path)
        until(lambda: not seen(ALARM), "the error go")
        game.terminate()
        assert b"Traceback" not in game.stderr.read()


@pytest.mark.parametrize("driver", [{}, {"SDL_RENDER_DRIVER": "opengl"}], ids=["usual", "opengl"])
def test_fullscreen_is_crisp_at_a_whole_scale_with_a_letterbox(desktop, room, saves_folder, driver):
    saves_folder.mkdir()
    (saves_folder / "options.json").write_text('{"fullscreen": true}')
    path = room(field(40, 30))
    ground = make_scroller("true", load_map(path), GROUND).draw((160, 140), 0)
    expected = pygame.Surface((1000, 20 + 3 * GROUND[1]))
    expected.fill(font.INK)
    expected.blit(pygame.transform.scale_by(ground, 3), (20, 20))
    command = sys.executable, ROOT / "main.py", path, "--at", "320,240"
    with running("openbox", env=desktop.env, stderr=subprocess.DEVNULL):
        until(lambda: desktop.xdotool("get_num_desktops"), "a window manager")
        with running(*command, env=desktop.env | driver):
            seen = lambda: pixels(desktop.screenshot().subsurface(expected.get_rect()))  # noqa: E731
            until(lambda: seen() == pixels(expected), "the picture at three times its size")
