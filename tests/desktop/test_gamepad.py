"""A gamepad made inside SDL, so that its events take the same way as a real one's."""

import ctypes
from pathlib import Path

import pygame
import pytest
from rooms import start

from game.app.gamepad import BUTTONS

NUMBERS = {name: number for number, name in BUTTONS.items()}


class Pad:
    def __init__(self, player):
        package = Path(pygame.__file__).parent
        places = (package.parent / "pygame_ce.libs", package / ".dylibs", package)
        (library, *_) = (
            p for place in places for p in (*place.glob("libSDL2-2*"), *place.glob("SDL2.dll"))
        )
        self.sdl, self.player = ctypes.CDLL(str(library)), player
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def plug(self):
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        self.pass_on()

    def pull(self):
        self.sdl.SDL_JoystickClose(self.stick)
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.pass_on()

    def pass_on(self):
        for event in pygame.event.get():
            self.player.session.handle(event)

    def press(self, *names):
        for name in names:
            for state in (1, 0):
                self.sdl.SDL_JoystickSetVirtualButton(self.stick, NUMBERS[name], state)
                self.pass_on()

    def tilt(self, x, y):
        for axis, value in enumerate((x, y)):
            self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, round(32767 * value))
        self.pass_on()

    def choose(self, *labels):
        for label in labels:
            while self.player.session.top.entries[self.player.session.top.chosen].label != label:
                self.press("down")
            self.press("a")


@pytest.fixture
def plugged(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # no test window has the focus
    pygame.display.init()
    pads = []

    def plug(player):
        player.session.open()
        pads.append(Pad(player))
        pads[0].plug()
        return pads[0]

    yield plug
    pads[0].pull()
    pads[0].player.session.close()
    pygame.mixer.quit()


def test_from_the_title_through_talk_menus_and_modes(plugged):
    pad = plugged(player := start())
    assert player.session.note == "Gamepad connected"
    pad.choose("New game")
    assert "(Press A.)" in " ".join(player.session.talk.pages[-1])
    while player.game.line:
        pad.press("a")
    pad.press("rb", "rb", "lb", "start")
    assert (player.bench.mode, player.session.screen) == ("fake", "menu")
    pad.choose("Quests")
    pad.press("b", "b")
    assert player.session.screen == "play"


def test_the_stick_walks_and_pulling_the_pad_out_lets_go(plugged, sit):
    pad = plugged(player := sit())
    pad.tilt(0.2, -0.1)
    player.wait(8)
    assert player.game.hero.position == (328, 328)
    pad.tilt(0.7, 0.7)
    player.wait(8)
    assert player.game.hero.position == (334, 334)
    pad.pull()
    player.wait(8)
    assert (player.game.hero.position, player.session.note) == ((334, 334), "Gamepad disconnected")
    pad.plug()
    pad.press("left")
    player.wait(1)
    assert player.game.hero.position == (333, 334)


def test_a_button_is_rebound_and_the_keys_stay(plugged, sit):
    pad = plugged(player := sit())
    pad.press("start")
    pad.choose("Options", "Keys and buttons", "Pause")
    pad.press("x", "b", "b", "b", "x")
    assert (player.session.screen, player.session.paused) == ("play", True)
    player.press("P")
    assert not player.session.paused


def test_buttons_do_nothing_while_another_window_has_the_focus(plugged, sit):
    pad = plugged(player := sit())
    player.session.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    pad.press("rb")
    assert player.bench.mode == "true"
