"""Options and their file, rebinding, focus, and what the canvas costs."""

import json

import pygame
import pytest
from rooms import objects, pixels

from game.app.options import PATIENCE_TICKS
from game.app.painting import zoom_for
from game.app.settings import Settings, SettingsFile

SLIME = objects(
    '<object id="5" type="enemy" x="360" y="328"><properties>'
    '<property name="kind" value="slime"/></properties></object>'
)


@pytest.fixture
def options_file(saves_folder):
    saves_folder.mkdir()
    return saves_folder / "options.json"


def rebind(player, action, key):
    player.press("ESCAPE")
    player.choose("Options", "Keys and buttons", action)
    player.press(key)
    player.session.screens.clear()


def moved(player, *keys):
    x, y = player.game.hero.position
    player.hold(*keys)
    player.wait(4)
    player.release(*keys)
    return player.game.hero.position[0] - x, player.game.hero.position[1] - y


def test_every_option_is_there_the_next_time(sit):
    player = sit()
    player.press("ESCAPE")
    player.choose("Options")
    player.press("LEFT", "DOWN", "LEFT", "LEFT")
    player.choose(
        "Text speed", "Fullscreen", "Window scale", "Screen shake", "Flashes", "Graphics card"
    )
    expected = Settings(1, 9, 8, True, 1, False, "fast", False, False)
    assert sit().session.settings == expected
    assert sit().session.speaker.volumes == {"music": 9, "effects": 8}


def test_a_file_as_people_type_it(options_file):
    text = '{"Music": "3", " text_speed": "Fast ", "shake": "false", "keys": {"Act": "X"}}'
    options_file.write_bytes(text.replace(",", ",\r\n").encode("utf-8-sig"))
    read = SettingsFile()
    assert read.settings == Settings(music=3, text_speed="fast", shake=False, keys={"act": ["x"]})
    assert read.faults == []


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('"music": 11', "music: Expected `int` <= 10"),
        ('"scale": null', "scale: Expected `int`"),
        ('"text_speed": "warp"', "is not one of slow"),
        ('"musik": 1', "did you mean 'music'?"),
        ('"keys": {"act": ["spice"]}', "keys: act: there is no key 'spice'"),
        ('"keys": {"jump": ["x"]}', "keys: jump: there is no such action"),
        ('"keys": {"act": 7}', "keys: act: Expected `array`"),
        ('"volume": 3', "volume: there is no such option"),
        ('"keys": {"run": ["ctrl"]}', "ctrl'?"),
        ('"keys": {"act": []}', "keys: act: it leaves 'act' with no key"),
        ('"keys": {"help": ["escape"]}', "keys: help: it leaves 'menu' with no key"),
        ('"keys": []', "keys: Expected `object`"),
    ],
)
def test_a_bad_entry_is_named_and_costs_only_itself(sit, options_file, entry, cause):
    options_file.write_text(f'{{"effects": 2, {entry}}}')
    session = sit().session
    assert session.settings == Settings(effects=2)
    assert session.note.startswith(str(options_file)) and cause in session.note


@pytest.mark.parametrize("damage", [b"", b'{"music": 3', b"[1]", b"\xff\x00\x81", b"[" * 99_999])
def test_a_damaged_file_gives_the_defaults_and_is_kept(sit, options_file, damage):
    options_file.write_bytes(damage)
    player = sit()
    assert player.session.settings == Settings()
    assert "options.json" in player.session.note
    player.press("F11")
    assert sit().session.settings.fullscreen
    assert options_file.with_name("options.damaged.json").read_bytes() == damage


def test_a_newer_versions_options_survive(sit, options_file):
    options_file.write_text('{"version": 7, "weather": ["Rain"], "music": 4}')
    (player := sit()).press("F11")
    player.session.close()
    written = json.loads(options_file.read_text())
    assert (written["version"], written["weather"], written["music"]) == (7, ["Rain"], 4)


def test_an_edit_made_while_playing_survives(sit, options_file):
    player = sit()
    options_file.write_text('{"music": 4}')
    player.press("F11")
    player.session.close()
    assert SettingsFile().settings == Settings(music=4, fullscreen=True)


def test_several_bad_entries_are_told_together(sit, options_file):
    options_file.write_text('{"music": 44, "scale": "big"}')
    assert [line.split(": ")[1] for line in sit().session.note.splitlines()] == ["music", "scale"]


def test_a_chosen_key_beats_a_default_one(sit, options_file):
    options_file.write_text('{"keys": {"help": ["w"]}}')
    player = sit()
    assert (moved(player, "W"), player.session.help) == ((0, 0), True)


def test_options_that_cannot_be_written_say_so(sit, saves_folder):
    saves_folder.write_text("a file, where the folder should be")
    (player := sit()).press("F11")
    player.session.close()
    player.wait(1)
    assert player.session.note.startswith("Not saved: ")


def test_a_new_key_works_lasts_and_shows_in_hints(sit):
    rebind(sit(), "X-ray: the mode's memory", "X")
    player = sit()
    assert "X: x-ray" in player.session.note
    player.press("F4")
    assert not player.bench.xray
    player.press("X")
    assert player.bench.xray


@pytest.mark.parametrize(("action", "key"), [("Up", "ESCAPE"), ("Previous scroll mode", "Q")])
def test_escape_cancels_and_the_menu_never_loses_its_key(sit, action, key):
    rebind(player := sit(), "Menu; back", "Q")
    player.press("Q")
    player.choose("Options", "Keys and buttons", action)
    player.press(key)
    assert player.session.settings.keys == {"menu": ["pad start", "q"]}
    assert player.session.top.heading == "Keys and buttons"


def test_dialogue_names_the_keys_that_are_bound(sit):
    sign = '<property name="text" value="Press {act}, or walk with {walk}. {x}"/>'
    player = sit(
        objects(f'<object type="sign" x="328" y="344"><properties>{sign}</properties></object>')
    )
    for action, key in zip(("Up", "Left", "Down", "Right"), "IJKL", strict=True):
        rebind(player, action, key)
    rebind(player, "Talk, open, swing; confirm", "E")
    player.press("E")
    player.wait(1)
    assert player.session.talk.pages == [("Press E, or walk with IJKL. {x}",)]
    rebind(player, "Talk, open, swing; confirm", "Q")
    assert player.session.talk.pages == [("Press Q, or walk with IJKL. {x}",)]


def test_taking_an_actions_only_key_swaps_them(sit):
    rebind(player := sit(), "Pause", "O")
    assert player.session.bindings.fill("{pause} {slow}") == "O P"
    assert player.session.note == '"Slow motion" now has P'
    rebind(player, "Meters", "W")
    assert (moved(player, "W"), player.bench.meters, moved(player, "UP")) == ((0, 0), True, (0, -4))


def test_menus_still_work_whatever_is_bound_and_all_can_be_reset(sit):
    player = sit()
    for action, key in (("Down", "J"), ("Talk, open, swing; confirm", "K"), ("Menu; back", "Q")):
        rebind(player, action, key)
    player.press("Q")
    player.choose("Options", "Keys and buttons", "Reset all", "Reset")
    assert sit().session.settings.keys == {}


def test_waiting_keeps_the_old_key(sit):
    (player := sit()).press("ESCAPE")
    player.choose("Options", "Keys and buttons", "Run")
    player.watch(PATIENCE_TICKS)
    assert (player.session.top.heading, player.session.settings.keys) == ("Keys and buttons", {})


def test_on_a_dvorak_keyboard_the_key_at_s_only_walks(sit):
    player = sit()
    player.session.handle(
        pygame.Event(pygame.KEYDOWN, key=pygame.K_o, scancode=pygame.KSCAN_S, mod=0)
    )
    player.wait(4)
    assert (player.game.hero.position, player.session.slow) == ((328, 332), False)


def test_alt_enter_is_fullscreen_and_not_a_press_of_enter(sit):
    (player := sit()).press("ESCAPE")
    player.send(pygame.KEYDOWN, "RETURN", pygame.KMOD_LALT)
    assert (player.session.settings.fullscreen, player.session.screen) == (True, "menu")


def test_losing_focus_releases_keys_and_holds_enemies_but_not_the_clock(sit):
    player = sit(SLIME)
    player.hold("DOWN")
    player.session.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    (slime,) = player.game.cast.near
    player.wait(300)
    assert (player.game.hero.position, slime.box, player.game.ticks) == (
        (328, 328),
        slime.home,
        300,
    )
    player.session.handle(pygame.Event(pygame.WINDOWFOCUSGAINED))
    player.wait(100)
    assert player.game.progress.health < player.game.full_health


def test_nothing_attacks_behind_the_list_of_keys(sit):
    (player := sit(SLIME)).press("F1")
    player.wait(300)
    assert player.game.progress.health == player.game.full_health


@pytest.mark.parametrize("option", ["shake", "flashes"])
def test_a_hit_shakes_and_flashes_unless_that_is_off(sit, option):
    def ground_after_a_hit(**settings):
        player = sit()
        for name, value in ({"shake": False, "flashes": False} | settings).items():
            setattr(player.session.settings, name, value)
        calm = pixels(player.look().subsurface(150, 40, 100, 30))
        player.game.fight.hurt(1, (0, 0))
        return calm == pixels(player.watch(1).subsurface(150, 40, 100, 30))

    assert (ground_after_a_hit(), ground_after_a_hit(**{option: True})) == (True, False)


def test_f12_saves_what_the_window_shows(sit, saves_folder):
    (player := sit()).press("F12")
    assert player.session.wants_screenshot
    player.session.keep_screenshot(player.look(), 3)
    player.session.close()
    (path,) = saves_folder.glob("*.png")
    assert pixels(pygame.image.load(path)) == pixels(pygame.transform.scale_by(player.window, 3))
    player.wait(1)
    assert player.session.note == f"Saved {path}"


@pytest.mark.parametrize(
    ("size", "keys", "zoom"),
    [
        ((1920, 1080), [], 5),
        ((3840, 2160), ["ESCAPE"], 10),
        ((1280, 800), ["F3"], 2),
        ((1920, 1080), ["F2"], 3),
        ((1280, 800), ["F4"], 1),
        ((700, 199), [], 1),
    ],
)
def test_the_canvas_is_as_small_as_the_detail_allows(sit, size, keys, zoom):
    (player := sit()).press(*keys)
    assert zoom_for(player.session, size) == zoom
