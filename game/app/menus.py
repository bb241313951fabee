"""The pause menu and its pages."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.app import slots
from game.app.news import goals
from game.app.options import options_menu
from game.app.screens import Menu, Row, Screen, button
from game.rules.hero import Step
from game.view import widgets
from game.view.listing import Entry
from game.view.stage import Stage

if TYPE_CHECKING:
    from game.app.session import Session

PAN = 48  # chart pixels a press


def pause(session: "Session") -> Menu:
    def page(make: Callable[["Session"], Screen]) -> Callable[[], None]:
        return lambda: session.show(make(session))

    def go_back() -> None:
        session.screens.clear()
        session.journey.go_back()

    # Half a talk can be neither saved nor left, and a fallen hero has to get up first.
    free = not session.game.line and session.game.progress.health
    rows = [
        button("Resume", session.screens.clear),
        button("Items", page(items)),
        button("Quests", page(quests)),
        button("Map", page(WorldMap)),
        button("Options", page(options_menu)),
        button("Back to the last safe place", go_back if free else None),
        button("Quit", session.keeper.quit),
    ]
    if saves := session.saves:
        rows.insert(
            4, button("Save", page(partial(slots.save_menu, saves=saves)) if free else None)
        )
        rows.insert(-1, button("Title", session.keeper.leave_for_title))
    return Paused(session, "Paused", lambda: rows)


class Paused(Menu):
    def prepare(self) -> bool:
        """The map is only a few presses away. Finding the way out to it may load other maps."""
        journey, chart = self.session.journey, self.session.chart
        return journey.knows_outside and chart.prepare(chart.centre_for(journey.outside))


def items(session: "Session") -> Menu:
    game, icon = session.game, session.content.assets.icon

    def use(name: str) -> None:
        if game.use(name):
            session.speaker.play("heart")
        else:
            session.say("Your hearts are full")

    def rows() -> list[Row]:
        return [
            Row(
                Entry(item.name, f"×{count}", icon(item.icon), about=about.strip() or " "),
                partial(use, name) if item.heals else None,
            )
            for name, item in game.story.items.items()
            if (count := game.progress.items.get(name))
            for about in [session.bindings.fill(item.about + " {act}: use." * bool(item.heals))]
        ]

    def text() -> str:
        progress = game.progress
        state = (
            f"Hearts {progress.health / 2:g}/{game.full_health // 2}     Level {progress.level}"
            f"     Experience {progress.experience}/{progress.next_level_at}"
        )
        return state if rows() else f"{state}\nYou carry nothing yet."

    return Menu(session, "Items", rows, text)


def quests(session: "Session") -> Menu:
    known = session.game.story.quests
    open_first = sorted(goals(session.game).items(), key=lambda pair: not pair[1])
    rows = [
        Row(
            Entry(
                known[name].name,
                "" if goal else "Done",
                detail=session.bindings.fill(goal or ""),
                dim=not goal,
            )
        )
        for name, goal in open_first
    ]
    return Menu(session, "Quests", lambda: rows, "" if rows else "There is nothing to do yet.")


class WorldMap(Screen):
    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._chart, self.hero = session.chart, session.journey.outside
        self.window = self._chart.window(self._chart.centre_for(self.hero))

    def move(self, way: Step) -> None:
        self.window = self._chart.window(self.window.move(PAN * way[0], PAN * way[1]).center)

    def tick(self) -> None:
        self.prepare()  # so that it fills even where no frame has time to spare

    def prepare(self) -> bool:
        return self._chart.prepare(self.window.center)

    def draw(self, stage: Stage) -> None:
        picture = self._chart.picture(self.window.center, self.hero)
        spot = stage.put(picture, center=stage.rect.move(0, -6).center)
        hint = "Look round with {walk}     " * (self.window != self._chart.bounds) + "{menu}: back"
        stage.put(widgets.outlined(self.session.bindings.fill(hint)), midtop=spot.midbottom)
