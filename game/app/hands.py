"""What the player's hands do: events go in, and presses and held directions come out."""

from collections.abc import Iterator

import pygame
from pygame import Event

from game.app.bindings import WAYS, Bindings, names_of
from game.app.gamepad import Gamepads
from game.rules import Input

Press = tuple[str, ...]  # the names of one key or button


class Hands:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings, self.gamepads = bindings, Gamepads()
        self.focused = True
        self._held: dict[object, str | None] = {}  # each key or button that is down, and its action
        self._tapped: set[str | None] = set()  # since the last tick, so that a quick tap counts

    def presses(self, event: Event) -> Iterator[Press]:
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
            if not self.focused:
                self.let_go()
        elif event.type == pygame.KEYUP:
            self._held.pop(event.scancode, None)
        elif event.type == pygame.KEYDOWN and not is_the_desktops(event):
            self._bindings.on_pad = False
            yield self._press(event.scancode, names_of(event.key, event.scancode))
        for source, down in self.gamepads.changes(event):
            if down and self.focused:  # unlike keys, buttons may be heard in the background
                self._bindings.on_pad = True
                yield self._press(source, source[-1:])
            else:
                self._held.pop(source, None)

    def _press(self, source: object, names: Press) -> Press:
        self._held[source] = action = self._bindings.action(names)
        self._tapped.add(action)
        return names

    def let_go(self) -> None:
        self._held.clear()
        self.forget_taps()

    def forget_taps(self) -> None:
        self._tapped.clear()

    def take(self, cell_by_cell: bool, hidden: bool) -> Input:
        """Nothing attacks a hero who is `hidden` from the player, or whose player is away."""
        actions, act = {*self._held.values(), *self._tapped}, "act" in self._tapped
        self.forget_taps()
        ways = [way for name, way in WAYS.items() if name in actions]
        dx, dy = sum(x for x, _ in ways), sum(y for _, y in ways)
        return Input(dx, dy, "run" in actions, cell_by_cell, act, truce=hidden or not self.focused)


def is_the_desktops(event: Event) -> bool:
    """Such as Alt+Tab."""
    return bool(event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI))


def is_alt_enter(event: Event) -> bool:
    enter = event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
    return enter and bool(event.mod & pygame.KMOD_ALT)
