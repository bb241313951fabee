"""Walk the game from its start, through its doors, and report what is never reached.

Gates, bushes and blocks count as open: whether the story opens them is not worked out.
"""

from contextlib import suppress
from itertools import compress
from typing import NamedTuple

from game.author.check.flood import Flood
from game.author.check.survey import Survey
from game.rules import Door, Game
from game.rules.actors import Placed, Source
from game.rules.forms import class_name, is_a
from game.rules.game import ARM
from game.rules.places import Position, bounds_of, with_area
from game.rules.start import spawn_named, starting_box
from game.tiled import Area, MapError, Rect, TileMap

USED = ("person", "sign", "chest", "pickup", "gate")  # from an arm's length
TOUCHED = ("trigger", "switch", "enemy")
FIXED = ("sign", "scenery", "chest")

Entrance = tuple[Area, Position]


class Goal(NamedTuple):
    area: Area
    source: Source
    spots: list[Rect]  # where the middle of the feet must get to: any one will do
    to_stand: bool
    leads_to: Entrance | None = None


def check_reach(survey: Survey) -> None:
    walk = _Walk(survey)
    if by_cells := walk.unreached(by_cells=True):
        on_foot = walk.unreached(by_cells=False)  # needed only now, as it gets wherever cells do
        for goal in by_cells:
            what = f"this {class_name(goal.source.item)} can't be reached"
            if goal in on_foot:
                survey.error(*goal.source, what, "Move it, or open a way to it; F6 shows the walls")
            else:
                fix = "Clear a way through the centres of cells, or move it to one"
                survey.error(*goal.source, f"{what} by the cell walk of `fake`, only on foot", fix)


class _Walk:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._games: dict[Area, Game] = {}
        self._things: dict[Area, list[Rect]] = {}
        self._goals: list[Goal] = []
        self._spawns: list[Entrance] = []
        for area, tilemap in dict.fromkeys(survey.opened.values()):
            if any(
                class_name(item) in (*USED, *TOUCHED, "door", "spawn")
                for _, item in tilemap.objects()
            ):
                self._take_in(area, tilemap)

    def unreached(self, by_cells: bool) -> list[Goal]:
        floods = {
            area: Flood(area, game.walls, self._things[area], by_cells)
            for area, game in self._games.items()
        }
        entered: set[Area] = set()
        left = self._goals

        def enter(entrances: list[Entrance]) -> None:
            nonlocal left
            open_areas = floods.keys() - entered
            while entrances := [one for one in entrances if one[0] in open_areas]:
                fresh = {area for area, _ in entrances}
                for area, position in entrances:
                    feet = starting_box(area, self._games[area].walls, position)
                    floods[area].start_at(feet.center)
                entered.update(fresh)
                reached = [
                    goal.area in fresh and floods[goal.area].reaches(goal.spots, goal.to_stand)
                    for goal in left
                ]
                entrances = [goal.leads_to for goal in compress(left, reached) if goal.leads_to]
                left = [goal for goal, done in zip(left, reached, strict=True) if not done]

        if start := self._survey.start and self._survey.opened.get(self._survey.start.resolve()):
            enter([(start[0], spawn_named("", start[1]))])
        # A map that nothing has led to is judged as if it had been, from every way in.
        for area in floods:
            if area not in entered:
                ways_in = [one for one in self._spawns if one[0] is area]
                enter(ways_in or [(area, spawn_named("", area.home))])
        return [goal for goal in left if self._survey.is_chosen(goal.source.tilemap.path)]

    def _take_in(self, area: Area, tilemap: TileMap) -> None:
        survey = self._survey
        if area not in self._games:
            try:
                self._games[area], self._things[area] = Game(area, None, survey.story), []
            except MapError:
                if survey.is_chosen(tilemap.path):
                    cause = "there is no free ground to stand on"
                    survey.report.error(tilemap.path, "", cause, "Paint some floor")
                return
        game = self._games[area]
        for source in [Source(tilemap, *pair) for pair in tilemap.objects()]:
            box = bounds_of(source.layer, source.item)
            if is_a("spawn", source.item):
                self._spawns.append((area, box.center))
                in_wall = game.walls.block_on_map(game.hero.box.move_to(center=box.center))
                if in_wall and survey.is_chosen(tilemap.path):
                    fix = "Move it to the centre of a free cell"
                    survey.error(*source, "this spawn is inside a wall", fix)
            elif is_a("door", source.item):
                spots = _round(with_area(box), game, area.tile_size)
                self._goals.append(Goal(area, source, spots, True, self._behind(source)))
        for kind, source, form in game.casting.roles_on(tilemap)[0]:
            self._add_actor(kind(source, form, game), game)

    def _add_actor(self, actor: Placed, game: Game) -> None:
        name = class_name(actor.source.item)
        if name in FIXED and actor.solid and not actor.form.when:
            self._things[game.area].append(actor.box)
        if name in USED or name in TOUCHED:
            spots = _round(actor.box, game, (ARM, ARM) if name in USED else (0, 0))
            self._goals.append(Goal(game.area, actor.source, spots, name in USED))

    def _behind(self, door: Source) -> Entrance | None:
        with suppress(MapError, KeyError):  # has been reported
            way = Door(door.tilemap, door.item)
            area, tilemap = self._survey.opened[way.target.resolve()]
            return area, spawn_named(way.says("to"), tilemap)
        return None


def _round(box: Rect, game: Game, arm: tuple[int, int]) -> list[Rect]:
    """Where the feet touch a box, or would if they reached out across or down."""
    feet = game.hero.box
    touching = Rect(box.x - feet.w + 1, box.y - feet.h + 1, box.w + feet.w - 1, box.h + feet.h - 1)
    touching.move_ip(feet.w // 2, feet.h // 2)
    return [touching.inflate(2 * arm[0], 0), touching.inflate(0, 2 * arm[1])]
