from random import Random

import pytest
from stage import DOWN, LEFT, RIGHT, point, tile, zone

from game.rules.fight import FREEZE_TICKS, SAFE_TICKS

ATTACKS = ["hop", "charge", "shoot"]
FIELD = "......... ......... ......... .@....E.. ......... ......... ........."
KINDS = """
[enemies.rich]
sprite = "slime"
health = 1
experience = 10
drops = { coin = 1, key = 0 }
phases = [{ attacks = ["hop"] }]
[enemies.boss]
sprite = "warden"
boss = true
health = 4
size = [60, 28]
phases = [{ attacks = ["hop"] }, { below = 0.5, attacks = ["shoot"], shots = 6, look = "mad-" }]
"""


def foe(kind, **more):
    return point("enemy", kind=kind, wander=0, **more)


def test_there_is_no_swing_without_a_sword(stage):
    play = stage("@E", E=foe("post"))
    play.act(RIGHT)
    play.tick(30)
    assert play.the("enemy").health == 9


def test_a_swing_hits_once_freezes_and_knocks_straight_back(stage):
    play = stage("..... @E... .....", holding=["sword"], E=foe("post"))
    enemy = play.the("enemy")
    enemy.box.y = enemy.home.y = enemy.box.y + 1
    start = enemy.box.copy()
    play.act(RIGHT)
    play.until(lambda: "hit" in play.events)
    assert play.until(lambda: not play.game.fight.freeze) == FREEZE_TICKS
    play.tick(10)
    assert (enemy.health, enemy.box.y) == (8, start.y)
    assert enemy.box.x >= start.x + 16


@pytest.mark.parametrize(("wait", "swings"), [(1, 1), (10, 2)])
def test_a_press_late_in_a_swing_is_kept(stage, wait, swings):
    play = stage("@", holding=["sword"])
    play.act()
    play.tick(wait)
    play.act()
    play.tick(40)
    assert play.events.count("sword") == swings


@pytest.mark.parametrize("drawing", ["@#E", "@GE"])
def test_no_blow_passes_a_wall_or_a_gate(stage, drawing):
    play = stage(drawing, KINDS, holding=["sword"], E=foe("boss"), G=tile("scenery", when="!x"))
    play.tick(10, RIGHT)
    play.act(RIGHT)
    play.tick(200)
    assert "sword" in play.events
    assert not {"hit", "hurt"} & set(play.events)


@pytest.mark.parametrize("attack", ATTACKS)
@pytest.mark.parametrize("dodge", [False, True])
def test_an_attack_is_shown_first_and_can_be_dodged(stage, attack, dodge):
    play = stage(FIELD, E=foe(attack))
    play.until(lambda: "wind-up" in play.events)
    play.tick(12)  # the time that it takes to react
    assert (play.the("enemy").pose, play.progress.health) == ("wind-up", 6)
    if dodge:
        play.walk(DOWN, 2)
    play.until(lambda: play.events.count("wind-up") == 2)
    assert play.progress.health == (6 if dodge else 5)


@pytest.mark.parametrize("attack", ATTACKS)
@pytest.mark.parametrize(
    "drawing",
    ["@#E .#. .#. ...", "..... .###. @#E.. .###. .....", "@.#.. #.#E. #....", "@BE .B. ..."],
)
def test_an_enemy_gets_round_obstacles(stage, attack, drawing):
    play = stage(drawing, E=foe(attack), B=tile("breakable"))
    enemy = play.the("enemy")
    while play.progress.health == 6:
        play.tick()
        assert not play.game.walls.block(enemy.box)
        assert play.game.ticks < 900


def test_a_hit_knocks_the_hero_back_and_gives_a_respite(stage):
    play = stage("..@.E", E=[foe("hop")] * 3)
    play.until(lambda: "hurt" in play.events)
    play.tick(FREEZE_TICKS + 9)
    assert play.cell == (1, 0)
    play.tick(SAFE_TICKS - 10)
    assert play.progress.health == 5


def test_a_fallen_hero_lies_still_then_gets_up_with_everything(stage):
    play = stage("..@.E", holding=["key"], E=foe("hop"))
    play.until(lambda: "death" in play.events)
    fell = play.game.hero.position
    play.tick(200, RIGHT)
    assert (play.events.count("death"), play.game.hero.position) == (1, fell)
    play.come_back()
    assert (play.progress.health, play.progress.items) == (6, {"key": 1})


@pytest.mark.parametrize(("sets", "returns"), [("", True), ("won", False)])
def test_a_kill_gives_drops_and_a_level(stage, sets, returns):
    play = stage("@E", KINDS, holding=["sword"], E=foe("rich", sets=sets))
    play.progress.health = 1
    play.act(RIGHT)
    play.tick(60, RIGHT)
    assert play.progress.items == {"sword": 1, "coin": 1}
    assert (play.progress.level, play.progress.health) == (2, 8)
    play.come_back()
    assert bool(play.all("enemy")) == returns


def test_a_boss_flinches_and_changes_phase_after_the_attack_it_showed(stage):
    play = stage("...... ..@E.. ......", KINDS, holding=["sword"], E=foe("boss"))
    boss = play.the("enemy")
    boss.health = 3
    play.act(RIGHT)
    play.until(lambda: "hit" in play.events)
    play.tick(FREEZE_TICKS + 2)
    assert (boss.pose, boss.state) == ("mad-hurt", "wind-up")
    play.until(lambda: boss.state == "idle")
    assert "shot" not in play.events
    play.tick(20, LEFT)
    play.until(lambda: "shot" in play.events)
    assert len(play.all("shot")) == 6


def mash(stage, seed):
    play = stage(
        "R...#..H. .B.P#.#.. .@B...U.C .#..U#... ..P..B.S.",
        holding=["sword"],
        seed=seed,
        R=zone("room", 7, 5),
        B=tile("block"),
        U=tile("breakable"),
        P=point("person", text="Hi."),
        **{attack[0].upper(): point("enemy", kind=attack) for attack in ATTACKS},
    )
    keys, story = Random(1), []
    for _ in range(200):
        play.by_cells ^= keys.random() < 0.1
        way = keys.randint(-1, 1), keys.randint(-1, 1)
        play.tick(1, way, act=keys.random() < 0.3)
        play.tick(keys.randint(1, 40), way, run=keys.random() < 0.5)
        play.listen()
        for actor in play.all("block") + play.all("enemy") + play.all("person"):
            assert not play.game.walls.block_on_map(actor.box)
        assert not any(one.box.colliderect(play.game.hero.box) for one in play.all("block"))
        story.append([tuple(one.box) for one in (play.game.hero, *play.game.cast.near)])
        if not play.progress.health or keys.random() < 0.03:
            play.come_back()
    return story, play.events, play.progress


def test_the_same_keys_and_seed_give_the_same_game(stage):
    assert mash(stage, 1) == mash(stage, 1) != mash(stage, 2)


def test_an_enemy_takes_a_way_that_has_just_been_opened(stage):
    play = stage("@#E .#.", E=foe("hop"))
    play.tick(300)
    assert "hurt" not in play.events
    play.game.area.set_tile(play.game.area.layer("Ground"), 1, 1, 1)
    play.until(lambda: "hurt" in play.events)


def test_a_sign_does_not_take_the_swing_meant_for_an_enemy(stage):
    play = stage("@E", holding=["sword"], E=[foe("hop"), zone("sign", text="Beware.")])
    play.tick()
    assert play.ask(RIGHT) == []
    play.tick(20)
    assert "enemy-down" in play.events
    assert play.ask(RIGHT) == ["Beware."]


def test_a_sign_is_not_read_until_the_enemy_beside_it_is_beaten(stage):
    play = stage("@SE", holding=["sword"], S=zone("sign", text="Hello."), E=foe("shoot"))
    play.until(lambda: play.the("enemy").alert)
    assert play.ask(RIGHT) == []
    play.until(lambda: "enemy-down" in play.events and not play.game.fight.busy)
    assert play.ask(RIGHT) == ["Hello."]
