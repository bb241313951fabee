"""A door is an object of the class `door` with a `map` property. The app follows it."""

from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from game.rules.forms import is_a
from game.rules.hero import Step
from game.rules.places import bounds_of, with_area
from game.tiled import Area, MapObject, ObjectLayer, Rect, TileMap
from game.tiled.properties import value_of

if TYPE_CHECKING:
    from pathlib import Path


class Door(NamedTuple):
    tilemap: TileMap
    item: MapObject

    @property
    def place(self) -> str:
        return f"{self.tilemap.path.name}: door {self.item.id}"

    @property
    def target(self) -> "Path":
        return self.tilemap.file_named(value_of(self.item.properties, "map"))

    def says(self, name: str) -> str:
        return str(value_of(self.item.properties, name) or "").strip()


class Doors:
    def __init__(self, area: Area, feet: Rect) -> None:
        self._area = area
        self._known: WeakKeyDictionary[TileMap, tuple[list[Rect], list[MapObject]]]
        self._known = WeakKeyDictionary()
        self._touching = self.at(feet)  # a door that the hero starts in must be left first

    def entered(self, feet: Rect, pushing: Step) -> Door | None:
        """The door just reached. Pushing against a wall reaches a cell into it."""
        (dx, dy), (width, height) = pushing, self._area.tile_size
        before, self._touching = self._touching, self.at(feet)
        if not self._touching and bool(dx) != bool(dy):
            self._touching = self.at(feet.union(feet.move(dx * width, dy * height)))
        return self._touching if self._touching != before else None

    def at(self, box: Rect) -> Door | None:
        for tilemap in self._area.maps_near(box):
            if tilemap not in self._known:
                placed = _placed_doors(tilemap)
                boxes = [with_area(bounds_of(*door)) for door in placed]
                self._known[tilemap] = boxes, [item for _, item in placed]
            boxes, items = self._known[tilemap]
            if (index := box.collidelist(boxes)) >= 0:
                return Door(tilemap, items[index])
        return None


def doors_of(tilemap: TileMap) -> list[Door]:
    return [Door(tilemap, item) for _, item in _placed_doors(tilemap)]


def _placed_doors(tilemap: TileMap) -> list[tuple[ObjectLayer, MapObject]]:
    return [(layer, item) for layer, item in tilemap.objects() if is_a("door", item)]
