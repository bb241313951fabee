"""Each kind of mistake, in rooms drawn as text."""

import json
from random import Random

import pytest
from rooms import GIDS, field, objects, write_room

from game import load_map
from game.app.cli import main
from game.author.check import check
from game.author.check.flood import Flood
from game.rules import Game, Input
from game.tiled import Rect

HALL = [".....", ".....", "..@..", ".....", "....."]
SPLIT = ["..#..", "..#..", "@.#..", "..#..", "..#.."]
STORY = """
[game]
start = "hall.tmx"
[items]
coin = { name = "Coin" }
[talk]
hello = [{ say = ["Hello."], sets = "greeted" }]
"""


def thing(sort, column=4, row=0, number=5, tile=False, name="", **properties):
    given = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    place = f'x="{16 * column}" y="{16 * (row + tile)}" width="16" height="16"'
    gid = f'gid="{GIDS["x"]}"' * tile
    return objects(
        f'<object id="{number}" name="{name}" type="{sort}" {gid} {place}>'
        f"<properties>{given}</properties></object>"
    )


@pytest.fixture
def problems(tmp_path, monkeypatch):
    """The lines of the report on a game with this hall, and whatever else has been written."""
    (tmp_path / "story").mkdir()
    monkeypatch.chdir(tmp_path)

    def run(*things, rows=HALL, story=""):
        (tmp_path / "story" / "all.toml").write_text(STORY + story)
        if rows:
            write_room(tmp_path / "hall.tmx", rows, *things)
        return str(check([tmp_path])).splitlines()[:-1]

    return run


def test_the_shipped_game_is_clean(capsys):
    assert main(["check"]) == 0
    assert capsys.readouterr().out == "Checked 9 maps: 0 errors, 0 warnings.\n"


def test_a_new_game_is_clean(own_game):
    assert str(check([own_game])) == "Checked 2 maps: 0 errors, 0 warnings."


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (thing("door", map="hal.tmx"), "hal.tmx, which is not there; did you mean 'hall.tmx'?"),
        (thing("door", map="hall.tmx", to="porch"), "no spawn named 'porch'. Add that spawn"),
        (thing("door", map="Hall.tmx"), "works on Windows, but not in Tiled on Linux. Write 'hall"),
        (thing("door", map="hall.tmx", when="a|b"), "'a|b' is not a condition"),
        (thing("door"), "this door does nothing. Give it `map`"),
        (thing("chest", tile=True, item="coins"), "among the story's items; did you mean 'coin'?"),
        (thing("chest", tile=True, item="coin", count=0), "Expected `int` >= 1"),
        (thing("chest", item="coin"), "a chest must be a tile object"),
        (thing("person", talk="helo"), "among the story's talk; did you mean 'hello'?"),
        (thing("person", text="Hi", path=77), "object 77, is not a polyline"),
        (thing("enemy", kind="dragon"), "no 'dragon' among the story's enemies. Add it"),
        (thing("sign", text="Hi", when="greted"), "never set; did you mean 'greeted'?"),
        (thing("sign", text="Hi", when="!lamp"), "the flag 'lamp' is required but never set"),
        (thing("persn", text="Hi"), "no class 'persn'; did you mean 'person'?"),
        (thing("person", txt="Hi"), "no property 'txt'; did you mean 'text'?"),
        (thing("sign", text="Hi", wen="greeted"), "did you mean 'when'?"),
    ],
)
def test_a_mistake_in_an_object(problems, mistake, words):
    (line,) = problems(mistake)
    assert line.startswith("hall.tmx: object 5")
    assert ": error: " in line
    assert words in line


@pytest.mark.parametrize(
    ("story", "place", "words"),
    [
        ('bye = [{ say = ["x"], give = { coins = 1 } }]', "talk.bye", "did you mean 'coin'?"),
        ('bye = [{ say = ["x"], when = "lamp" }]', "talk.bye", "required but never set"),
        ('bye = [{ say = ["x"], wen = "lamp" }]', "talk.bye", "did you mean 'when'?"),
        ('[items.tea]\nname = "Tea"\nicon = "bred"', "items.tea.icon", "did you mean 'bread'?"),
        ('[items.tea]\nname = "Tea"\nsound = "coins"', "items.tea.sound", "did you mean 'coin'?"),
        (
            '[enemies.a]\nsprite = "slim"\nhealth = 1\nphases = [{ attacks = ["hop"] }]',
            "enemies.a.sprite",
            "did you mean 'slime'?",
        ),
        ("[shops", "line 8", "Expected ']'"),
    ],
)
def test_a_mistake_in_the_story(problems, story, place, words):
    (line,) = problems(thing("sign", talk="hello", when="greeted"), story=story + "\n")
    assert line.startswith("story/all.toml: ")
    assert place in line and words in line


def test_every_problem_is_in_one_report_and_the_status_says_so(problems, tmp_path, capsys):
    (tmp_path / "cut.tmx").write_text("<map")
    twice = thing("chest", 0, tile=True, number=6, item="cake", when="lamp")
    story = 'a = [{ say = [] }]\nb = [{ say = ["x"], then = "c", shop = "d" }]'
    assert len(problems(thing("door", map="gone.tmx"), twice, story=story)) == 7
    assert main(["check", "."]) == 1
    assert capsys.readouterr().out.endswith("Checked 2 maps: 7 errors, 0 warnings.\n")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("tiles.png", "tile.png", "there is no picture 'tile.png'; did you mean 'tiles.png'?"),
        ("tiles.png", "Tiles.PNG", "Write 'tiles.png'"),
        ("</map>", "", "broken or cut-off"),
        (
            "<layer",
            '<properties><property name="music" value="vilage"/></properties><layer',
            "'village'?",
        ),
        (
            "<layer",
            '<properties><property name="musik" value="boss"/></properties><layer',
            "'music'?",
        ),
        ('name="solid"', 'name="soild"', "tile 8: error: the game reads no property 'soild'"),
    ],
)
def test_a_mistake_in_a_map(problems, tmp_path, old, new, words):
    path = write_room(tmp_path / "hall.tmx", HALL)
    path.write_text(path.read_text().replace(old, new))
    (line,) = problems(rows=None)
    assert line.startswith("hall.tmx: ")
    assert words in line


def test_a_door_to_a_map_whose_picture_was_cropped(tmp_path):
    (tmp_path / "inn").mkdir()
    path = write_room(tmp_path / "inn" / "inn.tmx", ["@x"])
    path.write_text(
        path.read_text().replace(
            'tilewidth="16" tileheight="16" tilec', 'tilewidth="99" tileheight="16" tilec'
        )
    )
    write_room(tmp_path / "hall.tmx", HALL, thing("door", map="inn/inn.tmx"))
    (line,) = str(check([tmp_path / "hall.tmx"])).splitlines()[:-1]
    assert "object 5, cell 4,0: error: it leads to inn.tmx, which can't be read" in line


def test_a_spawn_in_a_wall(problems):
    (line,) = problems(thing("spawn", 2, 1, name="porch"), rows=SPLIT)
    assert line.startswith("hall.tmx: object 5, cell 2,1: error: this spawn is inside a wall")


@pytest.mark.parametrize(
    "goal",
    [
        thing("person", text="Hi"),
        thing("chest", tile=True, item="coin"),
        thing("door", map="hall.tmx"),
    ],
)
def test_a_thing_behind_a_wall(problems, goal):
    (line,) = problems(goal, rows=SPLIT)
    assert "can't be reached. Move it" in line
    assert problems(goal, rows=[*SPLIT[:4], "....."]) == []


def test_a_gap_that_only_pixel_steps_can_pass(problems):
    walls = [
        f'<object id="{20 + y}" type="solid" x="32" y="{y}" width="16" height="{height}"/>'
        for y, height in ((0, 27), (37, 43))
    ]
    rows = [".....", ".....", "@....", ".....", "....."]
    (line,) = problems(thing("person", text="Hi"), objects(*walls), rows=rows)
    assert "by the cell walk of `fake`, only on foot" in line


def test_a_chest_blocks_a_passage_but_a_gate_does_not(problems):
    rows, beyond = [*SPLIT[:4], "....."], thing("person", text="Hi")
    assert problems(beyond, thing("gate", 2, 4, 6, tile=True, key="coin"), rows=rows) == []
    (line,) = problems(beyond, thing("chest", 2, 4, 6, tile=True, item="coin"), rows=rows)
    assert "this person can't be reached" in line


def test_a_spawn_counts_only_if_its_door_can_be_reached(problems, tmp_path):
    write_room(tmp_path / "inn.tmx", HALL, thing("door", map="hall.tmx", to="yard"))
    yard = thing("spawn", 4, 4, 6, name="yard"), thing("person", 4, 2, 7, text="Hi")
    assert problems(thing("door", 0, map="inn.tmx"), *yard, rows=SPLIT) == []
    cut_off = problems(thing("door", 4, map="inn.tmx"), *yard, rows=SPLIT)
    assert [line.split(",")[0] for line in cut_off] == ["hall.tmx: object 5", "hall.tmx: object 7"]


def test_a_way_round_through_the_next_map_of_a_world(tmp_path):
    write_room(tmp_path / "north.tmx", SPLIT, thing("person", text="Hi"))
    write_room(tmp_path / "south.tmx", field(5, 5))
    maps = [{"fileName": "north.tmx"}, {"fileName": "south.tmx", "y": 80}]
    (tmp_path / "a.world").write_text(json.dumps({"maps": maps}))
    assert str(check([tmp_path / "a.world"])) == "Checked 2 maps: 0 errors, 0 warnings."
    (tmp_path / "south.tmx").unlink()
    assert "there is no map 'south.tmx'" in str(check([tmp_path / "a.world"]))


def test_a_foreign_map_gets_no_errors(tmp_path):
    classes = "NPC", "Portal", "door", "enemy", "Chests", "trigger", "signal"
    things = (thing(name, number=n, script="x", target="y") for n, name in enumerate(classes))
    write_room(tmp_path / "foreign.tmx", SPLIT, *things)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    report = check([tmp_path])
    assert (report.failed, report.maps) == (False, 1)


def test_a_path_that_is_not_there_and_an_empty_folder(tmp_path):
    assert "No such file" in str(check([tmp_path / "gone.tmx"]))
    assert check([tmp_path]).failed


def test_a_new_item_asks_for_the_project_to_be_updated(own_game):
    (own_game / "maps/story/tea.toml").write_text('[items.tea]\nname = "Tea"')
    assert "warning: Tiled's list 'item' lacks tea" in str(check([own_game]))
    assert main(["project", str(own_game)]) == 0
    assert not check([own_game]).problems


@pytest.mark.parametrize("seed", range(4))
def test_the_flood_finds_just_the_cells_that_the_cell_walk_does(tmp_path, seed):
    dice = Random(seed)
    rows = ["".join(dice.choices(".#r/o", [12, 2, 2, 1, 1], k=22)) for _ in range(19)]
    game = Game(load_map(write_room(tmp_path / "maze.tmx", rows)))
    flood, walked = Flood(game.area, game.walls, [], by_cells=True), [game.hero.position]
    flood.start_at(game.hero.position)
    for here in walked:
        for dx, dy in [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]:
            game.hero.box.center = here
            game.tick(Input(dx, dy, True, True))
            while game.hero.stride:
                game.tick(Input(0, 0, True, True))
            walked += {game.hero.position} - set(walked)
    centres = [(16 * x + 8, 16 * y + 8) for x in range(22) for y in range(19)]
    assert len(walked) > 50
    assert {c for c in centres if flood.reaches([Rect(c, (1, 1))], True)} == set(walked)


def test_a_map_in_a_linked_folder_and_a_json_map_cut_short(own_game, tmp_path):
    (tmp_path / "far").mkdir()
    (own_game / "maps" / "linked").symlink_to(tmp_path / "far")
    (tmp_path / "far" / "loop").symlink_to(tmp_path / "far")
    write_room(tmp_path / "far" / "a.tmx", HALL, thing("person", talk="fishr"))
    (own_game / "maps" / "cut.json").write_text('{"compressionlevel": -1, "height": 4, "lay')
    cut, linked = map(str, sorted(check([own_game]).problems))
    assert "cut-off JSON" in cut
    assert "did you mean 'fisher'?" in linked


@pytest.mark.parametrize("part", ["story", "story/game.toml", "truescroll.tiled-project"])
def test_a_part_of_the_story_or_the_project_stands_for_the_whole_game(own_game, part):
    assert str(check([own_game / "maps" / part])) == "Checked 2 maps: 0 errors, 0 warnings."


@pytest.mark.parametrize(
    "name", ["assets/sprites/items.png", "assets/sprites/hero.tsx", "maps/truescroll.tiled-project"]
)
def test_one_broken_file_is_one_error(own_game, name):
    (own_game / name).write_text("broken")
    (problem,) = check([own_game / "maps"]).problems
    assert name.rpartition("/")[2] in str(problem)


def test_a_game_without_a_start_gets_a_warning(own_game):
    (own_game / "maps/story/game.toml").write_text('[talk]\nfisher = [{ say = ["Hi"] }]')
    assert "warning: no map is the first" in str(check([own_game]))
