"""The title, the slots and the autosave, in a game of two rooms."""

import pygame
import pytest
from rooms import objects, start, write_room

from game.app import commands
from game.app.saves import Saves

HALL = ["#####", "#...#", "#.@.#", "#...#", "#####"]
STORY = """
[game]
start = "road.tmx"
opening = "hello"
[talk]
hello = [{ say = ["Hello."], sets = "greeted" }]
"""


def door(target):
    return objects(
        '<object id="7" type="door" x="32" y="0" width="16" height="16"><properties>'
        f'<property name="map" value="{target}"/></properties></object>'
    )


@pytest.fixture(autouse=True)
def two_rooms(tmp_path, monkeypatch):
    (tmp_path / "story").mkdir()
    (tmp_path / "story" / "all.toml").write_text(STORY)
    write_room(tmp_path / "inn.tmx", HALL, door("road.tmx"))
    write_room(tmp_path / "road.tmx", HALL, door("inn.tmx"))
    monkeypatch.setattr(commands, "MAPS", tmp_path)


def hold(player, key, ticks):
    player.hold(key)
    player.wait(ticks)
    player.release(key)


def close(player):
    player.session.handle(pygame.Event(pygame.QUIT))


@pytest.fixture
def player():
    """In the inn, in a new game."""
    player = start()
    player.press("RETURN", "SPACE", "SPACE")
    hold(player, "UP", 25)
    player.wait(30)
    return player


def test_enter_on_a_fresh_title_begins_the_story():
    player = start()
    player.watch(3)
    assert [entry.label for entry in player.session.top.entries] == ["New game", "Options", "Quit"]
    player.press("ESCAPE", "2")
    assert (player.session.screen, player.session.title) == ("title", "Truescroll - road - fake")
    player.press("RETURN")
    assert (player.session.screen, player.game.line.text) == ("talk", "Hello.")


def test_quitting_from_the_title_saves_nothing(saves_folder):
    player = start()
    player.choose("Quit")
    assert (player.session.running, saves_folder.exists()) == (False, False)


def test_a_door_autosaves(player):
    save = Saves().read("auto")
    assert (save.map, save.progress.flags) == ("inn.tmx", {"greeted"})


def test_closing_the_window_autosaves_and_continue_goes_on_from_there(player):
    hold(player, "LEFT", 9)
    close(player)
    later = start()
    later.press("RETURN", "RETURN")
    assert (later.session.screen, later.session.title) == ("play", "Truescroll - inn - true")
    assert (later.game.hero.position, later.game.progress.flags) == ((31, 40), {"greeted"})
    assert later.session.journey.outside == (40, 40)


def test_closing_the_window_in_a_talk_keeps_what_it_would_have_given():
    player = start()
    player.press("RETURN")
    close(player)
    assert Saves().read("auto").progress.flags == {"greeted"}


def test_a_slot_is_replaced_only_after_asking_and_the_newest_save_is_offered(player):
    player.press("ESCAPE")
    player.choose("Save", "Slot 2")
    hold(player, "LEFT", 9)
    player.press("ESCAPE")
    player.choose("Save", "Slot 2", "Cancel")
    assert Saves().read("2").position == (40, 40)
    player.choose("Slot 2", "Replace")
    later = start()
    later.press("RETURN", "RETURN")
    assert later.game.hero.position == (31, 40)


def test_new_game_asks_before_it_replaces_progress(player):
    player.press("ESCAPE")
    player.choose("Title", "New game")
    player.press("RETURN")
    assert player.session.screen == "title"
    player.choose("New game", "New game")
    assert (player.game.area.path.name, player.game.progress.flags) == ("road.tmx", set())


def test_a_damaged_autosave_is_explained_kept_and_the_one_before_is_offered(player, saves_folder):
    close(player)
    (saves_folder / "save-auto.json").write_text("{")
    later = start()
    later.choose("Continue", "Autosave")
    assert "damaged" in later.session.top.text
    later.choose("Load the one before")
    assert later.game.area.path.name == "inn.tmx"
    close(later)
    assert later.session.running
    assert "Not saved" in later.session.top.text
    close(later)
    assert not later.session.running
    assert (saves_folder / "save-auto.json").read_text() == "{"


def test_a_save_on_a_deleted_map_goes_on_from_the_start(player, tmp_path):
    (tmp_path / "inn.tmx").unlink()
    later = start()
    later.press("RETURN", "RETURN")
    assert (later.game.area.path.name, later.game.progress.flags) == ("road.tmx", {"greeted"})
    assert "inn.tmx" in later.session.note


def test_crossing_into_another_map_of_a_world_autosaves_and_is_a_safe_place(tmp_path):
    for name in ("west", "east"):
        write_room(tmp_path / f"{name}.tmx", ["@..."])
    world = tmp_path / "both.world"
    world.write_text('{"maps": [{"fileName": "west.tmx"}, {"fileName": "east.tmx", "x": 64}]}')
    (tmp_path / "story" / "all.toml").write_text(STORY.replace("road.tmx", world.name))
    player = start()
    player.press("RETURN", "SPACE", "SPACE")
    hold(player, "RIGHT", 100)
    player.session.close()  # waits for the disk
    assert Saves().read("auto").map == "east.tmx"
    player.press("ESCAPE")
    player.choose("Back to the last safe place")
    player.wait(30)
    assert player.game.hero.position == (64, 8)
