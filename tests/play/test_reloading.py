"""Files change under a running session, and the real watcher hears of it."""

import json
import shutil

import pygame
import pytest
from rooms import COLOURS, GIDS, count, field, objects, start, write_room
from xserver import until

from game.app.painting import ALARM
from game.scroll import MODES
from game.view.data import ASSETS

WALL, PINK = COLOURS[GIDS["#"] - 1], (255, 0, 255)
HALL = [".....", ".....", "..@..", ".....", "....."]
STORY = '[items]\ncoin = { name = "Coin" }\n[talk]\nhi = [{ say = ["Hello."] }]\n'


def thing(kind, x, y, **properties):
    given = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    place = f'x="{x}" y="{y}" width="16" height="16"'
    return objects(
        f'<object id="5" type="{kind}" {place}><properties>{given}</properties></object>'
    )


@pytest.fixture
def watch():
    players = []

    def begin(*arguments):
        players.append(player := start(*arguments))
        player.session.content.watcher.start()
        player.look()
        return player

    yield begin
    for player in players:
        player.session.content.watcher.stop()


@pytest.fixture
def story(tmp_path):
    (tmp_path / "story").mkdir()
    (tmp_path / "story" / "all.toml").write_text(STORY)
    return tmp_path / "story" / "all.toml"


def wait_for(player, condition):
    until(lambda: player.watch(1) and condition(), "the change")


def reloaded(player, name):
    wait_for(
        player, lambda: player.session.note.startswith("Reloaded") and name in player.session.note
    )


def world(folder, **places):
    maps = [
        {"fileName": f"{name}.tmx", "x": x, "y": 0, "width": 80, "height": 80}
        for name, x in places.items()
    ]
    (folder / "land.world").write_text(json.dumps({"maps": maps}))
    return folder / "land.world"


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("by_rename", [False, True])
def test_a_saved_map_shows_and_the_hero_keeps_everything(watch, room, tmp_path, mode, by_rename):
    player = watch(path := room(HALL), "--mode", mode, "--at", "24,56")
    player.game.give("coin", 3)
    player.game.progress.raise_flags("met")
    (tmp_path / "new").mkdir()
    text = write_room(tmp_path / "new" / "room.tmx", ["....#", *HALL[1:]]).read_text()
    draft = path.with_suffix(".tmx.Ab12Cd") if by_rename else path
    draft.write_text(text)
    draft.replace(path)
    reloaded(player, "room.tmx")
    assert player.session.note == "Reloaded room.tmx"
    assert count(player.look(), WALL) == 256
    progress = player.game.progress
    assert (player.game.hero.position, progress.items, progress.flags) == (
        (24, 56),
        {"coin": 3},
        {"met"},
    )


def test_a_wall_underfoot_moves_the_hero_to_the_next_cell(watch, room):
    player = watch(room(HALL))
    room([".....", ".....", "..#..", ".....", "....."])
    wait_for(player, lambda: player.game.hero.position != (40, 40))
    assert player.game.hero.position == (40, 56)


def test_a_picture_shows_even_while_paused(watch, room, tmp_path):
    player = watch(room(["@#"]))
    player.press("P")
    sheet = pygame.image.load(tmp_path / "tiles.png")
    sheet.fill(PINK)
    pygame.image.save(sheet, tmp_path / "tiles.png")
    wait_for(player, lambda: count(player.window, PINK) > 256)


def test_a_template_and_its_tileset_in_other_folders(watch, room, tmp_path):
    (tmp_path / "sets").mkdir()
    (tmp_path / "forms").mkdir()
    tileset = '<tileset tilewidth="16" tileheight="16"><image source="../tiles.png"/>{}</tileset>'
    form = '<template><tileset firstgid="1" source="../sets/a.tsx"/><object gid="{}"/></template>'
    (tmp_path / "sets" / "a.tsx").write_text(tileset.format(""))
    (tmp_path / "forms" / "a.tx").write_text(form.format(1))
    player = watch(room(HALL, objects('<object id="1" template="forms/a.tx" x="0" y="16"/>')))
    (tmp_path / "forms" / "a.tx").write_text(form.format(GIDS["#"]))
    reloaded(player, "a.tx")
    assert count(player.look(), WALL) == 256
    (tmp_path / "sets" / "a.tsx").write_text(tileset.format('<tileoffset x="999" y="0"/>'))
    reloaded(player, "a.tsx")
    assert count(player.look(), WALL) == 0


def test_story_files_changed_and_new(watch, room, story):
    player = watch(room(HALL, thing("sign", 32, 48, talk="hi")))

    def read_sign():
        player.press("SPACE")
        player.wait(1)
        text = player.game.line.text
        player.press("SPACE", "SPACE")
        return text

    assert read_sign() == "Hello."
    story.write_text(STORY.replace("Hello", "Welcome"))
    reloaded(player, "all.toml")
    assert read_sign() == "Welcome."
    story.with_name("more.toml").write_text('[items]\ntea = { name = "Tea" }')
    reloaded(player, "more.toml")
    assert "tea" in player.game.story.items


def test_a_games_own_hero_replaces_the_shipped_one(watch, room, story, tmp_path):
    sprites = tmp_path / "assets" / "sprites"
    sprites.mkdir(parents=True)
    for path in ASSETS.glob("sprites/hero.*"):
        shutil.copy(path, sprites)
    player = watch(room(HALL))
    sheet = pygame.image.load(sprites / "hero.png")
    (sprites / "hero.png").write_bytes(b"\x89PNG")
    wait_for(player, lambda: player.session.content.faults)
    pink = pygame.Surface(sheet.size)
    pink.fill(PINK)
    pygame.image.save(pink, sprites / "hero.png")
    wait_for(player, lambda: count(player.window, PINK) and not player.session.content.faults)


@pytest.mark.parametrize("name", ["room.tmx", "tiles.png", "story/all.toml"])
@pytest.mark.parametrize("harm", ["cut", "delete"])
def test_a_broken_file_leaves_the_last_good_world_until_it_is_mended(
    watch, room, story, tmp_path, name, harm
):
    player, path = watch(room(["#....", *HALL[1:]])), tmp_path / name
    whole = path.read_bytes()
    if harm == "delete" and path == story:
        path.write_bytes(b"\xff")  # a story may do without any one file
    elif harm == "delete":
        path.unlink()
    else:
        path.write_bytes(whole[: len(whole) // 2])
    wait_for(player, lambda: count(player.window, ALARM))
    player.hold("RIGHT")
    player.wait(600)
    assert (count(player.look(), WALL), player.game.hero.position) == (256, (75, 40))
    assert count(player.window, ALARM)
    (fault,) = player.session.content.faults
    assert path.name in fault
    path.write_bytes(whole)
    wait_for(player, lambda: not count(player.window, ALARM))


def test_a_map_with_no_free_ground_is_not_taken(watch, room):
    player = watch(room(["@."]))
    room(["##"])
    wait_for(player, lambda: "no free ground" in "".join(player.session.content.faults))
    assert not player.game.walls.block(player.game.hero.box)
    room([".#"])
    wait_for(player, lambda: count(player.window, WALL) and not player.session.content.faults)


def test_a_door_to_a_map_that_broke_since_the_last_visit(watch, tmp_path):
    inn = write_room(tmp_path / "inn.tmx", HALL, thing("door", 32, 64, map="road.tmx"))
    write_room(tmp_path / "road.tmx", HALL, thing("door", 32, 0, map="inn.tmx"))
    player = watch(inn)

    def go(key):
        player.hold(key)
        player.wait(35)
        player.release(key)
        player.wait(30)
        return player.game.area.path.stem

    assert go("DOWN") == "road"
    whole = inn.read_text()
    inn.write_text(whole[:300])
    wait_for(player, lambda: player.session.content.faults)
    assert go("UP") == "road"
    assert player.session.note.startswith("road.tmx: door 5: ")
    inn.write_text(whole)
    wait_for(player, lambda: not player.session.content.faults)
    assert (go("DOWN"), go("UP"), go("UP"))[-1] == "inn"


def test_the_hero_moves_with_a_map_that_moves_in_its_world(watch, tmp_path):
    for name in ("west", "east"):
        write_room(tmp_path / f"{name}.tmx", HALL)
    player = watch(world(tmp_path, west=0, east=80), "--at", "120,40")
    world(tmp_path, west=0, east=800)
    reloaded(player, "land.world")
    assert player.game.hero.position == (840, 40)


def test_a_world_keeps_its_last_good_neighbour(watch, tmp_path):
    write_room(tmp_path / "west.tmx", HALL)
    east = write_room(tmp_path / "east.tmx", field(5, 5, "#"))
    player = watch(world(tmp_path, west=0, east=80))
    east.write_text("<map")
    wait_for(player, lambda: player.session.content.faults)
    player.wait(300)
    assert count(player.look(), WALL) > 70 * 80


def test_a_far_map_that_is_broken_is_a_gap_until_mended(watch, tmp_path):
    write_room(tmp_path / "west.tmx", HALL)
    (tmp_path / "east.tmx").write_text("<map")
    player = watch(world(tmp_path, west=0, east=80))
    player.hold("RIGHT")
    player.watch(60)
    assert player.game.hero.position == (75, 40)
    assert "east.tmx" in player.session.content.faults[0]
    write_room(tmp_path / "east.tmx", HALL)
    wait_for(player, lambda: player.game.hero.position[0] > 90)
    assert not player.session.content.faults


def test_other_files_and_reading_cause_no_reload(watch, room, tmp_path):
    player = watch(path := room(HALL))
    area, watcher = player.game.area, player.session.content.watcher
    path.read_bytes()
    (tmp_path / "notes.txt").write_text("to do")
    assert until(watcher.tick, "the notes") == {tmp_path / "notes.txt"}
    assert not player.session.content.refresh({tmp_path / "notes.txt"}, area, set())


def test_a_folder_that_is_removed_and_put_back_is_still_watched(watch, room, story):
    player = watch(room(HALL))
    shutil.rmtree(story.parent)
    wait_for(player, lambda: player.session.content.faults)
    story.parent.mkdir()
    for name in ("tea", "cake"):
        story.write_text(f'[items]\n{name} = {{ name = "New" }}')
        wait_for(player, lambda name=name: name in player.game.story.items)


def test_a_folder_that_is_replaced_by_renaming_is_still_watched(watch, room, story, tmp_path):
    player = watch(room(HALL))
    shutil.copytree(story.parent, tmp_path / "new")
    story.parent.rename(tmp_path / "old")
    (tmp_path / "new").rename(story.parent)
    reloaded(player, "story")
    story.write_text('[items]\ntea = { name = "Tea" }')
    wait_for(player, lambda: "tea" in player.game.story.items)


def test_a_visited_map_may_be_deleted(watch, tmp_path):
    inn = write_room(tmp_path / "inn.tmx", HALL)
    player = watch(write_room(tmp_path / "road.tmx", HALL))
    player.session.travel.open(inn)
    inn.unlink()
    wait_for(player, lambda: inn not in player.session.travel.areas)
    assert not player.session.content.faults


def test_a_question_outlasts_a_reload_and_even_the_item_that_it_gives(watch, room, story):
    ask = 'ask = [{ say = ["Well?"], choices = [{ text = "Yes", then = "yes" }] }]\n'
    yes = 'yes = [{ say = ["Good."], sets = "agreed", give = { coin = 1 } }]\n'
    story.write_text(STORY + ask + yes)
    player = watch(room(HALL, thing("trigger", 32, 32, talk="ask")))
    player.wait(1)
    player.press("SPACE")
    room(["#....", *HALL[1:]], thing("trigger", 32, 32, talk="ask"))
    reloaded(player, "room.tmx")
    player.press("SPACE")
    story.write_text("[talk]\n" + ask + yes.replace(", give = { coin = 1 }", ""))
    reloaded(player, "all.toml")
    player.press("SPACE", "SPACE")
    assert (player.game.line, player.game.progress.flags) == (None, {"agreed"})


def test_new_game_follows_a_changed_start_and_explains_a_bad_one(watch, story, tmp_path):
    for name, rows in (("a", HALL), ("b", HALL), ("walled", ["##"])):
        write_room(tmp_path / f"{name}.tmx", rows)
    story.write_text('[game]\nstart = "a.tmx"')
    player = watch(tmp_path)
    story.write_text('[game]\nstart = "gone.tmx"')
    wait_for(player, lambda: player.session.content.faults)
    story.write_text('[game]\nstart = "walled.tmx"')
    wait_for(player, lambda: not player.session.content.faults)
    player.choose("New game")
    assert "no free ground" in player.session.top.text
    story.write_text('[game]\nstart = "b.tmx"')
    wait_for(player, lambda: player.session.travel.first.path.name == "b.tmx")
    player.choose("OK", "New game")
    assert player.game.area.path.name == "b.tmx"
