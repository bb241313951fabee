"""Begin, load, save and leave a game, so that no progress is lost on the way."""

import gc
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.app.journey import ARRIVED, FADE_TICKS
from game.app.saves import Save, SaveError, resume, snapshot
from game.app.screens import Message, Question, Screen
from game.rules import Game
from game.rules.places import Position
from game.rules.progress import Progress
from game.tiled import Area, MapError

if TYPE_CHECKING:
    from game.app.session import Session


class Keeper:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._unsaved: Screen | None = None  # asks whether to leave without an autosave

    def new_game(self) -> None:
        if self._begin(self._session.travel.first, None, Progress()):
            self._session.game.open_story()

    def load(self, save: Save) -> None:
        session = self._session
        place = resume(save, session.content.folders.maps, session.travel.open)
        area, at = place or (session.travel.first, None)
        if self._begin(area, at, save.progress) and not place:
            session.say(f"{save.map} can't be opened, so you are back at the start")

    def save(self, slot: str, wait: bool = True) -> None:
        """Raises SaveError, if it is to `wait` for the disk."""
        session = self._session
        if session.saves and session.playing:
            save = snapshot(session.game, session.content.folders.maps)
            write = partial(session.saves.write, slot, save)
            if wait:
                session.errands.finish()  # or an older save could land on top of this one
                write()
            else:
                session.errands.run(write)

    def quit(self) -> None:
        def stop() -> None:
            self._session.running = False

        if self._unsaved and self._session.top is self._unsaved:  # the window was closed twice
            stop()
        else:
            self._leave(stop)

    def leave_for_title(self) -> None:
        self._leave(self._session.show_title)

    def _leave(self, go: Callable[[], None]) -> None:
        session = self._session
        session.game.hurry_talk()
        if ARRIVED in session.journey.arrive():
            session.workbench.start_again(session.game.area)
        try:
            self.save("auto")
        except SaveError as error:
            self._unsaved = Question(session, "The autosave failed", str(error), "Leave anyway", go)
            session.show(self._unsaved)
        else:
            go()

    def _begin(self, area: Area, at: Position | None, progress: Progress) -> bool:
        session = self._session
        try:
            session.take_up(Game(area, at, session.content.story, progress, session.seed))
        except MapError as error:
            session.show(Message(session, "Can't load", str(error)))
            return False
        session.workbench.start_again(session.game.area)
        session.journey.darkness = FADE_TICKS
        gc.collect()  # the game before; full collections are otherwise rare
        return True
