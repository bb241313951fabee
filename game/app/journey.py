"""A game and its passage from place to place: doors, fades, and the way back from a fall."""

from collections.abc import Callable
from functools import partial

from game.app.travel import Travel
from game.rules import Door, Game, Input
from game.rules.enemies import Enemy
from game.rules.game import Event
from game.rules.places import Position, map_under
from game.tiled import Area, MapError

FADE_TICKS = 12  # out, and as many in
FALL_TICKS = 50  # the hero lies in sight for this long before the fade
ARRIVED, CROSSED = "arrived", "crossed"  # events of its own: after a fade, and on foot

Place = tuple[Area, Position]


class Journey:
    def __init__(self, game: Game, travel: Travel) -> None:
        self.game, self._travel = game, travel
        self.darkness = 0  # in ticks of a fade
        self._next: Callable[[], Place] | None = None  # where the fade leads
        self._lying = 0
        self._safe: Place
        self._outside: Position | None = None
        self._settle()

    @property
    def foes(self) -> list[Enemy]:
        """The enemies that are after the hero."""
        return [one for one in self.game.cast.near if isinstance(one, Enemy) and one.alert]

    @property
    def knows_outside(self) -> bool:
        return bool(self._outside) or self.game.area is self._travel.first

    @property
    def outside(self) -> Position | None:
        """Where the hero is in the first area, or last was. After a load, the nearest way out."""
        if self.game.area is self._travel.first:
            return self.game.hero.position
        return self._outside or self._travel.way_out(self.tilemap)

    def tick(self, controls: Input) -> list[Event]:
        if self._lying:
            self._lying -= 1
        elif self._next and self.darkness < FADE_TICKS:
            self.darkness += 1
            return []
        elif self._next:
            return self.arrive()
        self.darkness = max(self.darkness - 1, 0)
        events = self.game.tick(controls)
        for event in events:
            if isinstance(event, Door):
                self._next = partial(self._travel.through, event)
        if "death" in events:
            self.go_back()
            self._lying = FALL_TICKS
        elif map_under(self.game.area, self.game.hero.box) is not self.tilemap:
            self._settle()
            events.append(CROSSED)
        return events

    def go_back(self) -> None:
        """To the last safe place: where the hero last came into a map."""
        self._next = lambda: self._safe

    def arrive(self) -> list[Event]:
        """End the fade that is under way, if there is one."""
        if not (destination := self._next):
            return []
        self._next, self._lying = None, 0
        if self.game.area is self._travel.first:
            self._outside = self.game.hero.position
        try:
            self.game.enter(*destination())
        except MapError as error:
            return [error]
        self._settle()
        return [ARRIVED]

    def carry_on(self, area: Area, position: Position) -> None:
        """In a new reading of the same area. Raises MapError if it has no free ground."""
        (x, y), (safe_x, safe_y) = self.game.hero.position, self._safe[1]
        self.game.enter(area, position)
        self._settle()
        self._safe = area, (safe_x + position[0] - x, safe_y + position[1] - y)

    def _settle(self) -> None:
        self._safe = self.game.area, self.game.hero.position
        self.tilemap = map_under(self.game.area, self.game.hero.box)
