import json

import pytest
from rooms import Player, count, objects, write_room

from game.app.journey import FADE_TICKS

HALL = ["#####", "#...#", "#.@.#", "#...#", "#####"]


def door(target, to="", box=(32, 0, 16, 16), kind="file"):
    return objects(
        '<object id="7" type="door" x="{}" y="{}" width="{}" height="{}"><properties>'.format(*box)
        + f'<property name="map" type="{kind}" value="{target}"/>'
        f'<property name="to" value="{to}"/></properties></object>'
    )


def spawn(name, x, y):
    return objects(f'<object id="8" type="spawn" name="{name}" x="{x}" y="{y}"><point/></object>')


def walk_up(path, mode="true"):
    """Until a door stops the clock, or for half a second."""
    player = Player(path, mode, window=(320, 200))
    player.hold("UP")
    for tick in range(30):
        if player.game.ticks == tick:
            player.wait(1)
    player.release("UP")
    player.wait(2 * FADE_TICKS + 2)
    return player


@pytest.mark.parametrize("mode", ["true", "fake", "regions", "sections"])
@pytest.mark.parametrize("box", [(32, 0, 16, 16), (32, 16, 16, 16), (40, 24, 0, 0)])
def test_a_door_in_a_wall_or_on_the_floor_leads_to_its_spawn(tmp_path, mode, box):
    write_room(tmp_path / "inn.tmx", HALL, spawn("Porch", 24, 56))
    path = write_room(tmp_path / "road.tmx", HALL, door("inn.tmx", "porch", box))
    player = walk_up(path, mode)
    assert player.session.title == f"Truescroll - inn - {mode}"
    assert player.game.hero.position == (24, 56)
    assert player.bench.sides[0].probe.scroller.area is player.game.area


def test_a_door_typed_loosely_and_without_a_spawn_leads_to_the_maps_start(tmp_path):
    (tmp_path / "rooms").mkdir()
    write_room(tmp_path / "rooms" / "inn.tmx", ["@."])
    path = write_room(tmp_path / "road.tmx", HALL, door(" Rooms\\INN.tmx", kind="string"))
    assert walk_up(path).game.hero.position == (8, 8)


def test_walking_past_a_door_in_a_wall_does_not_open_it(tmp_path):
    player = Player(write_room(tmp_path / "road.tmx", HALL, door("inn.tmx")), at=(24, 20))
    player.hold("RIGHT")
    player.wait(60)
    assert player.game.hero.position == (59, 20)


def test_the_screen_fades_to_black_and_back(tmp_path):
    write_room(tmp_path / "inn.tmx", HALL)
    path = write_room(tmp_path / "road.tmx", HALL, door("inn.tmx"))
    player, black = Player(path, view=(80, 80), window=(80, 80)), []
    player.wait(300)  # until the first hint has gone
    player.hold("UP")
    for _ in range(70):
        player.wait(1)
        black.append(count(player.look(), (0, 0, 0)))
    assert (black[0], max(black), black[-1]) == (0, 80 * 80, 0)


def test_arriving_in_a_door_does_not_send_the_hero_back(tmp_path):
    write_room(tmp_path / "inn.tmx", HALL, door("road.tmx", box=(32, 32, 16, 16)))
    player = walk_up(write_room(tmp_path / "road.tmx", HALL, door("inn.tmx")))
    player.wait(60)
    assert player.game.area.path.name == "inn.tmx"


@pytest.mark.parametrize(
    ("target", "cause"), [("gone.tmx", "No such file"), ("inn.tmx", "no spawn named 'porch'")]
)
def test_a_broken_door_says_why_and_leaves_the_hero_where_they_are(tmp_path, target, cause):
    write_room(tmp_path / "inn.tmx", HALL)
    player = walk_up(write_room(tmp_path / "road.tmx", HALL, door(target, "porch")))
    assert player.game.area.path.name == "road.tmx"
    assert player.game.hero.position == (40, 20)
    assert player.session.note.startswith("road.tmx: door 7: ")
    assert cause in player.session.note


def test_a_door_to_a_map_of_the_world_leads_back_into_the_world(tmp_path):
    write_room(tmp_path / "west.tmx", HALL, door("east.tmx", "gate"))
    write_room(tmp_path / "east.tmx", HALL, spawn("gate", 24, 24))
    maps = [{"fileName": "west.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 80, "y": 0}]
    (tmp_path / "both.world").write_text(json.dumps({"maps": maps}))
    player = walk_up(tmp_path / "both.world")
    assert (player.game.area.path.name, player.game.hero.position) == ("both.world", (104, 24))


def test_a_foreign_maps_door_is_left_alone(tmp_path):
    plain = objects('<object id="7" type="door" x="32" y="16" width="16" height="16"/>')
    player = walk_up(write_room(tmp_path / "road.tmx", HALL, plain))
    assert player.game.hero.position == (40, 20)
    assert "door" not in player.session.note
