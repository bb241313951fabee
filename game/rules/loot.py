"""Short-lived actors: what is dropped, and puffs of dust."""

from typing import TYPE_CHECKING

from game.rules.actors import Actor
from game.tiled import Rect

if TYPE_CHECKING:
    from game.rules.game import Game

EFFECT_TICKS = 16
SEEN_TICKS = 12  # a drop shows for this long before it can be taken
REACH = 10


class Effect(Actor):
    sheet = "items"

    def __init__(self, pose: str, at: Rect, game: "Game") -> None:
        super().__init__(Rect(at.centerx - 8, at.centery - 8, 16, 16))
        self.take_pose(pose, game)

    def tick(self, game: "Game") -> None:
        self.gone = game.ticks - self.since >= EFFECT_TICKS

    def sleep(self) -> None:
        self.gone = True


class Drop(Effect):
    def __init__(self, item: str, at: Rect, game: "Game") -> None:
        super().__init__(game.story.items[item].icon, at, game)
        self.item, self.since = item, game.ticks

    def tick(self, game: "Game") -> None:
        near = self.box.inflate(REACH, REACH).colliderect(game.hero.box)
        if near and game.ticks - self.since > SEEN_TICKS:
            self.gone = True
            game.give(self.item, 1)


def drop(game: "Game", chances: dict[str, float], at: Rect) -> None:
    won = [item for item, chance in chances.items() if game.dice.random() < chance]
    for number, item in enumerate(won):
        game.cast.add(Drop(item, at.move(6 * number, 0), game))
