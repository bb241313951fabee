"""Enemies close in, wind up where the player can see it, attack, and rest. Only attacks hurt."""

from itertools import pairwise
from math import atan2, cos, dist, sin, tau
from typing import TYPE_CHECKING

from game.rules.actors import Actor, Source
from game.rules.forms import Form
from game.rules.loot import Effect, drop
from game.rules.people import Walker, knock_from
from game.story.model import Attack, Phase
from game.tiled import Rect

if TYPE_CHECKING:
    from game.rules.game import Game

RANGES = {"hop": 34, "charge": 72, "shoot": 84}  # how near it comes first
DASHES = {"hop": (18, 2), "charge": (40, 3), "shoot": (12, 0)}  # ticks, and pixels a tick
STAGGER_TICKS, KNOCK_TICKS, KNOCK_SPEED = 14, 6, 3
FLINCH_TICKS = 12  # a boss looks hurt for this long, but fights on
SHOT_SPEED, SHOT_TICKS = 1.4, 130


class Enemy(Walker):
    hostile = True

    def __init__(self, source: Source, form: Form, game: "Game") -> None:
        super().__init__(source, form, game)
        self.kind = game.story.enemies[form.kind]
        self.sheet = self.kind.sprite
        self.sleep()

    def sleep(self) -> None:
        self.box.update(self.home)
        self.health, self.alert = self.kind.health, False
        self.state, self._left, self._turn = "move", 0, 0
        self._aim, self._speed, self._spot = 0.0, 0, 0j
        self._knock, self._flinch_until = (0, 0), 0
        self._begun = self.attack  # a new phase must not change an attack already shown

    @property
    def phase(self) -> Phase:
        share = self.health / self.kind.health
        begun = [phase for phase in self.kind.phases if share <= phase.below]
        return min(begun, key=lambda phase: phase.below, default=self.kind.phases[0])

    @property
    def attack(self) -> Attack:
        return self.phase.attacks[self._turn % len(self.phase.attacks)]

    @property
    def body(self) -> Rect:
        return Rect((0, 0), self.kind.size).move_to(midbottom=self.box.midbottom)

    def present(self, game: "Game") -> bool:
        return super().present(game) and not self.is_done(game)

    def tick(self, game: "Game") -> None:
        self._left -= 1
        if self.state == "move":
            self._close_in(game)
        elif self.state == "attack":
            self._dash(game)
        elif self.state == "hurt" and self._left >= STAGGER_TICKS - KNOCK_TICKS:
            for _ in range(KNOCK_SPEED):
                self.shift(game, self._knock)
        if self.state != "move" and self._left <= 0:
            self._move_on(game)
        pose = "hurt" if game.ticks < self._flinch_until else self.state
        self.take_pose(self.phase.look + pose, game)

    def _close_in(self, game: "Game") -> None:
        hero = game.hero.box
        distance = dist(self.box.center, hero.center)
        if distance > self.kind.sight * (1 + self.alert) or not (
            stop := game.routes.next_stop(self.box, hero)
        ):
            self.alert = False
            self.roam(game)
            return
        if self.kind.boss and not self.alert:
            game.events.append("boss-roar")
        self.alert = True
        if distance <= RANGES[self.attack] and _in_sight(game, self.box, hero):
            # The aim is fixed now, so stepping aside during the wind-up always works.
            self._aim = atan2(hero.centery - self.box.centery, hero.centerx - self.box.centerx)
            self.face(hero.center)
            self.state, self._left, self._begun = "wind-up", self.phase.wind_up, self.attack
            game.events.append("wind-up")
        else:
            self.face(stop)
            self.walk(game, stop, self.phase.speed)

    def _move_on(self, game: "Game") -> None:
        if self.state == "wind-up":
            self.state, (self._left, self._speed) = "attack", DASHES[self._begun]
            self._spot = complex(*self.box.center)
            if self._begun == "shoot":
                game.events.append("shot")
                for number in range(shots := self.phase.shots):
                    game.cast.add(Shot(self, self._aim + tau * number / shots, game))
        elif self.state == "attack":
            self.state, self._left, self._turn = "idle", self.phase.rest, self._turn + 1
        else:
            self.state = "move"

    def _dash(self, game: "Game") -> None:
        for _ in range(self._speed):
            self._spot += complex(cos(self._aim), sin(self._aim))
            ahead = self.box.move_to(center=(round(self._spot.real), round(self._spot.imag)))
            if self.is_blocked(game, ahead):
                self._left = 0
                break
            self.box.update(ahead)
        touches = self._speed and self.body.colliderect(game.hero.box)
        if touches and not game.walls.separate(game.hero.box, self.box):
            game.fight.hurt(self.kind.damage, self.box.center)

    def strike(self, game: "Game", damage: int) -> None:
        before = self.phase
        self.health -= damage
        game.fight.land_blow(self.body)
        if self.health <= 0:
            self._die(game)
        elif not self.kind.boss:
            self.state, self._left = "hurt", STAGGER_TICKS
            self._knock = knock_from(game.hero.position, self.box.center)
        elif self.phase is not before:
            game.events.append("boss-roar")
        self._flinch_until = game.ticks + FLINCH_TICKS

    def _die(self, game: "Game") -> None:
        self.gone = True
        game.events.append("enemy-down")
        game.cast.add(Effect("dust", self.body, game))
        drop(game, self.kind.drops, self.box)
        game.earn(self.kind.experience)
        if self.form.sets:  # the story has moved on, so this one never comes back
            self.finish(game)


class Shot(Actor):
    hostile = True

    def __init__(self, enemy: Enemy, aim: float, game: "Game") -> None:
        super().__init__(Rect(0, 0, 6, 6).move_to(center=enemy.box.center))
        self.sheet, self._damage = enemy.kind.shot_sprite or enemy.sheet, enemy.kind.damage
        self._spot, self._step = complex(*self.box.center), SHOT_SPEED * complex(cos(aim), sin(aim))
        self.take_pose("shot", game)

    def tick(self, game: "Game") -> None:
        self._spot += self._step
        self.box.center = round(self._spot.real), round(self._spot.imag)
        if self.box.colliderect(game.hero.box):
            self.gone = True
            game.fight.hurt(self._damage, self.box.center)
        elif game.ticks - self.since > SHOT_TICKS or game.walls.block(self.box):
            self.gone = True

    def strike(self, game: "Game", damage: int) -> None:
        self.gone = True
        game.cast.add(Effect("hit", self.box, game))

    def sleep(self) -> None:
        self.gone = True


def _in_sight(game: "Game", box: Rect, hero: Rect) -> bool:
    steps = max(1, int(dist(box.center, hero.center)) // 6)
    dx, dy = hero.centerx - box.centerx, hero.centery - box.centery
    way = (box.move(dx * n // steps, dy * n // steps) for n in range(steps + 1))
    # All the ground between the steps, so that a dash never snags on the same corner for ever.
    return not any(game.walls.block(one.union(other)) for one, other in pairwise(way))
