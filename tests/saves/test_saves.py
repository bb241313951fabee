import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from game import load_map
from game.app.saves import SaveError, Saves, resume, snapshot
from game.rules import Game
from game.rules.progress import Progress
from game.view.data import ROOT, START_MAP

SAMPLE = Path(__file__).with_name("save-format-1.json")
MAPS = START_MAP.parent


@pytest.fixture
def saves(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "save-1.json")
    return Saves(tmp_path)


@pytest.fixture(scope="module")
def open_map():
    world = load_map(START_MAP)

    def opened(path):
        member = world.member(path)
        return (world, member) if member else (load_map(path),) * 2

    return opened


def later(save, ticks):
    return msgspec.structs.replace(save, progress=Progress(ticks=ticks))


def test_a_save_of_format_1_opens_whole(saves, open_map):
    save = saves.read("1")
    items = {"coin": 41, "hammer": 1, "shard": 1, "sword": 1}
    assert save.progress == Progress(5, 23, items, {"shard-cave"}, {"cave#12", "home#40"}, 21600)
    area, position = resume(save, MAPS, open_map)
    assert (area.path, position) == (START_MAP, (1000, 520 - 768))


def test_a_game_comes_back_as_it_was_saved(tmp_path, open_map):
    game = Game(load_map(START_MAP), (1000, -100))
    game.progress.raise_flags("café-seen")
    save = snapshot(game, MAPS)
    game.progress.raise_flags("afterwards")
    Saves(tmp_path / "new" / "folder").write("2", save)
    read = Saves(tmp_path / "new" / "folder").read("2")
    assert (read, read.progress.flags) == (save, {"café-seen"})
    assert resume(read, MAPS, open_map)[1] == game.hero.position


def test_the_previous_save_is_kept(saves):
    first = saves.read("1")
    assert saves.previous("1") is saves.read("2") is None
    saves.write("1", later(first, 1))
    assert (saves.previous("1"), saves.read("1")) == (first, later(first, 1))


def test_a_hero_in_a_wall_moves_and_a_deleted_map_is_given_up(saves, open_map):
    save = msgspec.structs.replace(saves.read("1"), map="home.tmx", position=(3, 3))
    game = Game(*resume(save, MAPS, open_map), progress=save.progress)
    assert not game.walls.block(game.hero.box)
    assert resume(msgspec.structs.replace(save, map="gone.tmx"), MAPS, open_map) is None


def test_a_save_that_went_through_an_editor_still_opens(saves):
    (saves.folder / "save-2.json").write_text(SAMPLE.read_text(), "utf-8-sig", newline="\r\n")
    assert saves.read("2") == saves.read("1")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (SAMPLE.read_bytes()[:90], "damaged"),
        (b"\xff\xfe\0", "damaged"),
        (b"[]", "damaged"),
        (SAMPLE.read_bytes().replace(b"23", b"-23"), "below zero"),
        (SAMPLE.read_bytes().replace(b"41", b'"many"'), "progress.items"),
        (json.dumps({"version": 2, "all": "different"}).encode(), "newer version"),
    ],
)
def test_a_damaged_or_newer_save_is_named_and_never_overwritten(saves, content, cause):
    (path := saves.folder / "save-2.json").write_bytes(content)
    for attempt in (lambda: saves.read("2"), lambda: saves.write("2", saves.read("1"))):
        with pytest.raises(SaveError, match=f"save-2.json .*{cause}"):
            attempt()
    assert path.read_bytes() == content


@pytest.mark.parametrize("writes_that_fit", [0, 1])
def test_a_full_disk_loses_nothing(saves, monkeypatch, writes_that_fit):
    first, room = saves.read("1"), [None] * writes_that_fit

    def fsync(_):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(SaveError, match="No space left"):
        saves.write("1", later(first, 1))
    assert saves.read("1") == first
    assert not list(saves.folder.glob("*.tmp"))


KILLED = """
import os, sys, pathlib
from game.app.saves import Saves
saves, steps = Saves(pathlib.Path(sys.argv[1])), int(sys.argv[2])
save = saves.read("1")
save.progress.ticks = 1
def die(event, arguments):
    global steps
    steps -= event in ("open", "os.rename", "os.remove")
    if steps < 0:
        os._exit(9)
sys.addaudithook(die)
saves.write("1", save)
"""


def test_being_killed_at_any_step_leaves_the_old_save_or_the_new(saves):
    seen = []
    for steps in range(20):
        shutil.copy(SAMPLE, saves.folder / "save-1.json")
        done = subprocess.run([sys.executable, "-c", KILLED, saves.folder, str(steps)], cwd=ROOT)
        seen.append((done.returncode, saves.read("1").progress.ticks))
        if not done.returncode:
            break
    assert set(seen) == {(9, 21600), (9, 1), (0, 1)}
