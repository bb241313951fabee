"""A real X display: keys go in through xdotool, and the screen is read back."""

import os
import shutil
import struct
import subprocess
import time
from contextlib import contextmanager

import pygame
import pytest

PATIENCE = 30  # seconds; only a failure waits this long


def needs(*programs):
    missing = not all(map(shutil.which, programs)) and "CI" not in os.environ
    return pytest.mark.skipif(missing, reason=f"needs {' and '.join(programs)}")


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


@contextmanager
def virtual_desktop(folder):
    command = "Xvfb -displayfd 1 -screen 0 1000x640x24 -nolisten tcp -noreset -nocursor -fbdir"
    with running(*command.split(), folder, stdout=subprocess.PIPE) as server:
        yield Desktop(int(server.stdout.readline()), folder)
