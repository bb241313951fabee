"""Solve a room of push blocks by search."""

from heapq import heappop, heappush
from itertools import count

from chart import WAYS, beside, cell_of, cells_round

from game.rules.blocks import Block
from game.rules.things import Switch


def pushes_for(game, chart, room):
    """The pushes, each a cell to stand on and a way, that press every heavy switch; or None."""
    inside = [actor for actor in chart.here.actors() if room.colliderect(actor.box)]
    blocks = [actor for actor in inside if isinstance(actor, Block)]
    switches = [one for one in inside if isinstance(one, Switch) and not one.is_done(game)]
    fixed = [actor.box for actor in inside if actor.solid and actor not in blocks]
    cells = [cell for cell in cells_round(room, 0) if room.collidepoint(cell)]
    free = {cell for cell in cells if not any(box.collidepoint(cell) for box in fixed)}
    steps = {
        cell: [there for _, there, door in chart.here.exits(cell) if there in free and not door]
        for cell in cells
    }
    shape = blocks[0].box.inflate(-2, -2)
    floor = {cell for cell in free if not game.walls.block_on_map(shape.move_to(center=cell))}
    return _search(
        chart.footing(),
        frozenset(cell_of(block.box.center) for block in blocks),
        frozenset(cell_of(switch.box.center) for switch in switches if switch.form.heavy),
        steps,
        floor,
    )


def _search(hero, blocks, switches, steps, floor):
    order, seen = count(), set()
    heap = [(0, next(order), hero, blocks, switches, [])]
    while heap:
        _, _, hero, blocks, switches, pushes = heappop(heap)
        if not switches:
            return pushes
        reach = _flood(hero, blocks, steps)
        if (state := (min(reach), blocks, switches)) in seen:
            continue
        seen.add(state)
        for block in sorted(blocks):
            for way in WAYS:
                behind, ahead = beside(block, way, -1), beside(block, way)
                if behind in reach and ahead in floor and ahead not in blocks:
                    moved, left = blocks - {block} | {ahead}, switches - {ahead}
                    cost = len(pushes) + _distance(moved, left) + 20 * len(left)
                    heappush(
                        heap, (cost, next(order), block, moved, left, [*pushes, (behind, way)])
                    )
    return None


def _distance(blocks, switches):
    return sum(min(abs(x - bx) + abs(y - by) for bx, by in blocks) for x, y in switches) // 8


def _flood(start, blocks, steps):
    reach, edge = {start}, [start]
    while edge:
        for there in steps.get(edge.pop(), ()):
            if there not in reach and there not in blocks:
                reach.add(there)
                edge.append(there)
    return reach
