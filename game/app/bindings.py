"""Which key or button does what, and how hints name it.

A key is named by its label (`m`, `space`, `f1`), or by where a US keyboard has it (`@w`).
A gamepad's button is `pad a`.
"""

import re
from collections.abc import Iterable
from string import ascii_lowercase
from typing import Any, NamedTuple

import pygame

from game.app.gamepad import BUTTON_NAMES, PAD
from game.scroll import MODES


class Action(NamedTuple):
    about: str
    keys: str  # by default


ACTIONS = {
    "up": Action("Up", "up, @w, pad up"),
    "down": Action("Down", "down, @s, pad down"),
    "left": Action("Left", "left, @a, pad left"),
    "right": Action("Right", "right, @d, pad right"),
    "act": Action("Talk, open, swing; confirm", "space, return, kp_enter, pad a"),
    "run": Action("Run", "lshift, rshift, pad b, pad x"),
    "menu": Action("Menu; back", "escape, pad start"),
    "next-mode": Action("Next scroll mode", "tab, pad rb"),
    "previous-mode": Action("Previous scroll mode", "pad lb"),
    **{mode: Action(f"Scroll as {mode}", f"@{number}") for number, mode in enumerate(MODES, 1)},
    "split": Action("Split view: two modes", "f2, pad lt"),
    "right-mode": Action("Split view: next on the right", "r, pad rs"),
    "marks": Action("Split view: mark differences", "m, pad ls"),
    "meters": Action("Meters", "f3, pad rt"),
    "x-ray": Action("X-ray: the mode's memory", "f4, pad y"),
    "debug": Action("Debug: walls and objects", "f6"),
    "pause": Action("Pause", "p"),
    "step": Action("Step one tick", "n"),
    "slow": Action("Slow motion", "o"),
    "mute": Action("Sound off or on", "v"),
    "fullscreen": Action("Fullscreen; also Alt+Enter", "f11"),
    "screenshot": Action("Screenshot", "f12"),
    "help": Action("List the keys", "f1, pad back"),
}
WAYS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
VITAL = (*WAYS, "act", "menu")  # never left without a key
# These work in menus unless they have other work there, so that no binding locks a player out.
MENU_KEYS = {
    **{name: way for way in WAYS for name in (way, f"{PAD}{way}")},
    **{"return": "act", "pad a": "act", "escape": "menu", "pad b": "menu"},
}
LABELS = {
    "return": "Enter",
    "kp_enter": "Keypad Enter",
    "escape": "Esc",
    "lshift": "Shift",
    "rshift": "Right Shift",
    "lctrl": "Ctrl",
    "rctrl": "Right Ctrl",
    "capslock": "Caps Lock",
    "pageup": "Page Up",
    "pagedown": "Page Down",
}


def _constants(prefix: str) -> dict[int, str]:
    found = sorted(name for name in vars(pygame) if name.startswith(prefix))
    return {getattr(pygame, name): name.removeprefix(prefix).lower() for name in found}


KEY_NAMES, PLACE_NAMES = _constants("K_"), _constants("KSCAN_")
# pygame turns a key into a place only inside this wrapper, which asks the layout on each look-up.
_WRAPPER: Any = pygame.key.ScancodeWrapper
_PLACES = _WRAPPER(f"@{PLACE_NAMES.get(code)}" for code in range(512))


def names_of(key: int, scancode: int) -> tuple[str, str]:
    """The place comes first: on a Dvorak keyboard, WASD lies on letters that have other work."""
    place = f"@{PLACE_NAMES.get(scancode, 'unknown')}"
    return place, KEY_NAMES.get(key, place) if key < 128 or key > 0x10FFFF else chr(key)


def is_name(name: str) -> bool:
    if name.startswith("@"):
        return name[1:] in PLACE_NAMES.values()
    return name in BUTTON_NAMES or name in KEY_NAMES.values() or (len(name) == 1 and name > "~")


class Bindings:
    def __init__(self, chosen: dict[str, list[str]]) -> None:
        """`chosen` holds the player's changes, and is kept up to date."""
        self._chosen = chosen
        self.on_pad = False  # hints name the buttons of what was last used

    def keys(self, action: str) -> list[str]:
        if action in self._chosen:
            return self._chosen[action]
        taken = {name for names in self._chosen.values() for name in names}
        return [name for name in ACTIONS[action].keys.split(", ") if name not in taken]

    def action(self, names: Iterable[str], in_menu: bool = False) -> str | None:
        names = list(names)
        found = next(
            (
                one
                for actions in (self._chosen, ACTIONS)  # the player's choice beats a default
                for name in names
                for one in actions
                if name in self.keys(one)
            ),
            None,
        )
        return MENU_KEYS.get(names[-1], found) if in_menu and found in (None, "run") else found

    def bind(self, action: str, names: tuple[str, ...]) -> str:
        """In place of its other keys or buttons, which go to an action that loses its last.

        Returns what the player should know, if anything.
        """
        pad, other = names[-1].startswith(PAD), self.action(names)
        old, news = self._on(pad, action), ""
        if other and other != action:
            left = [name for name in self._on(pad, other) if name not in names]
            if other in VITAL and not (left or old):
                return f'Not changed: "{ACTIONS[other].about}" needs {_label(names[-1])}'
            self._chosen[other] = self._on(not pad, other) + (left or old)
            news = (
                f'"{ACTIONS[other].about}" now has {", ".join(self.labels(other, pad)) or "none"}'
            )
        self._chosen[action] = [*self._on(not pad, action), names[-1]]
        return news

    def stranded(self) -> str | None:
        """A vital action that no key is left for."""
        return next((action for action in VITAL if not self._on(False, action)), None)

    def reset(self) -> None:
        self._chosen.clear()

    def labels(self, action: str, pad: bool | None = None) -> list[str]:
        """Without `pad`, on what was last used, or else on the other."""
        if pad is None:
            return self.labels(action, self.on_pad) or self.labels(action, not self.on_pad)
        return [_label(name) for name in self._on(pad, action)]

    def fill(self, text: str) -> str:
        """`{act}` becomes the name of that action's key, and `{walk}` of all four ways'."""
        return re.sub(r"\{([\w-]+)\}", lambda found: self._hint(found[1]) or found[0], text)

    def help(self) -> list[tuple[str, str]]:
        rows = [(self._hint("walk"), "Walk; choose in a menu")]
        for action, (about, _) in ACTIONS.items():
            usable = self.labels(action, self.on_pad) or self.labels(action, False)
            if action == MODES[0]:
                rows.append((" ".join(map(self._hint, MODES)), ", ".join(MODES)))
            elif usable and action not in (*WAYS, *MODES):
                rows.append((", ".join(usable[:2]), about))
        return rows

    def _on(self, pad: bool, action: str) -> list[str]:
        return [name for name in self.keys(action) if name.startswith(PAD) == pad]

    def _hint(self, action: str) -> str:
        if action != "walk":
            return next(iter(self.labels(action)), "no key") if action in ACTIONS else ""
        familiar = {
            "Up/Left/Down/Right": "the arrows",
            "D-pad up/D-pad left/D-pad down/D-pad right": "the stick",
        }
        sets = []
        for four in zip(*map(self.labels, WAYS), strict=False):
            words = ("" if max(map(len, four)) == 1 else "/").join(four)
            sets.append(familiar.get(words, words))
        return " or ".join(sets) or "no keys"


def _label(name: str) -> str:
    if name.startswith(PAD):
        button = name.removeprefix(PAD)
        if button in WAYS:
            return f"D-pad {button}"
        return button.upper() if len(button) < 3 else button.title()
    if name.startswith("@"):
        name = _letter_at(name) or name[1:]
    code = getattr(pygame, f"K_{name.upper()}", 0)
    if ord(" ") < code <= ord("~"):
        name = chr(code).replace("_", "underscore")
    return LABELS.get(name) or name.replace("_", " ").title()


def _letter_at(place: str) -> str | None:
    """In the layout in use."""
    if not pygame.display.get_init():
        return None
    return next((letter for letter in ascii_lowercase if _PLACES[ord(letter)] == place), None)
