"""Rooms drawn as text, and ways to play in them."""

import random

import pygame

from game.app.cli import new_session
from game.app.content import Content
from game.app.session import Session
from game.rules import Input

FLOORS = 8  # plain colours, laid at random, so that no two places look alike
TILES = {
    "#": '<properties><property name="solid" type="bool" value="true"/></properties>',
    "r": '<objectgroup><object id="1" x="0" y="0" width="8" height="4"/></objectgroup>',
    "/": '<objectgroup><object id="1" x="0" y="0"><polygon points="16,0 16,16 0,16"/></object>'
    "</objectgroup>",
    "o": '<objectgroup><object id="1" x="0" y="0" width="16" height="16"><ellipse/></object>'
    "</objectgroup>",
    "~": '<animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/>'
    "</animation>",
    "x": "",
}
GIDS = {" ": 0} | {symbol: gid for gid, symbol in enumerate(TILES, FLOORS + 1)}
COLOURS = [(20 + 15 * n, 230 - 13 * n, 40 + 67 * n % 200) for n in range(FLOORS + len(TILES))]


def solid(value=True):
    return (
        f'<properties><property name="solid" type="bool" value="{str(value).lower()}"/>'
        "</properties>"
    )


def objects(*items, properties=""):
    return f'<objectgroup name="Things">{properties}{"".join(items)}</objectgroup>'


def layer(rows, name="Ground", properties="", flips=0, attributes=""):
    dice = random.Random(0)
    gids = (
        GIDS[symbol] | flips if symbol in GIDS else dice.randint(1, FLOORS)
        for symbol in "".join(rows)
    )
    return (
        f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {attributes}>'
        f'{properties}<data encoding="csv">{",".join(map(str, gids))}</data></layer>'
    )


def write_room(path, rows, *more_layers, **ground):
    """`.` is floor, `@` the spawn point, a space no tile, and the rest are in `TILES`."""
    sheet = pygame.Surface((16 * len(COLOURS), 16))
    for number, colour in enumerate(COLOURS):
        sheet.fill(colour, (16 * number, 0, 16, 16))
    pygame.image.save(sheet, path.parent / "tiles.png")
    tiles = "".join(f'<tile id="{GIDS[key] - 1}">{body}</tile>' for key, body in TILES.items())
    spawns = [
        f'<object id="99" name="spawn" x="{16 * row.index("@") + 8}" y="{16 * y + 8}"/>'
        for y, row in enumerate(rows)
        if "@" in row
    ]
    path.write_text(
        f'<map orientation="orthogonal" width="{len(rows[0])}" height="{len(rows)}" '
        'tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" '
        f'tilecount="{len(COLOURS)}" columns="{len(COLOURS)}">'
        f'<image source="tiles.png" width="{sheet.width}" height="16"/>{tiles}</tileset>'
        f"{layer(rows, **ground)}{objects(*spawns)}{''.join(more_layers)}</map>"
    )
    return path


def field(columns, rows, symbol="."):
    return [symbol * columns] * rows


def walk(game, dx, dy, ticks, **controls):
    """The hero's position after each tick."""
    trail = []
    for _ in range(ticks):
        game.tick(Input(dx, dy, **controls))
        trail.append(game.hero.position)
    return trail


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def count(surface, colour):
    return int((pygame.surfarray.array3d(surface) == colour).all(axis=2).sum())


def start(*arguments, window=(320, 200)):
    """A player at what the command would run."""
    player = Player.__new__(Player)
    player.sit(new_session([*map(str, arguments)]), window)
    return player


class Player:
    """Sits at a session whose window is a plain surface."""

    def __init__(self, path, mode="true", view=(320, 200), at=None, window=(1280, 800), **options):
        self.sit(Session(Content(path), mode, view, at, **options), window)

    def sit(self, session, window):
        self.session, self.bench, self.window = session, session.workbench, pygame.Surface(window)

    @property
    def game(self):
        return self.session.game

    def send(self, kind, name, mod=0):
        key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
        scancode = getattr(pygame, f"KSCAN_{name}")
        self.session.handle(pygame.Event(kind, key=key, scancode=scancode, mod=mod))

    def hold(self, *names):
        for name in names:
            self.send(pygame.KEYDOWN, name)

    def release(self, *names):
        for name in names:
            self.send(pygame.KEYUP, name)

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.release(name)

    def choose(self, *labels):
        """Go down each menu to a row, and confirm it."""
        for label in labels:
            menu = self.session.top
            row = [entry.label for entry in menu.entries].index(label)
            self.press(*["DOWN"] * ((row - menu.chosen) % len(menu.entries)), "RETURN")

    def wait(self, ticks):
        for _ in range(ticks):
            self.session.tick()

    def look(self):
        self.session.draw(self.window, 60)
        return self.window

    def watch(self, ticks):
        for _ in range(ticks):
            self.wait(1)
            self.look()
        return self.window
