"""The shipped maps look as they do in Tiled, and the hero can walk to every place on them."""

import os
import shutil
import subprocess
from collections import deque
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game import load_map, make_scroller
from game.app.travel import Travel
from game.rules import Door, Game, Input
from game.rules.actors import Placed
from game.rules.casting import ACTORS
from game.rules.doors import Doors
from game.rules.game import ARM
from game.rules.places import map_under, spawns
from game.story import load_story
from game.tiled import MapError, ObjectLayer
from game.view.assets import Assets, poses
from game.view.data import ASSETS, ROOT, START_MAP

MAPS = sorted((ROOT / "maps").glob("*.tmx"))
WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))
CELL = 16
STOOD_ON = ("block", "enemy", "switch")
each_map = pytest.mark.parametrize("path", MAPS, ids=[path.stem for path in MAPS])


@pytest.fixture(scope="module")
def story():
    return load_story(ROOT / "maps" / "story")


def of_class(tilemap, name):
    return [(layer, item) for layer, item in tilemap.objects() if item.type == name]


def explore(game):
    """From the hero, by whole cells: how each cell is reached, and how each door is."""
    feet, doors = game.hero.box, Doors(game.area, game.hero.box)
    came, entries, queue = {feet.center: None}, {}, deque([feet.center])
    while queue:
        box = feet.move_to(center=(here := queue.popleft()))
        for way in WAYS:
            ahead = box.move(CELL * way[0], CELL * way[1])
            if door := doors.at(swept := box.union(ahead)):
                entries.setdefault(door, (here, way))
            elif ahead.center not in came and not game.walls.block_on_map(swept):
                came[ahead.center] = here, way
                queue.append(ahead.center)
    return came, entries


def with_all_awake(path, story):
    """A game on this map, and all its actors, whether or not the story shows them yet."""
    game = Game(load_map(path), story=story)
    game.sight = game.area.bounds.size
    game.enter(game.area, None)
    return game, [actor for actor in game.cast._awake if isinstance(actor, Placed)]


def without_the_story(area):
    """Take away actors and locks. Getting past those is the playthrough's business."""
    for tilemap in area.maps_near(area.bounds):
        for layer in tilemap.layers:
            if isinstance(layer, ObjectLayer):
                layer.objects = [item for item in layer.objects if item.type not in ACTORS]
        for _, door in of_class(tilemap, "door"):
            door.properties.pop("when", None)
    return area


@each_map
def test_every_door_and_spawn_can_be_reached(path, story):
    tilemap = load_map(path)
    came, entries = explore(Game(tilemap, story=story))
    assert {door.item.id for door in entries} == {item.id for _, item in of_class(tilemap, "door")}
    assert [name for name, place in spawns(tilemap).items() if place not in came] == []


@each_map
def test_every_object_of_a_known_class_comes_to_life(path, story):
    game, actors = with_all_awake(path, story)
    assert [str(event) for event in game.tick(Input()) if isinstance(event, MapError)] == []
    placed = {item.id for _, item in game.area.objects() if item.type in ACTORS}
    assert {actor.source.item.id for actor in actors} == placed


@each_map
def test_every_actor_can_be_reached(path, story):
    game, actors = with_all_awake(path, story)
    cells = [game.hero.box.move_to(center=cell) for cell in explore(game)[0]]
    arms = [box.union(box.move(ARM * dx, ARM * dy)) for box in cells for dx, dy in WAYS]

    def reached(actor):
        item = actor.source.item
        if item.type in STOOD_ON:
            return any(actor.home.collidepoint(box.center) for box in cells)
        if item.type == "scenery" and not (actor.form.text or actor.form.talk):
            return True  # only to be looked at
        return actor.home.collidelist(cells if item.type == "trigger" else arms) >= 0

    assert [actor.key for actor in actors if not reached(actor)] == []


def test_every_picture_and_sound_that_the_story_names_is_shipped(story):
    assets = Assets()
    shipped, icon = assets.sheet, assets.icon
    assert "idle-down" in poses(shipped(story.game.person))
    for name, item in story.items.items():
        assert icon(item.icon), name
        assert (ASSETS / "sounds" / f"{item.sound}.wav").is_file(), name
    for name, kind in story.enemies.items():
        drawn = {pose.removesuffix("-down") for pose in poses(shipped(kind.sprite))}
        for phase in kind.phases:
            assert {phase.look + pose for pose in ("move", "wind-up", "attack", "hurt")} <= drawn
            if "shoot" in phase.attacks:
                assert "shot" in poses(shipped(kind.shot_sprite or kind.sprite)), name
        assert not kind.music or (ASSETS / "music" / f"{kind.music}.ogg").is_file(), name


@each_map
def test_tiled_draws_the_same_picture(path, tmp_path):
    if not shutil.which("tmxrasterizer") and "CI" not in os.environ:
        pytest.skip("needs Tiled")
    # tmxrasterizer knows no parallax and outlines shapes, so both draw a copy without those.
    tree = ElementTree.parse(path)
    for element in list(tree.iter()):
        if element.get("source"):
            element.set("source", str(path.parent / element.get("source")))
        if "parallaxx" in element.attrib or "parallaxy" in element.attrib:
            element.set("visible", "0")
        for shape in element.findall("object"):
            if "gid" not in shape.attrib:
                element.remove(shape)
    tree.getroot().attrib.pop("backgroundcolor", None)
    tree.write(copy := tmp_path / path.name)
    subprocess.run(
        ["tmxrasterizer", "--no-smoothing", copy, tmp_path / "tiled.png"],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        check=True,
    )
    tilemap = load_map(copy)
    ours = make_scroller("true", tilemap, tilemap.bounds.size).draw((0, 0), 0)
    picture, theirs = pygame.image.load(tmp_path / "tiled.png"), pygame.Surface(ours.size, 0, 32)
    assert picture.size == ours.size
    theirs.blit(picture)
    first, second = (pygame.surfarray.array3d(one).astype(np.int16) for one in (ours, theirs))
    # Qt rounds a translucent shadow differently, by up to 3 levels; shadows overlap.
    wrong = np.argwhere(abs(first - second).max(axis=2) > 6)
    assert not len(wrong), f"{len(wrong)} pixels differ, the first at {wrong[0]}"


@each_map
def test_it_names_a_shipped_tune(path):
    assert (ASSETS / "music" / f"{load_map(path).properties['music']}.ogg").is_file()


@pytest.mark.parametrize("cell_by_cell", [False, True])
def test_a_walk_from_the_start_goes_through_every_door(cell_by_cell):
    travel, seen, used = Travel(START_MAP), set(), set()
    game = Game(without_the_story(travel.first))

    def go_through(door, came, entry):
        route = []
        while entry:
            route.append(entry[1])
            entry = came[entry[0]]
        ticks = [way for way in reversed(route) for _ in range(CELL // 2)] + [route[0]] * CELL
        for way in ticks:
            seen.add(map_under(game.area, game.hero.box).path.name)
            if any(isinstance(e, Door) for e in game.tick(Input(*way, True, cell_by_cell))):
                used.add((door.tilemap.path.name, door.item.id))
                area, at = travel.through(door)
                return game.enter(without_the_story(area), at)
        raise AssertionError(f"door {door.item.id} of {door.tilemap.path.name} did not open")

    # Take the doors that lead onwards before the one that leads back.
    for _ in range(4 * len(MAPS)):
        came, entries = explore(game)
        fresh = [door for door in entries if (door.tilemap.path.name, door.item.id) not in used]
        if not fresh:
            break
        door = min(fresh, key=lambda door: door.item.properties["map"].name in seen)
        go_through(door, came, entries[door])
    assert seen == {path.name for path in MAPS}
    assert len(used) == sum(len(of_class(load_map(path), "door")) for path in MAPS)


def test_assets_stay_under_ten_megabytes():
    assert sum(path.stat().st_size for path in ASSETS.rglob("*") if path.is_file()) < 10e6
