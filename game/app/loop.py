"""The loop that runs a session in a window: events, ticks, a picture, and a wait."""

import time

import pygame

from game.app.chores import do_chores
from game.app.display import Display
from game.app.pacing import Pacer
from game.app.painting import zoom_for
from game.app.session import Session

HIDDEN = {
    pygame.WINDOWMINIMIZED: True,
    pygame.WINDOWRESTORED: False,
    pygame.WINDOWMAXIMIZED: False,
    pygame.WINDOWFOCUSGAINED: False,
}
# After these, vsync may have begun or ceased to work, or run at another rate.
NEW_PACE = (*HIDDEN, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)
NAP = 0.1  # seconds between looks at the events, while minimised


def run(session: Session) -> None:
    display = Display(session.view, session.settings)
    _draw(session, display, 0)
    display.present()
    try:
        session.open()
        _loop(session, display)
    finally:
        session.close()
        pygame.quit()


def _loop(session: Session, display: Display) -> None:
    pacer, frames, hidden = _pacer(display), pygame.Clock(), False
    while session.running:
        time.sleep(NAP if hidden else pacer.wait(time.perf_counter()))
        for event in pygame.event.get():
            session.handle(event)
            display.handle(event)
            hidden = HIDDEN.get(event.type, hidden)
            if event.type in NEW_PACE:
                pacer = _pacer(display)
        vsync = display.vsync
        display.follow_settings()
        if vsync != display.vsync:
            pacer = _pacer(display)
        if hidden:
            continue
        for _ in range(ticks := pacer.due(start := time.perf_counter())):
            session.tick()
        if ticks:
            _draw(session, display, frames.get_fps())
            frames.tick()  # only to count them
            do_chores(session, time.perf_counter() - start)
        if ticks or pacer.follows_display:
            display.present(fresh=bool(ticks))


def _draw(session: Session, display: Display, fps: float) -> None:
    zoom = zoom_for(session, display.size)
    session.draw(canvas := display.canvas(zoom), fps)
    if session.wants_screenshot:
        session.keep_screenshot(canvas, zoom)
    if display.window.title != session.title:
        display.window.title = session.title


def _pacer(display: Display) -> Pacer:
    # Of several screens the slowest, since too high a rate would pass for a lack of vsync.
    rate = min(pygame.display.get_desktop_refresh_rates(), default=0)
    return Pacer(time.perf_counter(), display.vsync, rate)
