"""The way to the hero round obstacles: one search of the nearby cells, shared by all enemies."""

from collections import deque

from game.rules.hero import FACINGS, feet_for
from game.rules.places import Position
from game.rules.walls import Walls
from game.tiled import Area, Rect

FARTHEST = 12  # cells of walking
KEPT_CELLS = 4096


class Routes:
    def __init__(self, walls: Walls, area: Area) -> None:
        self._walls, self._cell = walls, area.tile_size
        self._feet = Rect((0, 0), feet_for(self._cell))
        self._known_exits: dict[Position, list[tuple[Position, Rect]]] = {}
        steps = [(dx * self._cell[0], dy * self._cell[1]) for dx, dy in FACINGS]
        self._steps = [(step, self._ground((0, 0), step)) for step in steps]
        self._searched: object = None  # all that the last search depended on
        self._distance: dict[Position, int] = {}
        area.watchers.add(self)

    def changed(self, area: Rect) -> None:
        self._known_exits.clear()
        self._searched = None

    def next_stop(self, box: Rect, hero: Rect) -> Position | None:
        """Where to head for: the hero, a cell's centre on the way, or None if there is no way."""
        if not self._walls.block(box.union(hero)):
            return hero.center
        # The middle of the hero's own cell may be in a wall.
        starts = [stop for stop in self._round(hero.center) if self._is_open(hero.center, stop)]
        if self._searched != (now := (starts, len(self._walls.things))):
            self._searched, self._distance = now, self._search(hero, starts)
        known = [stop for stop in self._round(box.center) if stop in self._distance]
        known.sort(key=self._distance.__getitem__)
        return next((stop for stop in known if self._is_open(box.center, stop)), None)

    def _search(self, hero: Rect, starts: list[Position]) -> dict[Position, int]:
        distance = {stop: int(stop != self._centre(hero.center)) for stop in starts}
        queue = deque(starts)
        while queue and distance[here := queue.popleft()] < FARTHEST:
            for stop, ground in self._exits(here):
                if stop not in distance and ground.collidelist(self._walls.things) < 0:
                    distance[stop] = distance[here] + 1
                    queue.append(stop)
        return distance

    def _exits(self, here: Position) -> list[tuple[Position, Rect]]:
        """The next cells that the map leaves open, and the ground on the way to each."""
        if here not in (known := self._known_exits):
            if len(known) >= KEPT_CELLS:
                del known[next(iter(known))]
            (x, y), blocked = here, self._walls.block_on_map
            ways = (((x + dx, y + dy), ground.move(here)) for (dx, dy), ground in self._steps)
            known[here] = [(stop, ground) for stop, ground in ways if not blocked(ground)]
        return known[here]

    def _centre(self, position: Position) -> Position:
        (x, y), (width, height) = position, self._cell
        return x - x % width + width // 2, y - y % height + height // 2

    def _round(self, position: Position) -> list[Position]:
        (x, y), (width, height) = self._centre(position), self._cell
        return [(x, y), *((x + dx * width, y + dy * height) for dx, dy in FACINGS)]

    def _is_open(self, start: Position, end: Position) -> bool:
        return not self._walls.block(self._ground(start, end))

    def _ground(self, start: Position, end: Position) -> Rect:
        return self._feet.move_to(center=start).union(self._feet.move_to(center=end))
