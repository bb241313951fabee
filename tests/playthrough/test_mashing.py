"""No run of keys crashes the game or puts the hero in a wall."""

from random import Random

import pygame
import pytest
from hands import ARROWS, WINDOW, Hands, assert_on_free_ground, key_event

from game.app.cli import new_session
from game.view.data import START_MAP

MAPS = sorted(path.name for path in START_MAP.parent.glob("*.tmx"))
LAB_KEYS = ["TAB", "1", "2", "3", "4", "F1", "F2", "F3", "F4", "R", "M", "N", "V"]
KEYS = [*ARROWS.values()] * 12 + ["SPACE", "RETURN"] * 6 + ["LSHIFT", "ESCAPE"] * 4 + LAB_KEYS


def mash(session, dice, presses):
    """Returns the screens that were seen."""
    window, held, seen = pygame.Surface(WINDOW), [], set()
    for number in range(presses):
        held.append(name := dice.choice(KEYS))
        session.handle(key_event(pygame.KEYDOWN, name))
        while len(held) > dice.randrange(3):
            session.handle(key_event(pygame.KEYUP, held.pop(0)))
        if session.paused and dice.random() < 0.5:
            Hands(session).press("P")
        for _ in range(dice.randrange(16 if session.screen == "play" else 2)):
            session.tick()
            assert_on_free_ground(session.game)
        if session.screen not in seen or number % 10 == 0:
            session.draw(window, 60)
        seen.add(session.screen)
    for name in held:
        session.handle(key_event(pygame.KEYUP, name))
    return seen


def save_by_keys(session, slot):
    hands = Hands(session)
    assert not session.bindings.stranded()
    session.bindings.reset()  # mashing may have rebound the keys that these hands know
    session.keep_settings()
    session.errands.finish()
    if session.paused:
        hands.press("P")
    while session.help or session.screen == "menu":
        hands.press("ESCAPE")
    if session.screen == "title":
        hands.choose("Continue")
        hands.choose("Autosave")
    hands.clear_screens(lambda line: max(len(line.choices) - 1, 0))
    hands.press("ESCAPE")
    hands.choose("Save")
    hands.choose(slot)
    if session.screen == "menu":
        hands.choose("Replace")
    assert session.note == f"Saved in {slot.lower()}"


@pytest.mark.parametrize("name", MAPS)
def test_mashing_on_each_map_with_every_item(name):
    session = new_session([str(START_MAP.parent / name)])
    for item in session.game.story.items:
        session.game.give(item, 1)
    assert "play" in mash(session, Random(name), 250)
    assert session.game.ticks


@pytest.mark.parametrize("seed", range(2))
def test_mashing_from_the_title_with_saves_and_loads(seed):
    dice, session = Random(seed), new_session(["--seed", str(seed)])
    seen = {session.screen}
    Hands(session).choose("New game")
    for _ in range(5):
        seen |= mash(session, dice, 100)
        save_by_keys(session, dice.choice(["Slot 1", "Slot 2"]))
        session = new_session([])
        hands = Hands(session)
        hands.choose("Continue")
        hands.choose(dice.choice([row.entry.label for row in session.top.rows() if row.choose]))
        assert session.screen == "play"
    assert seen >= {"title", "talk", "play", "menu"}
