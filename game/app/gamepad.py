"""Gamepads, as buttons with names. SDL knows each model's layout; a stick counts as the D-pad."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller

PAD = "pad "
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: {-1: "left", 1: "right"},
    pygame.CONTROLLER_AXIS_LEFTY: {-1: "up", 1: "down"},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {1: "lt"},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {1: "rt"},
}
BUTTON_NAMES = {PAD + name for name in (*BUTTONS.values(), "lt", "rt")}
PRESSED, RELEASED = 15_000, 10_000  # of 32,767; apart, so that a stick on the edge doesn't chatter

Source = tuple[int, int | None, str]  # a pad, the axis if it is one, and a button's name


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._down: set[Source] = set()

    def start(self) -> None:
        """SDL then reports those that are plugged in already, as if they just had been."""
        controller.init()

    def changes(self, event: Event) -> Iterator[tuple[Source, bool]]:
        """The buttons that went down or up."""
        for source, down in self._states(event):
            if down != (source in self._down):
                self._down ^= {source}
                yield source, down

    def _states(self, event: Event) -> list[tuple[Source, bool]]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error, IndexError):  # pulled out again at once
                    pad = controller.Controller(event.device_index)
                    self._open[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                if gone := self._open.pop(event.instance_id, None):
                    gone.quit()
                return [(source, False) for source in self._down if source[0] == event.instance_id]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                source = event.instance_id, None, PAD + BUTTONS[event.button]
                return [(source, event.type == pygame.CONTROLLERBUTTONDOWN)]
            case pygame.CONTROLLERAXISMOTION:
                ends = AXES.get(event.axis, {}).items()
                tilts = {
                    (event.instance_id, event.axis, PAD + name): sign * event.value
                    for sign, name in ends
                }
                return [
                    (end, tilt > (RELEASED if end in self._down else PRESSED))
                    for end, tilt in tilts.items()
                ]
        return []
