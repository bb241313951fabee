"""Talk, the HUD, the pause menu, falling and the credits, in a small story of their own."""

import pygame
import pytest
from rooms import count, field, objects, pixels, start

from game.app.cli import main
from game.app.journey import FADE_TICKS, FALL_TICKS
from game.view import font, hud
from game.view.figures import hero_sprites

LONG = " ".join(f"word{number}" for number in range(60))
STORY = f"""
[game]
credits = ["Made of tiles"]
[items]
coin = {{ name = "Coin", icon = "coin" }}
bread = {{ name = "Bread", icon = "bread", heals = 2 }}
[talk]
long = [{{ say = ["{LONG}"] }}]
ask = [{{ say = ["Well?"], choices = [{{ text = "No" }}, {{ text = "Yes", then = "yes" }}] }}]
yes = [{{ say = ["Good."], sets = "agreed", ending = true }}]
[quests.main]
name = "Errand"
steps = [{{ goal = "Agree.", until = "agreed" }}, {{ goal = "Eat.", until = "fed" }}]
[enemies.ogre]
sprite = "slime"
health = 4
damage = 99
boss = true
music = "boss"
phases = [{{ attacks = ["hop"] }}]
"""


def thing(sort, x, y, size=16, **properties):
    given = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    return objects(
        f'<object id="5" type="{sort}" x="{x}" y="{y}" width="{size}" height="{size}">'
        f"<properties>{given}</properties></object>"
    )


@pytest.fixture
def story_file(tmp_path):
    (tmp_path / "story").mkdir()
    (tmp_path / "story" / "all.toml").write_text(STORY)
    return tmp_path / "story" / "all.toml"


@pytest.fixture
def play(room, story_file):
    def begin(*things, at="328,328", options=(), **window):
        return start("play", room(field(40, 40), *things), "--at", at, *options, **window)

    return begin


@pytest.fixture
def reading(play):
    def begin(talk, y=328, **options):
        player = play(thing("sign", 320, y + 6, talk=talk), at=f"328,{y}", **options)
        player.press("SPACE")
        player.wait(1)
        return player

    return begin


def test_a_line_appears_letter_by_letter_and_a_press_completes_it(reading):
    player = reading("long")
    talk, before = player.session.talk, count(player.look(), font.PAPER)
    player.wait(10)
    assert (player.session.screen, talk.letters, talk.complete) == ("talk", 11, False)
    assert count(player.look(), font.PAPER) > before
    player.press("RETURN")
    assert talk.complete


def test_a_long_line_is_paged_whole_and_the_last_press_does_not_begin_it_again(reading):
    player, shown = reading("long"), []
    while player.session.screen == "talk" and len(shown) < 60:
        shown += player.session.talk.pages[0]
        player.press("SPACE", "SPACE")
        player.wait(2)
    assert " ".join(shown) == LONG
    assert player.session.screen == "play"


@pytest.mark.parametrize("y", [24, 328, 610])
@pytest.mark.parametrize("view", ["320x200", "200x120"])
def test_the_box_and_its_choices_leave_the_hero_in_sight(reading, y, view):
    player = reading("ask", y, options=("--view", view))
    player.wait(300)
    assert player.session.talk.asking
    window, frame = player.look(), player.bench.sides[0].probe.frame
    ((image, corner),) = hero_sprites(player.game, player.session.content.assets)
    left, top = player.session.camera
    hero = image.get_rect(topleft=corner).move(-left, -top)
    shown = window.subsurface(hero.move(player.bench.picture_place(window.get_rect()).topleft))
    assert pixels(shown) == pixels(frame.subsurface(hero))


def test_a_choice_is_answered_and_the_credits_wait_for_the_talk_to_end(reading):
    player = reading("ask")
    player.press("SPACE", "DOWN", "SPACE")
    player.wait(30)
    assert (player.session.screen, player.game.line.text) == ("talk", "Good.")
    player.press("SPACE")
    player.wait(1)
    player.press("SPACE")  # one too many
    assert (player.session.screen, player.session.top.lines) == ("credits", ["Made of tiles"])
    player.watch(60)
    player.press("SPACE")
    assert (player.session.screen, player.game.progress.flags) == ("play", {"agreed"})


def test_the_pause_menu_holds_the_game_and_tab_still_works(play):
    player = play()
    player.press("ESCAPE", "DOWN", "TAB")
    player.watch(5)
    assert (player.session.screen, player.game.ticks, player.bench.mode) == ("menu", 0, "fake")
    player.press("ESCAPE")
    player.wait(20)
    assert (player.game.ticks, player.game.hero.position) == (20, (328, 328))


def test_food_is_eaten_from_the_menu_only_while_it_does_good(play):
    player = play()
    player.game.progress.health, player.game.progress.items = 4, {"coin": 3, "bread": 2}
    player.press("ESCAPE")
    player.choose("Items", "Bread", "Bread", "Coin")
    assert (player.game.progress.health, player.game.progress.items) == (6, {"coin": 3, "bread": 1})
    assert "full" in player.session.note


def test_a_new_goal_is_announced_and_listed(play):
    player = play()
    player.wait(5)
    assert player.session.news.current is None
    player.game.progress.raise_flags("agreed")
    player.wait(10)
    assert player.session.news.current == ("Errand", "Eat.")
    player.press("ESCAPE")
    player.choose("Quests")
    assert [(e.label, e.detail) for e in player.session.top.entries] == [("Errand", "Eat.")]


def test_options_change_the_volumes_the_text_speed_and_the_mode(reading):
    player = reading("long")
    player.press("ESCAPE")
    player.choose("Options")
    player.press("LEFT", "DOWN", "LEFT", "LEFT", "DOWN", "RIGHT", "RIGHT", "DOWN", "LEFT")
    player.press("ESCAPE", "ESCAPE")
    player.wait(1)
    assert player.session.speaker.volumes == {"music": 9, "effects": 8}
    assert (player.session.talk.complete, player.bench.mode) == (True, "sections")


def test_a_boss_shows_its_health_and_a_fall_leads_back_to_the_safe_place(play):
    player = play(thing("enemy", 328, 328, 0, kind="ogre"), at="128,328")
    player.game.progress.items["coin"] = 7
    assert count(player.look(), hud.BLOOD) < 400
    player.hold("RIGHT")
    player.wait(150)
    player.release("RIGHT")
    assert count(player.look(), hud.BLOOD) > 400
    for _ in range(300):
        player.wait(bool(player.game.progress.health))
    assert not player.game.progress.health
    player.wait(FALL_TICKS + FADE_TICKS + 2)
    progress = player.game.progress
    assert (player.game.hero.position, progress.health) == ((128, 328), 6)
    assert progress.items == {"coin": 7}


def test_the_menu_leads_back_to_the_safe_place(play):
    player = play()
    player.hold("UP")
    player.wait(30)
    player.release("UP")
    player.press("ESCAPE")
    player.choose("Back to the last safe place")
    player.wait(2 * FADE_TICKS)
    assert player.game.hero.position == (328, 328)


@pytest.mark.parametrize("window", [(1, 1), (333, 217), (1280, 800)])
@pytest.mark.parametrize("page", ["Items", "Quests", "Map", "Options"])
def test_a_page_leaves_no_trace_with_the_lab_open(play, window, page):
    player = play(window=window)
    player.press("F2", "F4")
    plain = pixels(player.look())
    player.press("ESCAPE")
    player.choose(page)
    player.press("UP")
    assert pixels(player.look()) != plain or window == (1, 1)
    player.press("ESCAPE", "ESCAPE")
    assert pixels(player.look()) == plain


def test_playing_a_map_never_touches_saves(play, saves_folder):
    player = play()
    player.press("ESCAPE")
    assert not {"Save", "Title"} & {entry.label for entry in player.session.top.entries}
    player.session.handle(pygame.Event(pygame.QUIT))
    assert (player.session.running, saves_folder.exists()) == (False, False)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"slime"', '"ogre"', "enemies.ogre.sprite: there is no sprite 'ogre'"),
        ('"boss"', '"bass"', "enemies.ogre.music: there is no tune 'bass'"),
        ("heals = 2", 'sound = "munch"', "items.bread.sound: there is no sound 'munch'"),
    ],
)
def test_a_missing_sprite_or_sound_gives_one_line(room, story_file, capsys, right, wrong, message):
    story_file.write_text(STORY.replace(right, wrong))
    assert main(["play", str(room(["."]))]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
