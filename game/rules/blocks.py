"""Push blocks. One stays inside its room, and goes home when the hero leaves it unsolved."""

from typing import TYPE_CHECKING

from game.rules.actors import Form, Placed, Source
from game.rules.hero import Step
from game.rules.places import bounds_of

if TYPE_CHECKING:
    from game.rules.game import Game

LEAN_TICKS = 8  # a brush in passing moves nothing


class Block(Placed):
    needs_tile, solid, pose = True, True, "resting"

    def __init__(self, source: Source, form: Form, game: "Game") -> None:
        super().__init__(source, form, game)
        rooms = (bounds_of(*pair) for pair in source.tilemap.objects() if _is_room(pair[1].type))
        self.room = next((room for room in rooms if room.contains(self.box)), source.tilemap.bounds)
        self._way, self._to_go = (0, 0), 0
        self._leaned, self._leaned_at = 0, 0

    def push(self, game: "Game", way: Step) -> None:
        self._leaned = self._leaned + 1 if game.ticks - self._leaned_at <= 1 else 1
        self._leaned_at = game.ticks
        if self._to_go or self._leaned < LEAN_TICKS:
            return
        side = game.area.tile_size[bool(way[1])]
        target = self.box.move(side * way[0], side * way[1]).inflate(-2, -2)
        if self.room.contains(target) and not game.walls.block_but(self.box, target):
            self._way, self._to_go, self._leaned, self.pose = way, side, 0, "sliding"
            game.events.append("push")

    def tick(self, game: "Game") -> None:
        if self._to_go:
            self.box.move_ip(self._way)
            self._to_go -= 1
        elif self.pose != "resting":
            self.pose = "resting"
        elif not self.room.colliderect(game.hero.box) and not self._holds_a_switch(game):
            self.sleep()

    def sleep(self) -> None:
        self.box.update(self.home)
        self._to_go = 0

    def _holds_a_switch(self, game: "Game") -> bool:
        return any(one.flat and one.box.collidepoint(self.box.center) for one in game.cast.near)


def _is_room(name: str) -> bool:
    return name.strip().lower() == "room"
