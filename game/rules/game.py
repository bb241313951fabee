"""One game in play: input goes in a tick at a time, and events come out."""

from typing import NamedTuple

from game.rules.doors import Door, Doors
from game.rules.hero import Hero, Step
from game.rules.places import Position
from game.rules.start import starting_box
from game.rules.walking import CellWalk, free_step
from game.rules.walls import Walls
from game.tiled import Area, Rect

TICKS_PER_SECOND = 60
# Each tick earns effort, and each step spends it. Whole pixels a tick keep the scrolling even.
WALK_PIXELS, RUN_PIXELS = 1, 2
STRAIGHT_COST, DIAGONAL_COST = 3, 4
FOOTFALL_TICKS = 16

Event = Door | str  # a door to go through, or the name of something that can be heard


class Input(NamedTuple):
    dx: int = 0
    dy: int = 0
    run: bool = False
    cell_by_cell: bool = False


class Game:
    def __init__(self, area: Area, at: Position | None = None) -> None:
        self.ticks = 0
        self.hero = Hero(Rect())
        self.enter(area, at)

    def enter(self, area: Area, at: Position | None) -> None:
        walls = Walls(area)
        self.hero.box = starting_box(area, walls, at)  # first, since it may find no free ground
        self.area, self.walls = area, walls
        self._doors = Doors(area, self.hero.box)
        self._cell_walk = CellWalk(area)
        self._effort = STRAIGHT_COST - 1

    @property
    def time_ms(self) -> int:
        return self.ticks * 1000 // TICKS_PER_SECOND

    def tick(self, controls: Input) -> list[Event]:
        self.ticks += 1
        hero, footfalls = self.hero, self.hero.stride // FOOTFALL_TICKS
        self._walk(controls)
        pushing = (0, 0) if hero.stride else (controls.dx, controls.dy)
        if door := self._doors.entered(hero.box, pushing):
            return [door]
        return ["step"] if hero.stride // FOOTFALL_TICKS > footfalls else []

    def _walk(self, controls: Input) -> None:
        hero, planned = self.hero, self._cell_walk.steps
        if not controls.cell_by_cell:
            planned.clear()
        pace = RUN_PIXELS if controls.run else WALK_PIXELS
        self._effort += pace * STRAIGHT_COST
        walking = False
        for _ in range(pace):  # effort left over from a diagonal must not buy a lurch
            if not planned:
                hero.face(controls.dx, controls.dy)
            if not (step := self._next_step(controls)):
                self._effort = STRAIGHT_COST - 1  # so that the next press moves at once
                break
            walking = True
            cost = DIAGONAL_COST if all(step) else STRAIGHT_COST
            if cost > self._effort:
                break
            self._effort -= cost
            hero.box.move_ip(planned.popleft() if planned else step)
        hero.stride = hero.stride + pace if walking else 0

    def _next_step(self, controls: Input) -> Step | None:
        walk = self._cell_walk.step if controls.cell_by_cell else free_step
        return walk(self.hero, self.walls, controls.dx, controls.dy)
