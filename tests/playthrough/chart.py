"""What the bot knows of the maps: which cell leads to which, and what stands where."""

from collections import deque
from functools import cache
from itertools import product
from typing import NamedTuple

from game.app.travel import Travel
from game.rules import Game
from game.rules.hero import FACINGS, FEET
from game.rules.people import Walker
from game.rules.things import Breakable
from game.tiled import Rect
from game.tiled.properties import value_of

CELL = 16
WAYS = tuple(FACINGS)


def feet(position):
    return Rect((0, 0), FEET).move_to(center=position)


def beside(cell, way, cells=1):
    return cell[0] + way[0] * cells * CELL, cell[1] + way[1] * cells * CELL


def sweep(start, end):
    return feet(start).union(feet(end))


def cell_of(position):
    """A cell is known by its centre, in pixels."""
    return tuple(at - at % CELL + CELL // 2 for at in position)


def cells_round(box, margin):
    left, top = cell_of((box.left - margin * CELL, box.top - margin * CELL))
    right, bottom = cell_of((box.right + margin * CELL, box.bottom + margin * CELL))
    return product(range(left, right + 1, CELL), range(top, bottom + 1, CELL))


@cache
def _moves_across(*box):
    moves = product(cells_round(Rect(box), 1), WAYS)
    return {(cell, way) for cell, way in moves if sweep(cell, beside(cell, way)).colliderect(box)}


class Move(NamedTuple):
    region: "Region"
    cell: tuple
    way: tuple


class Region:
    """A map or a world. It is read through a second game, never played, that sees all of it."""

    def __init__(self, area, game):
        self._game, self._scout = game, Game(area, story=game.story)
        self._scout.sight = area.bounds.size
        self._scout.enter(area, None)
        self._scout.progress = game.progress
        self.exits = cache(self._exits)

    def actors(self):
        """Those that are present. The ones near the hero are the real ones."""
        self._scout.cast.gather()
        actors = {actor.key: actor for actor in self._scout.cast.near}
        return list((actors | {key: one for key, one in self._live() if key in actors}).values())

    def _live(self):
        return [(actor.key, actor) for actor in self._game.cast.near if hasattr(actor, "key")]

    def barred(self):
        """The moves that a solid actor is in the way of. What the hero can break is not."""
        live, barred = dict(self._live()), set()
        for actor in self.actors():
            gives_way = isinstance(actor, Breakable) and can_break(self._game, actor)
            may_be_elsewhere = isinstance(actor, Walker) and actor.key not in live
            if actor.solid and not (gives_way or may_be_elsewhere):
                barred |= _moves_across(*actor.box)
        return barred

    def _exits(self, cell):
        """Each way out of a cell, the cell that way, and the door between them if there is one."""
        exits = []
        for way in WAYS:
            box = sweep(cell, there := beside(cell, way))
            door = self._scout.doors.at(box)
            if door or not self._scout.walls.block_on_map(box):
                exits.append((way, there, door))
        return exits


def can_break(game, actor):
    needs = actor.form.needs
    return game.progress.holds(needs) if needs else game.progress.damage(game.story) > 0


class Chart:
    def __init__(self, game):
        self._game, self._regions = game, {}
        travel = Travel(game.area.path)
        self._through = cache(travel.through)
        self.region = cache(self._region)
        self.region(travel.first)

    def _region(self, area):
        if (path := area.path.resolve()) not in self._regions:
            self._regions[path] = Region(area, self._game)
        return self._regions[path]

    @property
    def here(self):
        return self.region(self._game.area)

    def actors(self):
        return [actor for region in self._regions.values() for actor in region.actors()]

    def footing(self):
        """The nearest cell that the hero can walk straight to."""
        hero, walls = self._game.hero, self._game.walls
        x, y = at = hero.position
        if at == cell_of(at):
            return at
        cells = sorted(cells_round(hero.box, 1), key=lambda c: abs(c[0] - x) + abs(c[1] - y))
        return next((cell for cell in cells if not walls.block(sweep(at, cell))), cell_of(at))

    def route(self, goals_in, allowed=None):
        """The moves to the nearest goal, and that goal; or None.

        `goals_in(region)` gives the goals there by cell. With `allowed`, a test of a cell, the
        route keeps to such cells and takes no door.
        """
        start = self.here, self.footing()
        came_by, queue = {start: None}, deque([start])
        goals_in, barred_in = cache(goals_in), cache(Region.barred)
        while queue:
            region, cell = place = queue.popleft()
            if cell in goals_in(region):
                moves = deque()
                while move := came_by[place]:
                    moves.appendleft(move)
                    place = move[:2]
                return moves, goals_in(region)[cell]
            for way, there, door in region.exits(cell):
                barred = not door and (cell, way) in barred_in(region)
                if barred or (allowed and (door or not allowed(there))):
                    continue
                if (place := self._beyond(door) if door else (region, there)) not in came_by:
                    came_by[place] = Move(region, cell, way)
                    queue.extend([place] if place else [])
        return None

    def _beyond(self, door):
        if not self._game.progress.holds(str(value_of(door.item.properties, "when") or "")):
            return None
        area, at = self._through(door)
        return self.region(area), cell_of(at)
