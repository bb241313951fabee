"""Keys go in, and the window's picture comes out."""

import pygame
import pytest
from pygame import Rect
from rooms import COLOURS, GIDS, Player, count, field, layer, objects, pixels

from game.app.bindings import ACTIONS, WAYS
from game.scroll import MODES
from game.view import font
from game.view.figures import hero_sprites

NOTES_GONE = 300  # ticks


@pytest.fixture
def player(room):
    return Player(room(field(40, 40)), at=(328, 328))


@pytest.mark.parametrize(
    ("held", "moved"),
    [
        ("LEFT", (-12, 0)),
        ("RIGHT", (12, 0)),
        ("UP", (0, -12)),
        ("DOWN", (0, 12)),
        ("W A", (-9, -9)),
        ("S D", (9, 9)),
        ("D RIGHT", (12, 0)),
        ("LEFT RIGHT", (0, 0)),
        ("LSHIFT UP", (0, -24)),
        ("RSHIFT D", (24, 0)),
    ],
)
def test_held_keys_walk_until_released(player, held, moved):
    player.hold(*held.split())
    player.wait(12)
    player.release(*held.split())
    player.wait(12)
    assert player.game.hero.position == (328 + moved[0], 328 + moved[1])


@pytest.mark.parametrize(("key", "moved"), [("1", 1), ("2", 16), ("3", 1), ("4", 1)])
def test_a_tap_between_ticks_moves_a_pixel_or_in_fake_a_cell(player, key, moved):
    player.press(key, "RIGHT")
    player.wait(30)
    assert player.game.hero.position == (328 + moved, 328)


def test_tab_cycles_the_modes_and_names_each_for_a_moment(player):
    player.wait(NOTES_GONE)
    plain = pixels(player.look())
    for mode in ("fake", "regions", "sections", "true"):
        player.press("TAB")
        assert player.session.title == f"Truescroll - room - {mode}"
        assert player.session.note.startswith(mode)
        assert count(player.look(), font.GOLD)
        player.wait(NOTES_GONE)
        assert pixels(player.look()) == plain


def test_digits_choose_a_mode(player):
    for key, mode in (("3", "regions"), ("2", "fake"), ("4", "sections"), ("1", "true")):
        player.press(key)
        assert player.bench.mode == mode


def test_alt_tab_is_left_to_the_desktop(player):
    player.send(pygame.KEYDOWN, "TAB", pygame.KMOD_LALT)
    assert player.bench.mode == "true"


def test_pause_stops_hero_and_clock_and_n_steps_one_tick(player):
    player.press("P")
    player.hold("RIGHT")
    player.wait(20)
    assert (player.game.ticks, player.game.hero.position) == (0, (328, 328))
    player.press("N", "N")
    player.wait(20)
    assert (player.game.ticks, player.game.hero.position) == (2, (330, 328))
    player.press("P")
    player.wait(20)
    assert player.game.ticks == 22


def test_a_tap_during_a_pause_is_forgotten(player):
    player.press("P", "RIGHT")
    player.wait(1)
    player.press("P")
    player.wait(5)
    assert player.game.hero.position == (328, 328)


def test_slow_motion_is_eight_times_slower(player):
    player.press("O")
    player.wait(80)
    assert player.game.ticks == 10
    player.press("O")
    player.wait(80)
    assert player.game.ticks == 90


def test_escape_closes_the_help_before_it_opens_the_menu(player):
    plain = pixels(player.look())
    player.press("F1")
    assert pixels(player.look()) != plain
    player.press("ESCAPE")
    assert pixels(player.look()) == plain
    player.press("ESCAPE")
    assert (player.session.running, player.session.screen) == (True, "menu")


def test_closing_the_window_quits(player):
    player.session.handle(pygame.Event(pygame.QUIT))
    assert not player.session.running


def test_the_help_lists_every_action_with_its_key(player):
    rows = {about: keys for keys, about in player.session.bindings.help()}
    grouped = (*WAYS, *MODES)
    assert [
        name for name, one in ACTIONS.items() if not (one.about in rows or name in grouped)
    ] == ["previous-mode"]
    assert (rows["Meters"], rows[", ".join(MODES)]) == ("F3", "1 2 3 4")
    assert rows["Walk; choose in a menu"] == "the arrows or WASD"


@pytest.mark.parametrize(("size", "scale"), [((320, 200), 1), ((700, 900), 2), ((1279, 800), 3)])
def test_the_view_is_centred_at_a_whole_scale(room, size, scale):
    player = Player(room(field(40, 40)), window=size)
    player.wait(NOTES_GONE)
    window, expected = player.look(), pygame.Surface(size)
    picture = pygame.transform.scale_by(player.bench.sides[0].probe.frame, scale)
    expected.fill(font.INK)
    expected.blit(picture, picture.get_rect(center=window.get_rect().center))
    assert pixels(window) == pixels(expected)


def hero_in_sight(path, mode, at):
    """The share of the hero's pixels that show, on a map that is the size of the view."""
    player = Player(path, mode, view=(64, 64), at=at, window=(64, 64))
    player.look()
    ((image, corner),) = hero_sprites(player.game, player.session.content.assets)
    frame = player.bench.sides[0].probe.frame.subsurface(Rect(corner, image.size))
    spots = [(x, y) for x in range(image.width) for y in range(image.height)]
    opaque = [spot for spot in spots if image.get_at(spot).a == 255]
    return sum(frame.get_at(spot) == image.get_at(spot) for spot in opaque) / len(opaque)


@pytest.mark.parametrize("mode", MODES)
def test_the_hero_passes_behind_a_tree_and_in_front_of_it(room, mode):
    tree = f'<object id="1" gid="{GIDS["x"]}" x="16" y="48" width="32" height="48"/>'
    path = room(field(4, 4), objects(tree))
    assert hero_in_sight(path, mode, (32, 40)) == 0
    assert hero_in_sight(path, mode, (32, 46)) == 1


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("name", "share"), [("Overhead", 0), ("Carpet", 1)])
def test_the_hero_passes_under_overhead_layers_only(room, mode, name, share):
    assert hero_in_sight(room(field(4, 4), layer(field(4, 4, "x"), name)), mode, (32, 40)) == share


@pytest.mark.parametrize("mode", MODES)
def test_water_moves_in_every_mode_but_fake(room, mode):
    player = Player(room(field(30, 30, "~")), mode, window=(320, 200))
    seen = {tuple(player.watch(3).get_at((0, 0)))[:3] for _ in range(4)}
    assert seen == set(COLOURS[: 1 if mode == "fake" else 2])
