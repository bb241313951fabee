"""A screen takes the keys while it is on top. A menu is the commonest kind."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.rules.hero import Step
from game.view.listing import Entry, panel
from game.view.stage import Stage

if TYPE_CHECKING:
    from game.app.hands import Press
    from game.app.session import Session


class Screen:
    name = "menu"
    fills_bottom = False  # so that notes go along the top

    def __init__(self, session: "Session") -> None:
        self.session = session

    def takes(self, press: "Press") -> bool:
        """True if it wants this key or button itself, whatever that is bound to."""
        return False

    def move(self, way: Step) -> None:
        """An arrow was pressed."""

    def confirm(self) -> None:
        self.back()

    def back(self) -> None:
        self.session.speaker.play("menu-back")
        self.session.screens.pop()

    def tick(self) -> None:
        """Called while it is on top."""

    def prepare(self) -> bool:
        """Called when there is time to spare: take a small step of work. False if none is left."""
        return False

    def draw(self, stage: Stage) -> None:
        raise NotImplementedError


class Row(NamedTuple):
    entry: Entry
    choose: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None  # left is -1, right is 1


def button(label: str, choose: Callable[[], object] | None) -> Row:
    return Row(Entry(label, dim=not choose), choose)


class Menu(Screen):
    fills_bottom = True

    def __init__(
        self,
        session: "Session",
        heading: str,
        rows: Callable[[], Sequence[Row]],
        text: str | Callable[[], str] = "",
        chosen: int = 0,
    ) -> None:
        """`rows` is asked again and again, so that the menu shows what choosing has changed."""
        super().__init__(session)
        self.heading, self.rows, self._text, self._chosen = heading, rows, text, chosen

    @property
    def text(self) -> str:
        return self._text if isinstance(self._text, str) else self._text()

    @property
    def chosen(self) -> int:
        return max(min(self._chosen, len(self.rows()) - 1), 0)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(row.entry for row in self.rows())

    def move(self, way: Step) -> None:
        if not (rows := self.rows()):
            return
        if way[1]:
            self._chosen = (self.chosen + way[1]) % len(rows)
        elif adjust := rows[self.chosen].adjust:
            adjust(way[0])
        else:
            return
        self.session.speaker.play("menu-move")

    def confirm(self) -> None:
        if not (rows := self.rows()):
            self.back()
        elif choose := rows[self.chosen].choose:
            self.session.speaker.play("menu-choose")
            choose()
        else:
            self.session.speaker.play("locked")

    def draw(self, stage: Stage) -> None:
        picture = panel(self.entries, self.chosen, self.heading, self.text)
        stage.put(picture, center=stage.rect.center)


class Question(Menu):
    """The answer that loses nothing comes first, so that a double press does no harm."""

    def __init__(
        self, session: "Session", heading: str, text: str, yes: str, then: Callable[[], object]
    ) -> None:
        def agree() -> None:
            session.screens.pop()
            then()

        rows = button("Cancel", lambda: session.screens.pop()), button(yes, agree)
        super().__init__(session, heading, lambda: rows, text)


class Message(Menu):
    def __init__(self, session: "Session", heading: str, text: str) -> None:
        super().__init__(session, heading, lambda: [button("OK", session.screens.pop)], text)
