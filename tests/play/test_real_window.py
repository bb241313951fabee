"""The whole program in a real window: keys go in through X, and the screen is read back."""

import os
import shutil
import struct
import subprocess
import sys
import time
from contextlib import contextmanager

import pygame
import pytest
from rooms import field, pixels

from game import load_map, make_scroller
from game.view.data import ROOT

pytestmark = [
    pytest.mark.window,
    pytest.mark.skipif(
        not (shutil.which("Xvfb") and shutil.which("xdotool")) and "CI" not in os.environ,
        reason="needs Xvfb and xdotool",
    ),
]

PATIENCE = 30  # seconds; only a failure waits this long
GROUND = 320, 70  # the top of the view, clear of the hero and of the notes


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.02)
    return result


class Desktop:
    def __init__(self, number, folder):
        self.env = os.environ | {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        self._memory = folder / "Xvfb_screen0"

    def xdotool(self, command):
        done = subprocess.run(
            ["xdotool", *command.split()], env=self.env, capture_output=True, timeout=PATIENCE
        )
        return done.stdout.decode().strip()

    def screenshot(self):
        """Xvfb keeps its screen in an XWD file: a header, a colour table, then the pixels."""
        dump = self._memory.read_bytes()
        width, height = struct.unpack_from(">2I", dump, 16)
        return pygame.image.frombytes(dump[-4 * width * height :], (width, height), "BGRA")

    def place_of(self, window):
        lines = self.xdotool(f"getwindowgeometry --shell {window}").split()
        geometry = dict(line.split("=") for line in lines)
        return pygame.Rect([int(geometry[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")])


@pytest.fixture
def desktop(tmp_path):
    command = "Xvfb -displayfd 1 -screen 0 1000x640x24 -nolisten tcp -noreset -nocursor -fbdir"
    with running(*command.split(), tmp_path, stdout=subprocess.PIPE) as server:
        yield Desktop(int(server.stdout.readline()), tmp_path)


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
