"""The menus of options and of keys."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from game.app.bindings import ACTIONS
from game.app.hands import Press
from game.app.screens import Menu, Question, Row
from game.app.settings import LARGEST_SCALE, TEXT_SPEEDS
from game.scroll import MODES
from game.view.listing import Entry
from game.view.sound import LOUDEST

if TYPE_CHECKING:
    from game.app.session import Session

PATIENCE_TICKS = 300  # for the new key; a gamepad's only way out, since any button may be chosen


def options_menu(session: "Session") -> Menu:
    settings = session.settings

    def row(label: str, shown: str, adjust: Callable[[int], object], about: str) -> Row:
        entry = Entry(label, f"← {shown} →", about=session.bindings.fill(about))
        return Row(entry, partial(adjust, 1), adjust)

    def choice(name: str, label: str, values: dict[object, str], about: str) -> Row:
        def adjust(steps: int) -> None:
            setattr(settings, name, _after(list(values), getattr(settings, name), steps))
            session.keep_settings()

        return row(label, values[getattr(settings, name)], adjust, about)

    def switch(name: str, label: str, about: str) -> Row:
        return choice(name, label, {False: "off", True: "on"}, about)

    def volume(name: str) -> Row:
        def adjust(steps: int) -> None:
            setattr(settings, name, max(0, min(getattr(settings, name) + steps, LOUDEST)))
            session.keep_settings()

        shown = f"{getattr(settings, name) * 100 // LOUDEST}%"
        return row(
            f"{name.capitalize()} volume", shown, adjust, "{mute} turns all sound off or on."
        )

    def change_mode(steps: int) -> None:
        session.choose_mode(str(_after(MODES, session.workbench.mode, steps)))

    scales: dict[object, str] = {n: f"×{n}" if n else "to fit" for n in range(LARGEST_SCALE + 1)}

    def rows() -> list[Row]:
        return [
            volume("music"),
            volume("effects"),
            choice(
                "text_speed", "Text speed", {s: s for s in TEXT_SPEEDS}, "{act} hurries any line."
            ),
            row(
                "Scroll mode",
                session.workbench.mode,
                change_mode,
                "For this run. {next-mode} changes it anywhere.",
            ),
            switch("fullscreen", "Fullscreen", "{fullscreen} or Alt+Enter changes it anywhere."),
            choice("scale", "Window scale", scales, "No larger than the desktop."),
            switch("shake", "Screen shake", "When the hero is hit."),
            switch("flashes", "Flashes", "The red flash and the blinking, after a hit."),
            switch("gpu", "Graphics card", "Used for scaling and vsync, if there is one."),
            Row(Entry("Keys and buttons", about=" "), lambda: session.show(keys_menu(session))),
        ]

    return Menu(session, "Options", rows)


def _after(values: Sequence[object], value: object, steps: int) -> object:
    return values[(values.index(value) + steps) % len(values)]


def keys_menu(session: "Session") -> Menu:
    bindings = session.bindings

    def reset() -> None:
        bindings.reset()
        session.keep_settings()

    def ask_to_reset() -> None:
        session.show(
            Question(session, "Reset all keys?", "Your changes will be lost.", "Reset", reset)
        )

    def row(action: str) -> Row:
        keys, buttons = (", ".join(bindings.labels(action, pad)) or "none" for pad in (False, True))
        first = next(iter(bindings.labels(action)), "")
        entry = Entry(ACTIONS[action].about, first, about=f"Keys: {keys}\nGamepad: {buttons}")
        return Row(entry, lambda: session.show(Rebind(session, action)))

    @lru_cache(1)
    def rows_for(*state: object) -> list[Row]:
        return [*map(row, ACTIONS), Row(Entry("Reset all", about=" "), ask_to_reset)]

    return Menu(
        session, "Keys and buttons", lambda: rows_for(str(session.settings.keys), bindings.on_pad)
    )


class Rebind(Menu):
    def __init__(self, session: "Session", action: str) -> None:
        self._action, self._ticks_left = action, PATIENCE_TICKS
        super().__init__(session, ACTIONS[action].about, list, self._prompt)

    def _prompt(self) -> str:
        way_out = "wait" if self._action == "menu" else "press Esc or wait"
        seconds = self._ticks_left // 60 + 1
        return f"Press the new key or button. To keep the old, {way_out} {seconds} s."

    def takes(self, press: Press) -> bool:
        if press[-1] != "escape" or self._action == "menu":
            self.session.say(self.session.bindings.bind(self._action, press))
            self.session.keep_settings()
        self.back()
        return True

    def tick(self) -> None:
        self._ticks_left -= 1
        if not self._ticks_left:
            self.back()
