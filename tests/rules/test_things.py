import pytest
from stage import DOWN, LEFT, RIGHT, UP, cell_of, point, tile, write_map, zone

from game import MapError, load_map
from game.rules import Door, Game, Input


def test_a_chest_gives_once_and_stays_open(stage):
    play = stage("@C", C=tile("chest", item="Coin", count=5, sets="rich"))
    assert play.ask(RIGHT) == ["You got: Coin x5."]
    play.come_back()
    assert play.ask(RIGHT) == []
    assert (play.progress.items, play.progress.flags) == ({"coin": 5}, {"rich"})
    assert play.the("chest").pose == "open"


def test_nothing_is_opened_through_a_wall(stage):
    play = stage("@#C", C=tile("chest", item="key"))
    play.tick(20, RIGHT)
    assert play.ask(RIGHT) == []


def test_a_key_opens_one_gate_for_good(stage):
    play = stage("@G.G.", holding=["key"], G=tile("gate", key="key", text="Shut."))
    play.act(RIGHT)
    play.come_back()
    play.tick(80, RIGHT)
    assert (play.cell, play.ask(RIGHT), play.progress.items) == ((2, 0), ["Shut."], {})


def test_a_gate_guards_the_door_under_it(stage):
    play = stage("@G", holding=["key"], G=[tile("gate", key="key"), zone("door", map="a.tmx")])
    play.tick(40, RIGHT)
    assert not any(isinstance(event, Door) for event in play.events)
    play.act(RIGHT)
    play.tick(20, RIGHT)
    assert any(isinstance(event, Door) for event in play.events)


def test_a_door_is_shut_until_its_condition_holds(stage):
    play = stage("@D", D=zone("door", map="a.tmx", when="word", text="Sealed."))
    play.tick(16, RIGHT)
    assert play.listen() == ["Sealed."]
    assert not any(isinstance(event, Door) for event in play.events)
    play.progress.raise_flags("word")
    play.walk(LEFT, play.cell[0])
    play.tick(40, LEFT)
    play.tick(32, RIGHT)
    assert any(isinstance(event, Door) for event in play.events)


@pytest.mark.parametrize(("heavy", "reached"), [("no", 3), ("yes", 1)])
def test_the_hero_presses_only_a_light_switch(stage, heavy, reached):
    play = stage("@SG.", S=tile("switch", sets="on", heavy=heavy), G=tile("gate", needs="on"))
    play.tick(80, RIGHT)
    assert play.cell == (reached, 0)


def test_a_block_presses_a_heavy_switch_and_stays_once_solved(stage):
    switch = tile("switch", sets="on", heavy=True)
    play = stage("..@RBS#", R=zone("room", 4), B=tile("block"), S=switch)
    play.until(lambda: "on" in play.progress.flags, RIGHT)
    play.tick(90, LEFT)
    assert (play.cell, cell_of(play.the("block"))) == ((0, 0), (5, 0))


def test_blocks_go_home_from_a_half_solved_room(stage):
    switch = tile("switch", sets="on", heavy=True)
    play = stage("..@RBS#S", R=zone("room", 5), B=tile("block"), S=switch)
    play.until(lambda: "on" in play.progress.flags, RIGHT)
    play.tick(90, LEFT)
    assert cell_of(play.the("block")) == (4, 0)


@pytest.mark.parametrize(
    ("drawing", "width"), [("@B.....", 3), ("@B..B..", 6), ("@B..#..", 6), ("@B..D..", 6)]
)
def test_a_block_stops_at_its_rooms_edge_a_block_a_wall_and_a_door(stage, drawing, width):
    block = [tile("block"), zone("room", width)]
    play = stage(drawing, B=block, D=zone("door", map="a.tmx"))
    play.tick(110, RIGHT)
    assert min(block.box.x for block in play.all("block")) == 48


def test_a_jammed_block_goes_home_when_leant_on(stage):
    play = stage("R@B..#", R=zone("room", 6), B=tile("block"))
    block = play.the("block")
    play.until(lambda: block.box.x == 64, RIGHT)
    play.until(lambda: block.box == block.home, RIGHT, limit=150)
    assert not block.box.colliderect(play.game.hero.box)


def test_a_bush_grows_back_and_hides_its_item_once(stage):
    play = stage("@B.", holding=["sword"], B=tile("breakable", item="key"))
    for _ in range(2):
        play.act(RIGHT)
        play.tick(20)
        play.listen()
        play.walk(RIGHT, 2)
        play.come_back()
    assert play.progress.items == {"sword": 1, "key": 1, "coin": 1}


def test_a_rock_needs_its_tool_and_stays_broken(stage):
    play = stage("@R.", holding=["sword"], R=tile("breakable", needs="hammer", text="Cracked."))
    assert play.ask(RIGHT) == ["Cracked."]
    play.progress.add("hammer", 1)
    play.act(RIGHT)
    play.come_back()
    assert not play.all("breakable")


def test_two_finds_at_once_are_both_told_and_coins_are_not(stage):
    play = stage("@P", P=[point("pickup", item=item) for item in ("key", "coin", "vessel")])
    play.tick(16, RIGHT)
    assert play.listen() == ["You got: Key.", "You got: Vessel."]
    play.come_back()
    assert not play.all("pickup")
    assert (play.progress.items["coin"], play.progress.health, play.game.full_health) == (1, 8, 8)


def test_a_trigger_fires_once(stage):
    play = stage("@T", T=zone("trigger", text="One.\nTwo.", sets="seen"))
    play.tick(16, RIGHT)
    assert (play.listen(), play.progress.flags) == (["One.", "Two."], {"seen"})
    play.come_back()
    play.walk(RIGHT)
    assert play.listen() == []


@pytest.mark.parametrize(
    ("kind", "properties"),
    [
        *((kind, {"text": "Hi."}) for kind in ("person", "sign", "trigger")),
        *((kind, {"item": "key"}) for kind in ("chest", "pickup")),
        *((kind, {}) for kind in ("scenery", "block", "breakable")),
        ("gate", {"key": "key"}),
        ("switch", {"sets": "on"}),
        ("enemy", {"kind": "post"}),
    ],
)
def test_every_class_comes_and_goes_with_when(stage, kind, properties):
    play = stage("@...X", X=[tile(kind, when="day !night", **properties), zone("room")])
    seen = []
    for flag in ("dawn", "day", "night"):
        play.progress.raise_flags(flag)
        play.tick()
        seen.append(len(play.all(kind)))
    assert seen == [0, 1, 0]
    play.walk(RIGHT, 4)


def test_what_appears_on_the_hero_lets_them_out(stage):
    play = stage("@S.", S=tile("scenery", when="built"))
    play.walk(RIGHT)
    play.progress.raise_flags("built")
    play.walk(RIGHT)
    play.tick(40, LEFT)
    assert play.cell == (2, 0)


@pytest.mark.parametrize("way", [UP, DOWN, LEFT, RIGHT])
def test_a_sign_is_read_from_any_side(stage, way):
    assert stage(".S. S@S .S.", S=zone("sign", text="Hello.")).ask(way) == ["Hello."]


@pytest.mark.parametrize(
    "kind", ["enemy", "chest", "block", "breakable", "person", "gate", "switch", "sign", "pickup"]
)
def test_another_games_objects_are_left_alone(tmp_path, kind):
    area = load_map(write_map(tmp_path, "@X.", X=tile(kind, hp=3)))
    before = list(area.objects())
    game = Game(area)
    assert game.tick(Input()) == game.cast.near == []
    assert list(area.objects()) == before


@pytest.mark.parametrize(
    ("properties", "cause"),
    [
        ({"item": "gold"}, "there is no 'gold' among the story's items"),
        ({"item": "key", "count": "many"}, "count"),
        ({"item": "key", "count": 0}, "count"),
        ({"item": "key", "when": "a && b"}, "'&&' is not a condition"),
        ({"item": "key", "when": "coins>=3"}, "there is no 'coins'"),
        ({"item": "key", "sets": "!a"}, "'!a' is not a flag"),
    ],
)
def test_a_bad_property_is_told_once_and_its_tile_stays(stage, properties, cause):
    play = stage("@X.", X=tile("chest", **properties))
    play.tick(40, RIGHT)
    (error,) = [event for event in play.events if isinstance(event, MapError)]
    assert str(error).startswith("room.tmx: object 2: ")
    assert cause in str(error)
    assert play.cell == (0, 0)
    assert all(layer.visible for layer, _ in play.game.area.objects())
