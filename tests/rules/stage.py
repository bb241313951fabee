"""Rooms drawn as text. `#` is wall, `@` the hero, and any other letter an object of the test's."""

from xml.sax.saxutils import quoteattr

import pygame

from game import load_map
from game.rules import Game, Input
from game.story import load_story

STORY = """
[game]
scraps = { coin = 1 }
[items]
coin = { name = "Coin" }
key = { name = "Key" }
hammer = { name = "Hammer" }
sword = { name = "Sword", damage = 1 }
bread = { name = "Bread", heals = 2 }
vessel = { name = "Vessel", hearts = 1, instant = true }
[enemies]
post = { sprite = "slime", health = 9, sight = 1, phases = [{ attacks = ["hop"] }] }
hop = { sprite = "slime", health = 1, sight = 150, phases = [{ attacks = ["hop"] }] }
charge = { sprite = "crab", health = 1, sight = 150, phases = [{ attacks = ["charge"] }] }
shoot = { sprite = "wisp", health = 1, sight = 150, phases = [{ attacks = ["shoot"] }] }
"""
TILESET = (
    '<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2">'
    '<image source="tiles.png" width="32" height="16"/><tile id="1"><objectgroup>'
    '<object id="1" width="16" height="16"/></objectgroup></tile></tileset>'
)
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)


def _object(kind, place, properties, shape=""):
    name = properties.pop("name", "")
    listed = "".join(
        f'<property name="{key}" value={quoteattr(str(value))}/>'
        for key, value in properties.items()
    )
    return f'name="{name}" type="{kind}" {place}><properties>{listed}</properties>{shape}'


def tile(kind, /, **given):
    size = 'gid="2" width="16" height="16"'
    return lambda x, y: _object(kind, f'{size} x="{x}" y="{y + 16}"', dict(given))


def point(kind, /, **given):
    return lambda x, y: _object(kind, f'x="{x + 8}" y="{y + 8}"', dict(given), "<point/>")


def zone(kind, columns=1, rows=1, **given):
    size = f'width="{16 * columns}" height="{16 * rows}"'
    return lambda x, y: _object(kind, f'{size} x="{x}" y="{y}"', dict(given))


def line(points):
    return lambda x, y: _object(
        "", f'x="{x + 8}" y="{y + 8}"', {}, f'<polyline points="{points}"/>'
    )


def write_map(folder, drawing, **legend):
    """Objects get ids from 1 in reading order. A letter may stand for a list of them."""
    rows, objects = drawing.split(), []
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            makers = (legend | {"@": point("spawn")}).get(symbol, [])
            for make in makers if isinstance(makers, list) else [makers]:
                objects.append(f'<object id="{len(objects) + 1}" {make(16 * x, 16 * y)}</object>')
    picture = pygame.Surface((32, 16))
    picture.fill("red", (16, 0, 16, 16))
    pygame.image.save(picture, folder / "tiles.png")
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    gids = ",".join("2" if symbol == "#" else "1" for symbol in "".join(rows))
    (folder / "room.tmx").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">{TILESET}'
        f'<layer name="Ground" {size}><data encoding="csv">{gids}</data></layer>'
        f'<objectgroup name="Things">{"".join(objects)}</objectgroup></map>'
    )
    return folder / "room.tmx"


class Stage:
    """Plays a room. After each tick it checks that the hero is not in a wall or a thing."""

    def __init__(self, folder, by_cells, drawing, story="", holding=(), seed=0, **legend):
        (folder / "base.toml").write_text(STORY)
        (folder / "more.toml").write_text(story)
        area = load_map(write_map(folder, drawing, **legend))
        self.game = Game(area, story=load_story(folder), seed=seed)
        self.progress, self.by_cells, self.events = self.game.progress, by_cells, []
        for item in holding:
            self.progress.add(item, 1)

    def tick(self, ticks=1, way=(0, 0), **controls):
        game = self.game
        for _ in range(ticks):
            self.events += game.tick(Input(*way, cell_by_cell=self.by_cells, **controls))
            assert not game.walls.block(game.hero.box)

    def until(self, happened, way=(0, 0), limit=1500):
        """How many ticks it took."""
        for ticks in range(limit):
            if happened():
                return ticks
            self.tick(1, way)
        raise AssertionError("it never happened")

    def walk(self, way, cells=1):
        axis = bool(way[1])
        goal = 16 * (self.cell[axis] + cells * way[axis]) + 8
        self.until(lambda: self.game.hero.position[axis] == goal, way)

    def act(self, way=(0, 0)):
        self.tick(1, way, act=True)

    def listen(self, *answers):
        """All that is said until the talk ends."""
        said, answers = [], list(answers)
        while line := self.game.line:
            said.append(line.text)
            self.game.answer(answers.pop(0) if line.choices else 0)
        return said

    def ask(self, way, *answers):
        self.act(way)
        return self.listen(*answers)

    def come_back(self):
        self.game.enter(self.game.area, None)

    def all(self, kind):
        return [actor for actor in self.game.cast.near if type(actor).__name__.lower() == kind]

    def the(self, kind):
        (actor,) = self.all(kind)
        return actor

    @property
    def cell(self):
        return cell_of(self.game.hero)


def cell_of(actor):
    return actor.box.centerx // 16, actor.box.centery // 16
