"""Which of a map's objects come to life, and as what. It is worked out once, as the map loads."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.rules.actors import Placed, Source
from game.rules.blocks import Block
from game.rules.enemies import Enemy
from game.rules.forms import Form, class_name, form_of
from game.rules.people import Person, patrol
from game.rules.places import bounds_of
from game.rules.things import Breakable, Chest, Gate, Pickup, Scenery, Sign, Switch, Trigger
from game.rules.walls import solid_objects
from game.story import Story
from game.tiled import MapObject, ObjectLayer, TileMap
from game.tiled.errors import collecting

KINDS = (Block, Breakable, Chest, Enemy, Gate, Person, Pickup, Scenery, Sign, Switch, Trigger)
ACTORS: dict[str, type[Placed]] = {kind.__name__.lower(): kind for kind in KINDS}
LIFTED = "lifted actors"  # the class of a layer that is hidden, and whose parallax never blocks


class Role(NamedTuple):
    kind: type[Placed]
    source: Source
    form: Form


class Casting:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._known: WeakKeyDictionary[TileMap, tuple[list[_Part], list[str]]] = WeakKeyDictionary()

    def __call__(self, tilemap: TileMap) -> None:
        """Prepare a map for play. An object with a fault stays a part of the map."""
        if tilemap in self._known:
            return
        parts: list[_Part] = []
        faults: list[str] = []
        for layer, item in tilemap.objects():
            kind, source = ACTORS.get(class_name(item)), Source(tilemap, layer, item)
            if kind and kind.claims(source, self._story):
                with collecting(faults, f"{tilemap.path.name}: object {item.id}"):
                    patrol(source, (form := form_of(item, self._story)).path)
                    bounds_of(layer, item)  # is remembered
                    parts.append((kind, layer, item, form))
        _lift({item for _, _, item, _ in parts if item.tile}, tilemap)
        self._known[tilemap] = parts, faults

    def roles_on(self, tilemap: TileMap) -> tuple[list[Role], list[str]]:
        """And the faults of the objects that have none."""
        self(tilemap)
        parts, faults = self._known[tilemap]
        return [
            Role(kind, Source(tilemap, at, item), form) for kind, at, item, form in parts
        ], faults


# A role without its map, which would otherwise never be let go of.
_Part = tuple[type[Placed], ObjectLayer, MapObject, Form]


def _lift(sprites: set[MapObject], tilemap: TileMap) -> None:
    """Move them to layers that are neither drawn nor solid."""
    for layer in [one for one in tilemap.layers if isinstance(one, ObjectLayer)]:
        if layer.type == LIFTED:
            continue
        if lifted := [item for item in layer.objects if item in sprites]:
            layer.objects = [item for item in layer.objects if item not in sprites]
            tilemap.layers.append(
                ObjectLayer(
                    type=LIFTED,
                    objects=lifted,
                    top_down=False,
                    offset=layer.offset,
                    visible=False,
                    parallax=(0, 0),
                )
            )
        solid_objects(layer)  # now, since a world's maps are prepared in the background
