"""The Tiled project, its templates and commands, and `truescroll new`."""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest
from rooms import objects, pixels, start, write_room
from xserver import needs

from game import load_map, make_scroller
from game.app.cli import main
from game.author.check import check
from game.author.project import PROJECT, project_files
from game.rules import Game, Input
from game.rules.actors import Placed
from game.rules.casting import ACTORS
from game.rules.forms import CLASSES, Form, form_of
from game.story import Story, load_story
from game.view.data import ASSETS, MAPS, ROOT, STORY, folders_for

REFERENCE = (ROOT / "docs" / "classes.md").read_text("utf-8")


def test_the_shipped_project_is_what_the_classes_and_the_story_give(tmp_path):
    shutil.copytree(STORY, tmp_path / "story")
    for name, text in project_files(folders_for(tmp_path)).items():
        assert (MAPS / name).read_text("utf-8") == text, "run `truescroll project .`"


@pytest.mark.parametrize("without", ["propertyTypes", "objectTypesFile"])
def test_each_tiled_gets_the_defaults_that_the_game_has(own_game, without):
    path = own_game / "maps" / PROJECT
    path.write_text(
        json.dumps({k: v for k, v in json.loads(path.read_text()).items() if k != without})
    )
    bare = (f'<object id="{n}" type="{name}"/>' for n, name in enumerate(CLASSES, 1))
    tilemap = load_map(write_room(own_game / "maps" / "a.tmx", ["."], objects(*bare)))
    for _, item in tilemap.objects():
        assert item.properties.keys() == set(CLASSES[item.type].properties)
        assert form_of(item, Story()) == Form()


def test_the_reference_has_each_class_with_its_properties():
    rows = dict(re.findall(r"^\| `(\w+)` \| [^|]* \| ([^|]*)\|", REFERENCE, re.M))
    for name, kind in CLASSES.items():
        assert re.findall(r"\*\*`(\w+)`\*\*", rows[name]) == kind.vital.split(), name
        assert re.findall(r"`(\w+)`", rows[name]) == kind.properties, name
    assert {field.name for field in msgspec.structs.fields(Form)} <= rows.keys()


def test_each_class_has_a_template_that_comes_to_life(own_game):
    placed = (
        f'<object id="{n}" template="templates/{name}.tx" x="32" y="{80 - 48 * (name == "room")}"/>'
        for n, name in enumerate(CLASSES, 1)
    )
    area = load_map(write_room(own_game / "maps" / "a.tmx", ["@" + "." * 9] * 10, objects(*placed)))
    assert [item.type for _, item in area.objects() if item.type] == list(CLASSES)
    game = Game(area, story=load_story(own_game / "maps" / "story"))
    assert not game.events
    assert {a.source.item.type for a in game.cast.near if isinstance(a, Placed)} == set(ACTORS)


def test_updating_a_project_keeps_what_the_user_added(own_game):
    path = own_game / "maps" / PROJECT
    project = json.loads(path.read_text())
    mine = {"id": 90, "name": "lamp", "type": "class", "members": []}
    project["propertyTypes"].append(mine)
    project["propertyTypes"][4]["members"].append({"name": "creak", "type": "bool", "value": True})
    project["commands"].append({"name": "Zip"})
    project["folders"].append("../notes")
    path.write_text(json.dumps(project))
    assert main(["project", str(own_game)]) == 0
    assert json.loads(path.read_text()) == project


def test_new_never_overwrites(own_game, capsys):
    maps = own_game / "maps"
    for name in ("start.tmx", "truescroll.cmd", "story/game.toml"):
        (maps / name).write_text("# mine")
    (maps / "templates" / "door.tx").unlink()
    before = {path: path.read_bytes() for path in own_game.rglob("*.*")}
    assert main(["new", str(own_game)]) == 0
    assert {path: path.read_bytes() for path in before} == before
    assert (maps / "templates" / "door.tx").is_file()
    assert f"Kept {len(before)} files" in capsys.readouterr().out


def test_a_new_game_plays_from_its_title_with_saves_of_its_own(own_game, tmp_path, monkeypatch):
    monkeypatch.setenv("TRUESCROLL_SAVES", str(tmp_path / "shipped"))
    player = start(own_game)
    player.choose("New game")
    assert player.game.line.text.startswith("This shore is yours")
    player.session.keeper.quit()
    assert [path.name for path in (own_game / "saves").iterdir()] == ["save-auto.json"]
    assert not (tmp_path / "shipped").exists()


def test_a_folder_that_is_no_game_is_explained(tmp_path, capsys):
    assert main(["play", str(tmp_path)]) == main(["project", str(tmp_path)]) == 1
    assert capsys.readouterr().err.count("this is no game's folder") == 2


def command(maps, shortcut, **variables):
    """The words that Tiled would run."""
    (found,) = (
        c for c in json.loads((maps / PROJECT).read_text())["commands"] if c["shortcut"] == shortcut
    )
    text = found["arguments"]
    for name, value in {"projectpath": maps, **variables}.items():
        text = text.replace(f"%{name}", f'"{value}"')
    return shlex.split(text)


def test_the_check_command_runs_from_a_path_with_spaces(own_game):
    words = command(own_game / "maps", "Shift+F5", mapfile=own_game / "maps" / "start.tmx")
    done = subprocess.run(words, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, "Checked 1 map: 0 errors, 0 warnings.\n")


@pytest.mark.parametrize(
    ("name", "selected", "title", "position"),
    [
        ("home.tmx", {}, "home", (184, 168)),
        ("home.tmx", {"objectid": 42}, "home", (280, 104)),
        ("moor.tmx", {"objectid": 252}, "island/moor", (840, 440 - 768)),
    ],
)
def test_f5_starts_at_the_selected_object_and_in_the_maps_world(name, selected, title, position):
    player = start(*command(MAPS, "F5", mapfile=MAPS / name, **selected)[1:])
    assert (player.session.title, player.session.saves) == (f"Truescroll - {title} - true", None)
    assert player.game.hero.position == position


@needs("tiled")
@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_every_shipped_map_still_plays_after_tiled_has_saved_it(tmp_path, suffix):
    shutil.copytree(MAPS, maps := tmp_path / "maps")
    for name in ("tilesets", "sprites"):
        shutil.copytree(ASSETS / name, tmp_path / "assets" / name)
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    for path in sorted(maps.glob("*.tmx")):
        words = ["tiled", "--export-map", {"tmj": "json"}.get(suffix, suffix), path]
        subprocess.run(
            [*words, saved := path.with_suffix(".out")], env=env, check=True, capture_output=True
        )
        path.unlink()
        saved.rename(path.with_suffix(f".{suffix}"))
    for path in (*maps.glob(f"*.{suffix}"), maps / "island.world"):
        path.write_text(path.read_text().replace('.tmx"', f'.{suffix}"'))
    assert str(check([maps])) == "Checked 9 maps: 0 errors, 0 warnings."
    for path in MAPS.glob("*.tmx"):
        assert played(maps / f"{path.stem}.{suffix}") == played(path), path.name


def played(path: Path):
    """The whole picture, and a second of play with everyone awake."""
    area = load_map(path)
    picture = pixels(make_scroller("true", area, area.bounds.size).draw((0, 0), 0))
    game = Game(area, story=load_story(STORY))
    game.sight = area.bounds.size
    game.enter(area, None)
    for _ in range(60):
        game.tick(Input(1, 0))
    actors = [(a.key, a.form, tuple(a.box)) for a in game.cast.near if isinstance(a, Placed)]
    return picture, game.hero.position, actors
