"""All the actors of an area. Only those near the hero are awake, so far ones cost nothing."""

from collections import defaultdict
from typing import TYPE_CHECKING

from game.rules.actors import Actor
from game.tiled import MapError, Rect, TileMap
from game.tiled.cells import covering, squares

if TYPE_CHECKING:
    from game.rules.game import Game

DISTRICT = (64, 64)


def _is_large(actor: Actor) -> bool:
    """A long trigger can be touched far from its middle, so it never sleeps."""
    return max(actor.box.size) > 4 * DISTRICT[0]


class Cast:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self.near: list[Actor] = []  # awake and present
        self._awake: list[Actor] = []
        self._asleep: defaultdict[tuple[int, int], list[Actor]] = defaultdict(list)
        self._cast_maps: set[object] = set()
        self._district = Rect()

    def add(self, actor: Actor) -> None:
        self._awake.append(actor)

    def gather(self) -> None:
        """Work out who is near, and which of them block the way."""
        game, feet = self._game, self._game.hero.box
        if (district := covering(Rect(feet.center, (1, 1)), DISTRICT)) != self._district:
            self._district = district
            self._wake(game.in_sight())
        self.near = [actor for actor in self._awake if actor.present(game)]
        # One that appears on top of the hero lets them out first.
        solid = (actor.box for actor in self.near if actor.solid)
        game.walls.things = [box for box in solid if not box.colliderect(feet)]

    def _wake(self, area: Rect) -> None:
        area = area.inflate(2 * DISTRICT[0], 2 * DISTRICT[1])
        for tilemap in self._game.area.maps_near(area):
            if (place := (tilemap.path, tilemap.origin)) not in self._cast_maps:
                self._cast_maps.add(place)
                self._cast(tilemap)
        districts, awake = covering(area, DISTRICT), []
        for actor in self._awake:
            if _is_large(actor) or districts.colliderect(covering(actor.box, DISTRICT)):
                awake.append(actor)
            else:
                actor.sleep()
                self._lay_down(actor)
        for key in squares(districts):
            awake += self._asleep.pop(key, ())
        self._awake = [actor for actor in awake if not actor.gone]

    def _lay_down(self, actor: Actor) -> None:
        if not actor.gone:
            x, y = actor.box.center
            self._asleep[x // DISTRICT[0], y // DISTRICT[1]].append(actor)

    def _cast(self, tilemap: TileMap) -> None:
        roles, faults = self._game.casting.roles_on(tilemap)
        self._game.events += map(MapError, faults)
        for kind, source, form in roles:
            actor = kind(source, form, self._game)
            (self.add if _is_large(actor) else self._lay_down)(actor)
