"""What is left to do in a region, and from which cells it can be done."""

from typing import NamedTuple

from chart import WAYS, can_break, cells_round, feet

from game.rules.actors import Placed
from game.rules.blocks import Block
from game.rules.enemies import Enemy
from game.rules.fight import BLADE, BLADE_AHEAD
from game.rules.game import ARM
from game.rules.people import Person
from game.rules.things import Breakable, Chest, Gate, Pickup, Sign, Switch, Trigger
from game.tiled import Rect


class Errand(NamedTuple):
    actor: Placed
    way: tuple | None = None  # to face and act; without one, standing there is enough


def is_wanted(game, reader, actor, others):
    form, undone = actor.form, not actor.is_done(game)
    match actor:
        case Person() | Sign():
            return reader.has_news(actor)
        case Chest() | Pickup() | Trigger():
            return undone
        case Switch():
            return undone and not form.heavy
        case Gate():
            return form.key and game.progress.holds(f"{form.key} {form.needs}")
        case Breakable():
            return undone and (form.item or form.sets) and can_break(game, actor)
        case Enemy():
            return form.sets and game.progress.damage(game.story)
        case Block():
            heavy = (one for one in others if isinstance(one, Switch) and one.form.heavy)
            return any(actor.room.contains(one.box) and not one.is_done(game) for one in heavy)


def errands_at(actor):
    """By the cell to stand on."""
    cells = list(cells_round(actor.box, 2))
    match actor:
        case Trigger():
            return {cell: Errand(actor) for cell in cells if feet(cell).colliderect(actor.box)}
        case Switch():
            return {cell: Errand(actor) for cell in cells if actor.box.collidepoint(cell)}
    way_at = way_to_strike if isinstance(actor, Enemy) else way_to_use
    return {cell: Errand(actor, way) for cell in cells if (way := way_at(cell, actor))}


def way_to_use(position, actor):
    box = feet(position)
    return _best_way(position, actor.box, lambda dx, dy: box.union(box.move(dx * ARM, dy * ARM)))


def way_to_strike(position, actor):
    blade = Rect((0, -2), BLADE).move(position).move(-BLADE[0] // 2, -BLADE[1] // 2).inflate(-4, -4)
    return _best_way(
        position, actor.body, lambda dx, dy: blade.move(dx * BLADE_AHEAD, dy * BLADE_AHEAD)
    )


def _best_way(position, target, reach):
    dx, dy = target.centerx - position[0], target.centery - position[1]
    ways = [way for way in WAYS if reach(*way).colliderect(target)]
    return max(ways, key=lambda way: way[0] * dx + way[1] * dy, default=None)
