"""One sitting at the game: events and ticks go in, and the window's picture comes out."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Event, Rect, Surface

from game.app.keys import HELP, HeldKeys, command_for
from game.app.travel import Travel
from game.lab.workbench import Workbench
from game.rules import Door, Game
from game.rules.places import map_under
from game.scroll import MODES, Scroller, make_scroller
from game.tiled import MapError
from game.tiled.model import Size
from game.view import font, panels
from game.view.camera import follow
from game.view.figures import sprites_of
from game.view.sound import Speaker

NOTE_TICKS = 90
FADE_TICKS = 12  # out, and as many in
SLOW_MOTION = 8  # times slower
GISTS = {
    "true": "every cell is drawn on every frame",
    "fake": "the old picture is shifted, so tiles freeze",
    "regions": "the screen wraps round four regions",
    "sections": "the screen is joined from kept pieces",
}


class Session:
    def __init__(self, game: Game, mode: str, view: Size, section_size: Size | None = None) -> None:
        self.game, self.view = game, view
        self._section_size = section_size
        self.workbench = Workbench(self._scroller, mode)
        self.running = True
        self.paused = self.slow = self.help = False
        self.speaker = Speaker()
        self._travel = Travel(game.area)
        self._door: Door | None = None  # the one being gone through
        self._darkness = 0  # in ticks of a fade
        self._keys = HeldKeys()
        self._beats = 0  # real ticks, which go on while the game's own are paused or slowed
        self._note = "Tab: scroll mode     F4: x-ray     F1: all keys", 3 * NOTE_TICKS

    @property
    def title(self) -> str:
        return f"Truescroll - {self.game.area.path.stem} - {self.workbench.mode}"

    @property
    def note(self) -> str:
        """What the window says for a moment, if anything."""
        text, until = self._note
        return text if self._beats < until else ""

    def handle(self, event: Event) -> None:
        self._keys.handle(event)
        if event.type == pygame.QUIT:
            self.running = False
        elif command := command_for(event):
            self._obey(command)

    def tick(self) -> None:
        self._beats += 1
        if self.paused:
            self._keys.forget_taps()
        elif not (self.slow and self._beats % SLOW_MOTION):
            self._advance()

    def draw(self, window: Surface, fps: float) -> None:
        game = self.game
        camera = follow(game.hero.position, self.view, game.area.bounds)
        self.workbench.update(camera, game.time_ms, sprites_of(game, Rect(camera, self.view)))
        self.workbench.draw(window, fps)
        if self._darkness:
            light = 255 * (FADE_TICKS - self._darkness) // FADE_TICKS
            window.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)

        # Along the bottom, because the meters and the modes' names are at the top.
        spot = window.width // 2, window.height - 2 * panels.text_scale(window)
        if self.paused or self.slow:
            state = "Paused: N steps, P goes on" if self.paused else "Slow motion: O ends it"
            spot = panels.label(window, state, midbottom=spot).midtop
        if self.note:
            scale = panels.text_scale(window)
            for line in reversed(font.wrap(self.note, scale, window.width - 8 * scale)):
                spot = panels.label(window, line, font.GOLD, midbottom=spot).midtop
        if self.help:
            panels.table(window, HELP)

    def _advance(self) -> None:
        controls = self._keys.take(cell_by_cell=self.workbench.mode == "fake")
        if self._door and self._darkness < FADE_TICKS:
            self._darkness += 1
        elif self._door:
            door, self._door = self._door, None
            with self._saying_faults():
                self.game.enter(*self._travel.through(door))
                self.workbench.start_again()
        else:
            self._darkness = max(self._darkness - 1, 0)
            for event in self.game.tick(controls):
                if isinstance(event, Door):
                    self._door, event = event, "door"
                if isinstance(event, MapError):
                    self._say(str(event))
                else:
                    self.speaker.play(event)
        with self._saying_faults():
            self.speaker.follow(map_under(self.game.area, self.game.hero.box))

    @contextmanager
    def _saying_faults(self) -> Iterator[None]:
        """A broken door or tune is no reason to end the game."""
        try:
            yield
        except MapError as error:
            self._say(str(error))

    def _obey(self, command: str) -> None:
        bench = self.workbench
        match command:
            case "next mode":
                bench.cycle()
                self._introduce(bench.mode)
            case mode if mode in MODES:
                bench.choose(mode)
                self._introduce(mode)
            case "split":
                bench.toggle_split()
                self._say("Tab: left mode     R: right mode     M: mark differences" * bench.split)
            case "next right mode" | "marks" if not bench.split:
                self._obey("split")
                bench.marks = command == "marks"
            case "next right mode":
                bench.cycle(side=1)
                self._introduce(bench.sides[1].mode)
            case "marks":
                bench.marks = not bench.marks
            case "meters":
                bench.meters = not bench.meters
            case "x-ray":
                bench.xray = not bench.xray
            case "pause":
                self.paused = not self.paused
            case "step":
                self.paused = True
                self._advance()
            case "slow":
                self.slow = not self.slow
            case "mute":
                self.speaker.toggle()
                self._say("Sound off" if self.speaker.muted else "Sound on")
            case "help":
                self.help = not self.help
            case "back":
                self.running, self.help = self.help, False

    def _introduce(self, mode: str) -> None:
        self.speaker.play("mode")
        self._say(f"{mode}: {GISTS[mode]}")

    def _say(self, text: str) -> None:
        self._note = text, self._beats + NOTE_TICKS + 2 * len(text)

    def _scroller(self, mode: str) -> Scroller:
        options = {"section_size": self._section_size} if mode == "sections" else {}
        return make_scroller(mode, self.game.area, self.view, **options)
