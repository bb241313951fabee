"""The window, and the loop that runs a session in it."""

import os
import sys
import time

import pygame

from game.app.session import Session
from game.app.ticker import Ticker
from game.tiled.model import Size
from game.view.data import ASSETS

LARGEST_FIRST_SCALE = 4
DESKTOP_SHARE = 0.9


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def run(session: Session) -> None:
    _open(session.view)
    session.speaker.open()
    session.content.watcher.start()
    # A world's maps load on another thread, which must hand back the interpreter promptly.
    sys.setswitchinterval(0.0005)
    ticker, clock, title = Ticker(time.perf_counter()), pygame.Clock(), ""
    while session.running:
        time.sleep(ticker.wait(time.perf_counter()))
        for event in pygame.event.get():
            session.handle(event)
        for _ in range(ticker.due(time.perf_counter())):
            session.tick()
        if window := pygame.display.get_surface():
            session.draw(window, clock.get_fps())
        pygame.display.flip()
        clock.tick()  # only to count frames
        if title != session.title:
            pygame.display.set_caption(title := session.title)
    session.content.watcher.stop()
    pygame.quit()


def _open(view: Size) -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
        # With no screen SDL falls back to a driver that shows nothing, and the game would hang.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and "SDL_VIDEODRIVER" not in os.environ:
            raise NoDisplayError("there is no display to open a window on; `render` needs none")
        desktop = pygame.display.get_desktop_sizes()[0]
        room = min(DESKTOP_SHARE * desktop[0] / view[0], DESKTOP_SHARE * desktop[1] / view[1])
        scale = max(1, min(int(room), LARGEST_FIRST_SCALE))
        pygame.display.set_caption("Truescroll")
        pygame.display.set_icon(pygame.image.load(ASSETS / "ui" / "icon.png"))
        size = min(view[0] * scale, desktop[0]), min(view[1] * scale, desktop[1])
        pygame.display.set_mode(size, pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplayError(f"can't open a window: {error}") from None
    pygame.key.stop_text_input()  # or a held letter brings up an input method
