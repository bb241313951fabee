"""Follow a door to the map and the spawn that it names."""

from contextlib import suppress
from pathlib import Path

from game.rules import Door
from game.rules.places import Position, spawns
from game.rules.start import default_start
from game.tiled import Area, MapError, TileMap, World, files, load_map
from game.tiled.errors import within
from game.tiled.properties import value_of


class Travel:
    def __init__(self, first: Area) -> None:
        self.first = first
        self._visited = {first.path.resolve(): first}

    def through(self, door: Door) -> tuple[Area, Position]:
        with within(f"{door.tilemap.path.name}: door {door.item.id}"):
            target = files.named(value_of(door.item.properties, "map"), door.tilemap.path.parent)
            area, tilemap = self.open(target)
            name = str(value_of(door.item.properties, "to") or "").strip()
            if not name:
                return area, default_start(tilemap)
            if name.lower() not in (places := spawns(tilemap)):
                raise MapError(f"{tilemap.path.name} has no spawn named {name!r}")
            return area, places[name.lower()]

    def way_out(self, tilemap: TileMap) -> Position | None:
        """Where the fewest doors from this map lead into the first area."""
        reached = [tilemap]
        for inside in reached:
            for _, item in inside.objects():
                if item.type.strip().lower() != "door":
                    continue
                with suppress(MapError):
                    area, position = self.through(Door(inside, item))
                    if area is self.first:
                        return position
                    if area.home not in reached:
                        reached.append(area.home)
        return None

    def open(self, path: Path) -> tuple[Area, TileMap]:
        """A map of a world that has been walked in opens as part of that world."""
        for area in self._visited.values():
            if isinstance(area, World) and (tilemap := area.member(path)):
                return area, tilemap
        if (key := path.resolve()) not in self._visited:
            self._visited[key] = load_map(path)
        return self._visited[key], self._visited[key].home
