"""Walkers wander near home or follow a path. People are walkers who talk."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.rules.actors import Lean, Placed, Source
from game.rules.forms import Form
from game.rules.hero import FACINGS, Step, feet_for
from game.rules.places import Position
from game.tiled import MapObject, Rect, TileMap
from game.tiled.geometry import nearest

if TYPE_CHECKING:
    from game.rules.game import Game

STROLL = 0.4  # pixels a tick
PAUSE_TICKS = (60, 240)
ATTENTION = 34  # people stop and look at a hero within half of this
SQUEEZE_TICKS = 24  # leant on for this long, one who is not on guard lets the hero by


def way_to(start: Position, end: Position) -> Step:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def knock_from(source: Position, target: Position) -> Step:
    """The nearest of the eight directions."""
    dx, dy = way_to(source, target)
    across, down = abs(target[0] - source[0]), abs(target[1] - source[1])
    return dx * (2 * across > down), dy * (2 * down > across)


def axis_to(start: Position, end: Position) -> Step:
    """The nearest of the four directions."""
    dx, dy = way_to(start, end)
    return (dx, 0) if abs(end[0] - start[0]) > abs(end[1] - start[1]) else (0, dy or 1)


class Walker(Placed):
    def __init__(self, source: Source, form: Form, game: "Game") -> None:
        super().__init__(source, form, game)
        feet = Rect((0, 0), feet_for(game.area.tile_size))
        self.box = (
            feet.move_to(midbottom=self.box.midbottom)
            if self.tile
            else feet.move_to(center=self.box.center)
        )
        self.home = self.box.copy()
        self._stops = patrol(source, form.path)
        self._goal: Position | None = None
        self._rest_until, self._effort = 0, 0.0

    def face(self, target: Position) -> None:
        self.facing = FACINGS[axis_to(self.box.center, target)]

    def is_blocked(self, game: "Game", box: Rect) -> bool:
        return game.walls.block_but(self.box, box)

    def shift(self, game: "Game", way: Step) -> bool:
        """One pixel on, else along the wall."""
        for step in dict.fromkeys((way, (way[0], 0), (0, way[1]))):
            if any(step) and not self.is_blocked(game, self.box.move(step)):
                self.box.move_ip(step)
                return True
        return False

    def walk(self, game: "Game", target: Position, speed: float) -> bool:
        """False once there, or stuck."""
        self._effort += speed
        while self._effort >= 1:
            self._effort -= 1
            if not self.shift(game, way_to(self.box.center, target)):
                return False
        return True

    def roam(self, game: "Game") -> bool:
        """True while on the move."""
        if self._goal is None:
            if game.ticks < self._rest_until:
                return False
            self._goal = self._next_goal(game)
            if self._goal != self.box.center:
                self.face(self._goal)
        if self._goal == self.box.center or not self.walk(game, self._goal, STROLL):
            self._goal = None
            pause = game.dice.randint(*PAUSE_TICKS)
            self._rest_until = game.ticks + (pause // 4 if self._stops else pause)
        return self._goal is not None

    def _next_goal(self, game: "Game") -> Position:
        if self._stops:  # a stop that can't be reached is passed over
            self._stops.append(self._stops.pop(0))
            return self._stops[-1]
        cells = self.form.wander
        axis, goal = game.dice.randrange(2), list(self.box.center)
        goal[axis] = (
            self.home.center[axis] + game.dice.randint(-cells, cells) * game.area.tile_size[axis]
        )
        return goal[0], goal[1]


class Person(Walker):
    solid, pose = True, "idle"

    def __init__(self, source: Source, form: Form, game: "Game") -> None:
        super().__init__(source, form, game)
        self.sheet = self.tile.tileset if self.tile else game.story.game.person
        self._lean = Lean()

    def push(self, game: "Game", way: Step) -> None:
        on_guard = self.form.wander == 0 and not self._stops
        self.solid = on_guard or self._lean.count(game) < SQUEEZE_TICKS

    def is_blocked(self, game: "Game", box: Rect) -> bool:
        # Keeping a cell from every door means that nobody ever stands in the way of one.
        at = game.doors.at
        nears_door = at(box.inflate(32, 32)) and not at(self.box.inflate(32, 32))
        return bool(nears_door) or box.colliderect(game.hero.box) or super().is_blocked(game, box)

    def tick(self, game: "Game") -> None:
        if self.box.inflate(ATTENTION, ATTENTION).colliderect(game.hero.box):
            self.face(game.hero.position)
            self.take_pose("idle", game)
        else:
            self.solid = True
            self.take_pose("walk" if self.roam(game) else "idle", game)

    def use(self, game: "Game") -> bool:
        self.face(game.hero.position)
        return self.greet(game, self.name[:1].upper() + self.name[1:])


def patrol(source: Source, path_id: int) -> list[Position]:
    """A polygon is walked round, and a polyline there and back."""
    if not path_id:
        return []
    if source.tilemap not in _paths:
        _paths[source.tilemap] = {
            item.id: _stops_along(item, layer.offset)
            for layer, item in reversed([*source.tilemap.objects()])
            if item.points
        }
    if stops := _paths[source.tilemap].get(path_id):
        return [*stops]  # each walker turns its own
    raise ValueError(f"its path, object {path_id}, is not a polyline or a polygon")


_paths: WeakKeyDictionary[TileMap, dict[int, list[Position]]] = WeakKeyDictionary()


def _stops_along(path: MapObject, offset: tuple[float, float]) -> list[Position]:
    left, top = offset[0] + path.x, offset[1] + path.y
    stops = [(nearest(left + x), nearest(top + y)) for x, y in path.points]
    return stops if path.shape == "polygon" else stops + stops[-2:0:-1]
