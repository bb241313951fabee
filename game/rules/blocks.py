"""Push blocks. One stays inside its room, and goes home when the hero leaves it unsolved."""

from typing import TYPE_CHECKING

from game.rules.actors import Lean, Placed, Source
from game.rules.forms import Form, is_a
from game.rules.hero import Step
from game.rules.loot import Effect
from game.rules.places import bounds_of
from game.rules.things import Switch
from game.story import Story
from game.tiled import Rect

if TYPE_CHECKING:
    from game.rules.game import Game

LEAN_TICKS = 8  # a brush in passing moves nothing
JAMMED_TICKS = 90  # leant on for this long, it goes home: it may be plugging the only way out
THRESHOLD = 16  # added round a room, since a block on its edge is pushed from outside


class Block(Placed):
    solid, pose = True, "resting"

    @classmethod
    def claims(cls, source: Source, story: Story) -> bool:
        return bool(source.item.tile and _room_of(source))

    def __init__(self, source: Source, form: Form, game: "Game") -> None:
        super().__init__(source, form, game)
        self.room = _room_of(source)
        self._way, self._to_go, self._lean = (0, 0), 0, Lean()

    def push(self, game: "Game", way: Step) -> None:
        if self._to_go or (leant := self._lean.count(game)) < LEAN_TICKS:
            return
        side = game.area.tile_size[bool(way[1])]
        target = self.box.move(side * way[0], side * way[1]).inflate(-2, -2)
        if self.room.contains(target) and self._is_free(game, target):
            self._way, self._to_go, self.pose = way, side, "sliding"
            game.events.append("push")
        elif leant >= JAMMED_TICKS and self.box != self.home:
            self._send_all_home(game)

    def tick(self, game: "Game") -> None:
        if self._to_go:
            self.box.move_ip(self._way)
            self._to_go -= 1
        elif self.pose != "resting":
            self.pose = "resting"
        elif self.box != self.home and self._is_left(game) and not self._is_solved(game):
            self.sleep()

    def sleep(self) -> None:
        self.box.update(self.home)
        self._to_go = 0

    def _is_free(self, game: "Game", target: Rect) -> bool:
        return not (game.walls.block_but(self.box, target) or game.doors.at(target))

    def _is_left(self, game: "Game") -> bool:
        return not self.room.inflate(THRESHOLD, THRESHOLD).colliderect(game.hero.box)

    def _is_solved(self, game: "Game") -> bool:
        """For the whole room at once, since one block on its switch may be in another's way."""
        switches = (one for one in game.cast.near if isinstance(one, Switch))
        pressed = [one.is_done(game) for one in switches if self.room.colliderect(one.box)]
        return bool(pressed) and all(pressed)

    def _send_all_home(self, game: "Game") -> None:
        """Except any whose place is taken."""
        for block in game.cast.near:
            if isinstance(block, Block) and block.room == self.room and block.box != block.home:
                home = block.home.inflate(-2, -2)
                if block._is_free(game, home) and not block.home.colliderect(game.hero.box):
                    game.cast.add(Effect("dust", block.box, game))
                    block.sleep()


def _room_of(source: Source) -> Rect:
    """Empty if the block is in none."""
    middle = bounds_of(source.layer, source.item).center
    objects = source.tilemap.objects()
    rooms = (bounds_of(*pair) for pair in objects if is_a("room", pair[1]))
    return next((room for room in rooms if room.collidepoint(middle)), Rect())
