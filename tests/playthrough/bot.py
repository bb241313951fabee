"""A player who always does the nearest thing that is left to do."""

from collections import Counter
from math import dist

from chart import Chart, beside, can_break, cells_round, feet, sweep
from errands import errands_at, is_wanted, way_to_strike, way_to_use
from puzzles import pushes_for
from reader import Reader

from game.rules.blocks import Block
from game.rules.enemies import Enemy
from game.rules.loot import Drop
from game.rules.people import axis_to
from game.rules.things import Breakable

TRIES = 6  # at one actor, until the story moves on
PATIENCE = 40  # ticks for one move
THREAT = 56  # an alert enemy this near is fought
LOW_HEALTH = 3


class Bot:
    def __init__(self, hands):
        self.hands, self.game = hands, hands.game
        self.chart, self.reader = Chart(self.game), Reader(self.game)
        self._tries = Counter()

    def play(self):
        """Until nothing is left that the hero can reach and do."""
        self._settle()
        while found := self.chart.route(self._errands_in):
            moves, errand = found
            if foe := self._threat():
                self._fight(foe)
            elif self._follow(moves):
                self._tries[self._attempt(errand.actor)] += 1
                self._do(*errand)
            self._settle()

    def _attempt(self, actor):
        return actor.key, len(self.game.progress.flags), len(self.game.progress.done)

    def _errands_in(self, region):
        errands, actors = {}, region.actors()
        for actor in actors:
            fresh = self._tries[self._attempt(actor)] < TRIES
            if fresh and is_wanted(self.game, self.reader, actor, actors):
                errands |= errands_at(actor)
        return errands

    def _do(self, actor, way):
        actor = next((one for one in self.chart.here.actors() if one.key == actor.key), None)
        if isinstance(actor, Block):
            self._solve(actor.room)
        elif isinstance(actor, Enemy):
            self._fight(actor)
        elif actor and not way:
            self._tick()
        elif actor and (way := way_to_use(self.game.hero.position, actor)):
            self._act(way)

    def _tick(self, *arguments, **controls):
        self.hands.tick(*arguments, **controls)
        self.hands.clear_screens(self.reader.answer)

    def _act(self, way):
        self._tick(way, act=True)
        self._settle()

    def _settle(self):
        self.hands.clear_screens(self.reader.answer)
        while self.game.fight.busy or self.game.fight.freeze:
            self._tick()

    # Walking

    def _follow(self, moves, peaceful=False):
        """False if something came up on the way, so that the route is out of date."""
        if not self._step_to(moves[0].cell if moves else self.chart.footing()):
            return False
        for _, cell, way in moves:
            if not peaceful and (foe := self._threat()):
                self._fight(foe)
                return False
            self._cut_through(sweep(cell, beside(cell, way)), way)
            if not self._step_to(beside(cell, way)):
                return False
        return True

    def _cut_through(self, box, way):
        for actor in self.game.cast.near:
            in_the_way = isinstance(actor, Breakable) and box.colliderect(actor.box)
            if in_the_way and can_break(self.game, actor):
                self._act(way)

    def _step_to(self, cell):
        hero, visit = self.game.hero, self.game.walls
        for _ in range(PATIENCE):
            if hero.position == cell:
                return True
            way = axis_to(hero.position, cell)
            left = max(abs(end - at) for at, end in zip(hero.position, cell, strict=True))
            self._tick(way, run=left > 1)  # a running step is two pixels
            if self.game.walls is not visit or self.game.fight.stagger:
                break
        return False

    def _go(self, goals, allowed, most=None):
        """Walk to one of these cells nearby, or `most` moves of the way. None if there is none."""
        if found := self.chart.route(lambda region: dict.fromkeys(goals), allowed):
            return self._follow(list(found[0])[:most], peaceful=True)
        return None

    # Blocks

    def _solve(self, room):
        while foe := self._threat():
            self._fight(foe)
        for cell, way in pushes_for(self.game, self.chart, room) or []:
            if not self._go([cell], room.collidepoint):
                return
            blocks = [actor for actor in self.game.cast.near if isinstance(actor, Block)]
            for _ in range(PATIENCE):
                if any(block.pose == "sliding" for block in blocks):
                    break
                self._tick(way)
            else:
                return
            while any(block.pose == "sliding" for block in blocks):
                self._tick()
            self._tick()

    # Fighting

    def _threat(self):
        game = self.game
        foes = [one for one in game.cast.near if isinstance(one, Enemy) and one.alert]
        foe = min(foes, key=self._distance, default=None)
        if foe and game.progress.damage(game.story) and self._distance(foe) < THREAT:
            return foe if self._tries[self._attempt(foe)] < TRIES else None
        return None

    def _distance(self, actor):
        return dist(actor.box.center, self.game.hero.position)

    def _fight(self, foe):
        game, visit = self.game, self.game.walls
        while game.walls is visit and foe in game.cast.near:
            self._eat_if_weak()
            if foe.kind.boss and foe.state == "wind-up":
                self._dodge(foe)
            elif way := way_to_strike(game.hero.position, foe):
                self._act(way)
            elif self._go(errands_at(foe), self._nearby(), most=1) is None:
                self._tries[self._attempt(foe)] += 1
                return
        self._gather_drops()

    def _nearby(self):
        return self.game.hero.box.inflate(320, 320).collidepoint

    def _dodge(self, foe):
        """Step out of the line from the enemy through the hero, and wait for the attack."""
        (x, y), (hero_x, hero_y) = foe.box.center, self.game.hero.position
        line = (x, y), (x + 20 * (hero_x - x), y + 20 * (hero_y - y))
        cells = cells_round(self.game.hero.box, 4)
        margin = foe.kind.size[0] + 8, foe.kind.size[1] + 16
        safe = [cell for cell in cells if not feet(cell).inflate(margin).clipline(line)]
        self._go(safe, self._nearby())
        visit = self.game.walls
        while foe.state in ("wind-up", "attack") and self.game.walls is visit:
            self._tick()

    def _gather_drops(self):
        for drop in [actor for actor in self.game.cast.near if isinstance(actor, Drop)]:
            if self._distance(drop) < THREAT:
                cells = [
                    cell for cell in cells_round(drop.box, 0) if feet(cell).colliderect(drop.box)
                ]
                self._go(cells, self._nearby())
                for _ in range(PATIENCE):
                    if not drop.gone:
                        self._tick()

    def _eat_if_weak(self):
        items, progress = self.game.story.items, self.game.progress
        meals = [name for name in progress.items if items[name].heals]
        if meals and progress.health <= LOW_HEALTH:
            self.hands.eat(meals[0])
