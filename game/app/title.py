"""The title screen."""

from typing import TYPE_CHECKING

from game.app import slots
from game.app.options import options_menu
from game.app.screens import Menu, Question, button
from game.view import font, widgets
from game.view.stage import SMALLEST, Stage

if TYPE_CHECKING:
    from game.app.saves import Saves
    from game.app.session import Session

LEFT, BOTTOM, STEP = 122, 195, 12  # of the rows, on the picture's open sea


class Title(Menu):
    name = "title"

    def __init__(self, session: "Session", saves: "Saves") -> None:
        self._saves = saves
        saved = any(slots.survey(saves).values())
        rows = [
            button("New game", self._new_game),
            *[button("Continue", lambda: session.show(slots.load_menu(session, saves)))] * saved,
            button("Options", lambda: session.show(options_menu(session))),
            button("Quit", session.keeper.quit),
        ]
        super().__init__(session, "", lambda: rows, chosen=int(saved))

    def _new_game(self) -> None:
        session = self.session
        if not (found := slots.survey(self._saves)["auto"]):
            session.keeper.new_game()
            return
        if isinstance(found, Exception):
            text = f"{found} It will be left as it is, so a new game can't be autosaved."
        else:
            text = f"It will replace the autosave ({slots.summary(found)}). Slots 1 to 3 are kept."
        session.show(
            Question(session, "Start a new game?", text, "New game", session.keeper.new_game)
        )

    def back(self) -> None:
        """There is nothing behind it."""

    def draw(self, stage: Stage) -> None:
        left, top = (stage.rect.width - SMALLEST[0]) // 2, (stage.rect.height - SMALLEST[1]) // 2
        for number, entry in enumerate(self.entries):
            x, y = left + LEFT, top + BOTTOM - STEP * (len(self.entries) - number) - 2
            colour = font.GOLD if number == self.chosen else font.PAPER
            stage.put(widgets.outlined(entry.label, colour), topleft=(x, y))
            if number == self.chosen:
                stage.put(widgets.arrow("right"), topleft=(x - 7, y + 4))
