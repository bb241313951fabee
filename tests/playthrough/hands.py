"""The only way into a session: keys go down and up, and time passes."""

import pygame

from game.app.credits import DEAF_TICKS

ARROWS = {(0, -1): "UP", (0, 1): "DOWN", (-1, 0): "LEFT", (1, 0): "RIGHT"}
WINDOW = (640, 400)
DRAW_TICKS = 150
LONGEST_TICKS = 40 * 60 * 60  # a bot that takes longer is going round in circles


def key_event(kind, name):
    key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
    return pygame.Event(kind, key=key, scancode=getattr(pygame, f"KSCAN_{name}"), mod=0)


def where(game):
    return f"{game.area.path.name} at {game.hero.position}"


def assert_on_free_ground(game):
    assert not game.walls.block(game.hero.box), f"the hero is in a wall in {where(game)}"


class Hands:
    def __init__(self, session):
        self.session, self._window = session, pygame.Surface(WINDOW)
        self._held, self._ticks, self._welcome = set(), 0, session.note
        self.deaths, self.credits_at, self._mourning = 0, None, ""

    @property
    def game(self):
        return self.session.game

    def tick(self, way=None, run=False, act=False):
        self._hold({ARROWS.get(way), run and "LSHIFT"} - {None, False})
        if act:
            self.press("SPACE")
        alive = self.game.progress.health
        self.session.tick()
        self._ticks += 1
        if alive and not self.game.progress.health:
            self.deaths, self._mourning = self.deaths + 1, self.session.note
        if self._ticks % DRAW_TICKS == 0:
            self.draw()
        assert self.session.note in ("", self._welcome, self._mourning), where(self.game)
        assert self._ticks < LONGEST_TICKS, f"the bot is stuck in {where(self.game)}"
        assert_on_free_ground(self.game)

    def draw(self):
        self.session.draw(self._window, 60)

    def press(self, name):
        self.session.handle(key_event(pygame.KEYDOWN, name))
        self.session.handle(key_event(pygame.KEYUP, name))

    def choose(self, label):
        """In the menu that is open."""
        self._hold(set())
        self.draw()
        self._confirm([entry.label for entry in self.session.top.entries].index(label))

    def eat(self, item):
        self.press("ESCAPE")
        self.choose("Items")
        self.choose(self.game.story.items[item].name)
        self.press("ESCAPE")
        self.choose("Resume")

    def clear_screens(self, answer):
        """Read every line, answering with `answer(line)`, and sit through the credits."""
        while self.session.screen != "play" or not self.game.progress.health:
            self.tick()
            if self.session.screen == "credits":
                self._watch_credits()
            elif line := self.game.line:
                self._read(line, answer(line))

    def _read(self, line, choice):
        talk = self.session.top
        while not (talk.complete and len(talk.pages) == 1):
            self.press("RETURN")
        if line.choices:
            self.draw()
        self._confirm(choice)

    def _watch_credits(self):
        self.credits_at = self.credits_at or self.game.progress.ticks
        for _ in range(DEAF_TICKS):
            self.tick()
        self.draw()
        self.press("RETURN")

    def _confirm(self, row):
        for _ in range(abs(steps := row - self.session.top.chosen)):
            self.press("DOWN" if steps > 0 else "UP")
        self.press("RETURN")

    def _hold(self, names):
        for name in sorted(self._held ^ names):
            self.session.handle(key_event(pygame.KEYDOWN if name in names else pygame.KEYUP, name))
        self._held = names
