"""Where the hero starts."""

import pytest
from rooms import field, objects

from game import MapError, load_map
from game.rules import Game
from game.view.data import START_MAP


def test_at_the_spawn_point(game_in):
    assert game_in([".....", "....@", "....."]).hero.position == (72, 24)


@pytest.mark.parametrize("called", ['name="Start"', 'type="spawn"'])
def test_in_the_middle_of_a_spawn_area(game_in, called):
    area = f'<object id="1" {called} x="10" y="4" width="20" height="10"/>'
    assert game_in(field(9, 9), objects(area)).hero.position == (20, 9)


def test_in_the_middle_of_a_map_with_no_spawn_point(game_in):
    assert game_in(field(5, 3)).hero.position == (40, 24)


def test_on_the_free_ground_nearest_a_solid_middle(game_in):
    assert game_in([".#####.##"]).hero.position == (104, 8)


def test_on_painted_ground_rather_than_in_the_void(game_in):
    assert game_in(["       ", "      .", "       "]).hero.position == (104, 24)


def test_a_given_place_beats_the_spawn_point(game_in):
    assert game_in(["@..", "..."], at=(37, 21)).hero.position == (37, 21)


@pytest.mark.parametrize("at", [(56, 8), (5000, -5000)], ids=["in a wall", "off the map"])
def test_an_impossible_place_gives_the_nearest_free_ground(game_in, at):
    assert game_in(["@..##"], at=at).hero.position == (40, 8)


def test_a_map_that_is_all_wall_is_refused(game_in):
    with pytest.raises(MapError, match=r"room\.tmx.*no free ground"):
        game_in(field(4, 4, "#"))


def test_the_shipped_map_starts_at_its_spawn_point():
    island = load_map(START_MAP)
    spawn = next(item for _, item in island.home.objects() if "spawn" in (item.type, item.name))
    assert Game(island).hero.position == (spawn.x, spawn.y)
