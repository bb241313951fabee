"""Two ways to walk. Each gives one step of at most a pixel per axis, so no wall is ever skipped."""

from collections import deque
from itertools import product

from game.rules.hero import Hero, Step
from game.rules.places import map_under
from game.rules.walls import Walls
from game.tiled import Area

NUDGE_PIXELS = 5  # a corner missed by no more than this is walked round
# Each tick earns effort, and each step spends it. Whole pixels a tick keep the scrolling even.
WALK_PIXELS, RUN_PIXELS = 1, 2
STRAIGHT_COST, DIAGONAL_COST = 3, 4


class Gait:
    """Takes a tick's worth of steps."""

    def __init__(self, area: Area) -> None:
        self._cell_walk = CellWalk(area)
        self._effort = STRAIGHT_COST - 1

    def stop(self) -> None:
        self._cell_walk.steps.clear()

    def walk(self, hero: Hero, walls: Walls, dx: int, dy: int, run: bool, by_cells: bool) -> None:
        planned = self._cell_walk.steps
        if not by_cells:
            planned.clear()
        next_step = self._cell_walk.step if by_cells else free_step
        pace = RUN_PIXELS if run else WALK_PIXELS
        self._effort += pace * STRAIGHT_COST
        walking = False
        for _ in range(pace):  # effort left over from a diagonal must not buy a lurch
            if not planned:
                hero.face(dx, dy)
            if not (step := next_step(hero, walls, dx, dy)):
                self._effort = STRAIGHT_COST - 1  # so that the next press moves at once
                break
            walking = True
            cost = DIAGONAL_COST if all(step) else STRAIGHT_COST
            if cost > self._effort:
                break
            self._effort -= cost
            hero.box.move_ip(planned.popleft() if planned else step)
        hero.stride = hero.stride + pace if walking else 0


def free_step(hero: Hero, walls: Walls, dx: int, dy: int) -> Step | None:
    """Straight on if possible, else along the wall, else round the corner."""
    for step in ((dx, dy), (dx, 0), (0, dy)):
        if any(step) and hero.fits(walls, *step):
            return step
    return _nudge(hero, walls, dx, dy) if bool(dx) != bool(dy) else None


def _nudge(hero: Hero, walls: Walls, dx: int, dy: int) -> Step | None:
    sides = [(dy, dx), (-dy, -dx)]
    for distance in range(1, NUDGE_PIXELS + 1):
        sides = [(x, y) for x, y in sides if hero.fits(walls, x * distance, y * distance)]
        for x, y in sides:
            if hero.fits(walls, x * distance + dx, y * distance + dy):
                return (x + dx, y + dy) if distance == 1 else (x, y)
    return None


class CellWalk:
    """From the centre of one cell to the next, with no stopping or turning in between."""

    def __init__(self, area: Area) -> None:
        self._area = area
        self.steps: deque[Step] = deque()

    def step(self, hero: Hero, walls: Walls, dx: int, dy: int) -> Step | None:
        """The next step, which stays first in `steps` until it is taken."""
        if self.steps and not hero.fits(walls, *self.steps[0]):  # the map has changed
            self.steps.clear()
        if not self.steps:
            self.steps.extend(self._plan(hero, walls, dx, dy))
        return self.steps[0] if self.steps else None

    def _plan(self, hero: Hero, walls: Walls, dx: int, dy: int) -> list[Step]:
        (width, height), (x, y) = self._grid(hero)
        for way_x, way_y in dict.fromkeys([(dx, dy), (dx, 0), (0, dy)]):
            if (dx or dy) and not (way_x or way_y):
                continue
            moves = product(_to_centres(x, width, way_x), _to_centres(y, height, way_y))
            for move in sorted(moves, key=lambda move: abs(move[0]) + abs(move[1])):
                if steps := _clear_line(hero, walls, *move):
                    return steps
        # Left between cells by a change of mode, in a gap that only pixel steps can leave.
        step = free_step(hero, walls, dx, dy) if x or y else None
        return [step] if step else []

    def _grid(self, hero: Hero) -> tuple[tuple[int, int], tuple[int, int]]:
        """The size of the cells underfoot, and how far the hero is past a cell's centre."""
        tilemap = map_under(self._area, hero.box)
        x, y = (
            (at - origin - side // 2) % side
            for at, origin, side in zip(
                hero.position, tilemap.origin, tilemap.tile_size, strict=True
            )
        )
        return tilemap.tile_size, (x, y)


def _to_centres(past: int, side: int, way: int) -> list[int]:
    """On one axis, the moves to the next centre in this direction, or with none to the nearest."""
    if way:
        return [side - past if way > 0 else -past or -side]
    return [-past, side - past] if past else [0]


def _clear_line(hero: Hero, walls: Walls, move_x: int, move_y: int) -> list[Step]:
    steps, x, y = [], 0, 0
    while (x, y) != (move_x, move_y):
        steps.append(((move_x > x) - (move_x < x), (move_y > y) - (move_y < y)))
        x, y = x + steps[-1][0], y + steps[-1][1]
        if not hero.fits(walls, x, y):
            return []
    return steps
