"""How the command ends when something goes wrong."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime

from game import VERSION


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def explain(error: Exception) -> str:
    from game.tiled import MapError

    if isinstance(error, MapError | NoDisplayError):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    return _crash(error)


def _crash(error: Exception) -> str:
    """Nothing is saved now: a game in a state that nobody foresaw must not replace a good one."""
    from game.app import user_files

    report = "".join(traceback.format_exception(error))
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Truescroll {VERSION}, Python {sys.version}"
    where = f"The details:\n{report}"
    with suppress(OSError):
        log = user_files.folder("log") / "crash.log"
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{heading}\n{sys.argv}\n{report}\n")
        where = f"The details are in {log}"
    return f"an unexpected error, {type(error).__name__}: {error}. Your saves are safe. {where}"


def tell(message: str, popup: bool) -> None:
    if sys.stderr:  # a Windows program without a console has none
        print(f"truescroll: {message}", file=sys.stderr)
    if popup or not sys.stderr:
        import pygame

        with suppress(pygame.error):
            pygame.display.quit()
            pygame.display.message_box("Truescroll", message, message_type="error")
