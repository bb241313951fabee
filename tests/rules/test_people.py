import pytest
from stage import DOWN, LEFT, RIGHT, UP, cell_of, line, point, tile, zone

from game.rules.people import patrol

SHOP = """
[[talk.trader]]
when = "!met"
say = ["Welcome."]
[[talk.trader]]
say = ["Well?"]
choices = [{ text = "Secret", when = "spy" }, { text = "Bye" }, { text = "Buy", then = "buy" }]
[[talk.buy]]
say = ["Good."]
shop = "stall"
[shops.stall]
greeting = "Pick."
wares = [{ item = "sword", price = 1, when = "!sword" }, { item = "bread", price = 3 }]
"""


def test_a_person_knows_the_first_meeting_and_hides_choices(stage):
    play = stage("@P", SHOP, P=point("person", name="ada", talk="trader", sets="met"))
    assert play.ask(RIGHT) == ["Welcome."]
    play.act(RIGHT)
    assert play.game.line == ("Ada", "Well?", ("Bye", "Buy"))
    assert play.listen(0) == ["Well?"]


def test_a_shop_sells_only_what_can_be_paid_for(stage):
    play = stage("@P", SHOP, holding=["coin"] * 2, P=point("person", talk="trader"))
    play.progress.raise_flags("met")
    assert play.ask(RIGHT, 1, 0, 0, 1)[2:] == ["Pick.", "Sword, yours.", "You need 2 more."]
    assert play.progress.items == {"coin": 1, "sword": 1}


def test_food_is_not_wasted(stage):
    play = stage("@", holding=["bread"])
    assert not play.game.use("bread")
    play.progress.health = 5
    assert play.game.use("bread")
    assert (play.progress.health, play.progress.items) == (6, {})


@pytest.mark.parametrize(
    ("drawing", "way", "facing"),
    [("@P", RIGHT, "left"), ("P@", LEFT, "right"), ("@ P", DOWN, "up"), ("P @", UP, "down")],
)
def test_a_person_turns_to_the_hero_and_talks(stage, drawing, way, facing):
    play = stage(drawing, P=tile("person", text="Hi.", wander=0))
    play.tick()
    assert play.the("person").facing == facing
    assert play.ask(way) == ["Hi."]


def trail(play, ticks):
    cells = []
    for _ in range(ticks):
        play.tick()
        cells.append(cell_of(play.the("person")))
    return cells


def test_a_wanderer_keeps_near_home_and_clear_of_doors(stage):
    play = stage("@#.....P.D", P=point("person", text="Hi."), D=zone("door", map="a.tmx"))
    assert {x for x, _ in trail(play, 12000)} == {5, 6, 7}


@pytest.mark.parametrize(("drawing", "farthest"), [("@#P....", 5), ("@#P..#.", 4)])
def test_a_patrol_goes_there_and_back_as_far_as_it_can(stage, drawing, farthest):
    play = stage(drawing, P=[line("0,0 48,0"), point("person", text="Hi.", path=2)])
    columns = [x for x, _ in trail(play, 500)]
    assert max(columns) == farthest
    assert min(columns[columns.index(farthest) :]) == 2


def test_a_patrol_starts_afresh_on_each_visit(stage):
    play = stage("@#P....", P=[line("0,0 16,0 48,0"), point("person", text="Hi.", path=2)])
    source = play.the("person").source
    stops = [*patrol(source, 2)]
    assert len(set(trail(play, 100))) > 1
    assert patrol(source, 2) == stops


def test_a_path_that_is_no_line_is_told(stage):
    play = stage("@P", P=point("person", text="Hi.", path=7))
    play.tick()
    assert [str(event) for event in play.events] == [
        "room.tmx: object 2: its path, object 7, is not a polyline or a polygon"
    ]


@pytest.mark.parametrize(("wander", "reached"), [(2, 3), (0, 0)])
def test_only_a_guard_can_shut_the_hero_in(stage, wander, reached):
    play = stage("@P..", P=point("person", text="Hi.", wander=wander))
    play.tick(120, RIGHT)
    assert play.cell == (reached, 0)


def test_far_people_are_not_ticked_until_the_hero_comes(stage):
    play = stage("@" + "." * 60 + "P..", P=point("person", text="Hi."))
    dice = play.game.dice.getstate()
    play.tick(300)
    assert (play.game.cast.near, play.game.dice.getstate()) == ([], dice)
    play.walk(RIGHT, 45)
    assert play.all("person")
    assert play.game.dice.getstate() != dice
