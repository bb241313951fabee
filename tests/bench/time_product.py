"""A benchmark, not a test: all that a user waits for, on the shipped game and on ten times it.

python tests/bench/time_product.py      (start-up needs a display)
"""

import copy
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from xml.etree import ElementTree

import pygame

from game.app.chores import do_chores
from game.app.cli import new_session
from game.app.painting import zoom_for
from game.rules.doors import doors_of
from game.view.data import ASSETS, MAPS, ROOT

ACROSS, DOWN, WINDOW = 5, 2, (1920, 1080)
FIRST_FRAME = """
import os, sys
from game.app import display
from game.app.cli import main
show = display.Display.present
display.Display.present = lambda *given: (show(*given), os._exit(0))
main(sys.argv[1:])
"""


def copy_game(folder, larger):
    """Larger: an island of ten islands, and ten of every other map and of every dialogue."""
    shutil.copytree(MAPS, maps := folder / "maps")
    shutil.copytree(ASSETS, folder / "assets", ignore=shutil.ignore_patterns("source", "bake"))
    if not larger:
        return folder
    people = (maps / "story" / "people.toml").read_text("utf-8")
    for path in [path for path in maps.glob("*.tmx") if path.stem != "island"]:
        for n in range(9):
            shutil.copy(path, path.with_stem(f"{path.stem}-{n}"))
    for n in range(9):
        renamed = re.sub(r"^(\[+\w+\.[\w-]+)", rf"\1-{n}", people, flags=re.M)
        (maps / "story" / f"people-{n}.toml").write_text(renamed, "utf-8")
    tree = ElementTree.parse(maps / "island.tmx")
    for node in (tree.getroot(), *tree.iter("layer")):
        node.attrib |= {"width": str(128 * ACROSS), "height": str(128 * DOWN)}
    for data in tree.iter("data"):
        rows = [row.strip(",") for row in data.text.split()]
        data.text = ",\n".join(",".join([row] * ACROSS) for row in rows * DOWN)
    for group in tree.iter("objectgroup"):
        for n, item in [(n, item) for n in range(1, ACROSS * DOWN) for item in group]:
            group.append(twin := copy.deepcopy(item))
            for key, step in (
                ("id", 1000 * n),
                ("x", 2048 * (n % ACROSS)),
                ("y", 2048 * (n // ACROSS)),
            ):
                twin.set(key, str(int(float(item.get(key))) + step))
    tree.write(maps / "island.tmx")
    return folder


def ms(action, times=5):
    def once():
        start = time.perf_counter()
        action()
        return (time.perf_counter() - start) * 1000

    return median(once() for _ in range(times))


def python(*words):
    return ms(lambda: subprocess.run([sys.executable, *map(str, words)], capture_output=True))


def commands(folder):
    main, world = ROOT / "main.py", folder / "maps" / "island.world"
    yield "import pygame, numpy", python("-c", "import pygame, numpy")
    yield "--help", python(main, "--help")
    yield "Start to the title", python("-c", FIRST_FRAME, "play", folder)
    yield "Start to play, on the world", python("-c", FIRST_FRAME, "play", world)
    yield "render, the whole world", python(main, "render", world, "-o", folder / "out.png")
    yield "check", python(main, "check", folder)
    fresh = (folder / f"new-{n}" for n in range(9))
    yield (
        "new",
        ms(lambda: subprocess.run([sys.executable, main, "new", next(fresh)], capture_output=True)),
    )


class Sitting:
    def __init__(self, folder):
        self.session, self._canvas = new_session(["play", str(folder)]), pygame.Surface((1, 1))
        self.session.open()
        self.session.keeper.new_game()

    def frame(self):
        session, start = self.session, time.perf_counter()
        session.tick()
        zoom = zoom_for(session, WINDOW)
        if self._canvas.size != (size := (WINDOW[0] // zoom, WINDOW[1] // zoom)):
            self._canvas = pygame.Surface(size)
        session.draw(self._canvas, 60)
        do_chores(session, time.perf_counter() - start)

    def key(self, name, kinds=(pygame.KEYDOWN, pygame.KEYUP)):
        key, place = getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name}")
        for kind in kinds:
            self.session.handle(pygame.Event(kind, key=key, scancode=place, mod=0))

    def worst(self, *keys, frames=30):
        """Of the frames that follow each key."""
        times = []
        for name in keys:
            times.append(ms(lambda name=name: (self.key(name), self.frame()), 1))
            times += [ms(self.frame, 1) for _ in range(frames)]
        return max(times)

    def until_noted(self, path):
        self.session.say("")
        path.write_bytes(path.read_bytes())
        while not self.session.note:
            time.sleep(1 / 60)
            self.frame()

    def through(self, target):
        doors = doors_of(self.session.journey.tilemap)
        door = next(door for door in doors if door.target.stem == target)
        self.session.game.enter(*self.session.travel.through(door))
        self.session.workbench.start_again(self.session.game.area)
        self.frame()


def in_play(folder):
    sitting = Sitting(folder)
    session, worst = sitting.session, sitting.worst
    worst("UP", frames=300)
    yield "Dialogue, worst frame", worst(*["SPACE"] * 4)
    while session.game.line:
        sitting.key("SPACE")
    yield (
        "Menus, worst frame",
        worst("ESCAPE", "DOWN", "RETURN", "ESCAPE", "DOWN", "RETURN", "ESCAPE", "DOWN"),
    )
    yield "The map, worst frame", worst("RETURN", frames=400)
    yield (
        "Options and keys, worst frame",
        worst("ESCAPE", "DOWN", "DOWN", "RETURN", "UP", "RETURN", "DOWN"),
    )
    session.screens.clear()
    yield "Saving", ms(lambda: session.keeper.save("1"))
    yield "Tab, worst frame", worst(*["TAB"] * 4)
    for name, key in (
        ("Meters", "F3"),
        ("Split view", "F2"),
        ("X-ray", "F4"),
        ("Debug overlay", "F6"),
    ):
        worst(key)
        yield f"{name}, a frame", ms(sitting.frame, 60)
        sitting.key(key)
    yield "A door, first visit", ms(lambda: sitting.through("inn"), 1)
    yield "A door, back outside", ms(lambda: sitting.through("island"), 1)
    session.game.enter(session.game.area, (1016, 600))
    worst("UP", frames=300)
    session.game.enter(session.game.area, (1016, 120))
    worst("DOWN", frames=60)
    sitting.key("UP", [pygame.KEYDOWN])
    yield "Crossing the world's border, worst frame", worst("LSHIFT", frames=200)
    assert session.journey.tilemap.path.stem == "moor"
    sitting.key("UP", [pygame.KEYUP])
    session.game.enter(session.game.area, None)
    for name in ("maps/island.tmx", "assets/tilesets/terrain.png", "maps/story/people.toml"):
        yield (
            f"Reload {Path(name).name}",
            ms(lambda name=name: sitting.until_noted(folder / name), 3),
        )
    session.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"TRUESCROLL_SAVES": scratch, "SDL_AUDIODRIVER": "dummy"}
        games = [copy_game(Path(scratch, str(larger)), larger) for larger in (False, True)]
        shipped, larger = ([*commands(game), *in_play(game)] for game in games)
    print(f"{'Milliseconds':42}{'Shipped':>9}{'Ten times':>11}")
    for (name, small), (_, large) in zip(shipped, larger, strict=True):
        print(f"{name:42}{small:9,.1f}{large:11,.1f}")
