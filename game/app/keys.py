"""The keyboard: which key does what, and which directions are held."""

import pygame
from pygame import Event

from game.rules import Input
from game.scroll import MODES

# By position on the keyboard, so that WASD and the digits work in any layout.
DIRECTIONS = {
    **dict.fromkeys((pygame.KSCAN_LEFT, pygame.KSCAN_A), (-1, 0)),
    **dict.fromkeys((pygame.KSCAN_RIGHT, pygame.KSCAN_D), (1, 0)),
    **dict.fromkeys((pygame.KSCAN_UP, pygame.KSCAN_W), (0, -1)),
    **dict.fromkeys((pygame.KSCAN_DOWN, pygame.KSCAN_S), (0, 1)),
}
RUN = {pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT}
ACT = {pygame.KSCAN_SPACE, pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER}
MODE_KEYS = dict(enumerate(MODES, pygame.KSCAN_1))
# By the letter on the key.
COMMANDS = {
    pygame.K_TAB: "next mode",
    pygame.K_F1: "help",
    pygame.K_F2: "split",
    pygame.K_r: "next right mode",
    pygame.K_m: "marks",
    pygame.K_F3: "meters",
    pygame.K_F4: "x-ray",
    pygame.K_F6: "debug",
    pygame.K_p: "pause",
    pygame.K_n: "step",
    pygame.K_o: "slow",
    pygame.K_v: "mute",
    pygame.K_ESCAPE: "back",
}
HELP = (
    ("Arrows, WASD", "Walk; choose in a menu"),
    ("Space, Enter", "Talk, open, swing the sword; confirm"),
    ("Shift", "Run"),
    ("Esc", "Menu: items, quests, map, save; back"),
    ("Tab", "Next scroll mode"),
    (" ".join(str(number) for number in range(1, len(MODES) + 1)), ", ".join(MODES)),
    ("F2", "Split view: two modes side by side"),
    ("R", "Split view: next mode on the right"),
    ("M", "Split view: mark the pixels that differ"),
    ("F3", "Meters"),
    ("F4", "X-ray: the mode's memory"),
    ("F6", "Debug: walls, objects and the hero's cell"),
    ("P", "Pause"),
    ("N", "Step one tick"),
    ("O", "Slow motion"),
    ("V", "Sound off or on"),
    ("F1", "This list"),
)


def command_for(event: Event) -> str | None:
    """A value of `COMMANDS`, or a mode's name. Alt+Tab and its like belong to the desktop."""
    if event.type != pygame.KEYDOWN or event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):
        return None
    return COMMANDS.get(event.key) or MODE_KEYS.get(event.scancode)


class HeldKeys:
    def __init__(self) -> None:
        self._held: set[int] = set()
        self._pressed: set[int] = set()  # since the last tick, so that a quick tap counts

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._held.add(event.scancode)
            self._pressed.add(event.scancode)
        elif event.type == pygame.KEYUP:  # SDL also sends these when the window loses focus
            self._held.discard(event.scancode)

    def forget_taps(self) -> None:
        self._pressed.clear()

    def take(self, cell_by_cell: bool) -> Input:
        keys = self._held | self._pressed
        act = bool(self._pressed & ACT)
        self.forget_taps()
        ways = {DIRECTIONS[key] for key in keys & DIRECTIONS.keys()}
        dx, dy = sum(x for x, _ in ways), sum(y for _, y in ways)
        return Input(dx, dy, run=bool(keys & RUN), cell_by_cell=cell_by_cell, act=act)
