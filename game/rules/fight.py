"""The hero's side of a fight: the swing, and taking a hit."""

from typing import TYPE_CHECKING

from game.rules.actors import Actor
from game.rules.loot import Effect
from game.rules.people import knock_from
from game.rules.places import Position
from game.rules.walking import free_step
from game.tiled import Rect

if TYPE_CHECKING:
    from game.rules.game import Game

SWING_TICKS, CUTTING = 16, range(3, 11)  # the blade cuts on these ticks of the swing
BLADE, BLADE_AHEAD = (28, 28), 13
FREEZE_TICKS = 5
STAGGER_TICKS, KNOCK_SPEED = 9, 2
SAFE_TICKS = 70


class Fight:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self.swing: int | None = None  # ticks into it
        self.stagger = self.safe = self.freeze = 0  # ticks left of each
        self._knock = 0, 0
        self._struck: set[Actor] = set()

    @property
    def busy(self) -> bool:
        return self.swing is not None or self.stagger > 0

    @property
    def jolt(self) -> int:
        """The ticks that are left of the freeze in which the hero was hit."""
        return self.freeze if self.stagger == STAGGER_TICKS else 0

    def start_swing(self) -> None:
        if self._game.progress.damage(self._game.story):
            self.swing, self._struck = 0, set()
            self._game.events.append("sword")

    def tick(self) -> None:
        game, hero = self._game, self._game.hero
        self.safe = max(self.safe - 1, 0)
        if self.stagger:
            self.stagger -= 1
            for _ in range(KNOCK_SPEED):
                hero.box.move_ip(free_step(hero, game.walls, *self._knock) or (0, 0))
        if self.swing is not None:
            if self.swing in CUTTING:
                self._cut()
            self.swing = self.swing + 1 if self.swing + 1 < SWING_TICKS else None

    def _cut(self) -> None:
        game, (dx, dy) = self._game, self._game.hero.way
        blade = Rect((0, 0), BLADE).move_to(center=game.hero.position)
        blade.move_ip(dx * BLADE_AHEAD, dy * BLADE_AHEAD - 2)
        for actor in game.cast.near:
            if actor in self._struck or actor.gone or not blade.colliderect(actor.body):
                continue
            if not game.walls.separate(game.hero.box, actor.box):
                self._struck.add(actor)
                actor.strike(game, game.progress.damage(game.story))

    def land_blow(self, at: Rect) -> None:
        self.freeze = FREEZE_TICKS
        self._game.events.append("hit")
        self._game.cast.add(Effect("hit", at, self._game))

    def hurt(self, damage: int, source: Position) -> None:
        game = self._game
        if self.safe or game.line or not (damage and game.progress.health):
            return
        game.progress.health = max(game.progress.health - damage, 0)
        game.events.append("hurt" if game.progress.health else "death")
        self._knock = knock_from(source, game.hero.position)
        self.swing, self.stagger = None, STAGGER_TICKS
        self.safe, self.freeze = SAFE_TICKS, FREEZE_TICKS
