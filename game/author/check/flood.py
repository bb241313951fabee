"""Where the middle of the hero's feet can get to, worked out a chunk at a time."""

from collections import deque
from collections.abc import Iterator

import numpy as np
import pygame
from pygame import Mask, Rect

from game.rules import shapes
from game.rules.hero import feet_for
from game.rules.places import Position
from game.rules.walls import Walls
from game.tiled import Area
from game.tiled.cells import covering, overlap, squares

CHUNK = 256  # pixels, or the nearest whole number of cells
WAYS = ((1, 0), (0, 1), (1, 1), (1, -1))


class Flood:
    """Chunks run from one cell's centre to another's, and share their edges with the next."""

    def __init__(self, area: Area, walls: Walls, things: list[Rect], by_cells: bool) -> None:
        self._walls, self._things, self._by_cells = walls, things, by_cells
        self._cell, self._feet = area.tile_size, feet_for(area.tile_size)
        width, height = (max(CHUNK // side, 1) * side for side in self._cell)
        self._size = width, height
        (left, top), (width, height) = area.home.origin, self._cell
        self._origin = left + width // 2, top + height // 2
        self._open: dict[Position, Mask] = {}
        self._reached: dict[Position, Mask] = {}
        self._seeds: deque[tuple[Position, Mask]] = deque()

    def start_at(self, position: Position) -> None:
        """Off the cells' centres, `fake` first steps to one of the nearest."""
        spot = Rect(position, (1, 1))
        for near in self._centres_near(spot) if self._by_cells else [spot]:
            for key in self._keys(near):
                seed = Mask(self._place(key).size)
                seed.set_at((near.x - self._place(key).x, near.y - self._place(key).y))
                self._seeds.append((key, seed))

    def reaches(self, spots: list[Rect], to_stand: bool) -> bool:
        """Floods only as far as it must to tell. `fake` passes between centres, but can't stand."""
        if self._by_cells and to_stand:
            spots = [centre for spot in spots for centre in self._centres_in(spot)]
        keys = {key for spot in spots for key in self._keys(spot)}
        found = any(map(self._holds, spots))
        while self._seeds and not found:
            key, seed = self._seeds.popleft()
            self._spread(key, seed)
            found = key in keys and any(map(self._holds, spots))
        return found

    def _holds(self, spot: Rect) -> bool:
        for key in filter(self._reached.__contains__, self._keys(spot)):
            part = spot.clip(place := self._place(key))
            if self._reached[key].overlap(
                Mask(part.size, True), (part.x - place.x, part.y - place.y)
            ):
                return True
        return False

    def _spread(self, key: Position, seed: Mask) -> None:
        if key not in self._open:
            self._open[key], self._reached[key] = (
                self._ground(self._place(key)),
                Mask(seed.get_size()),
            )
        ground, fresh = self._open[key], Mask(seed.get_size())
        while point := ground.overlap(seed, (0, 0)):
            part = ground.connected_component(point)
            ground.erase(part, (0, 0))
            fresh.draw(part, (0, 0))
        self._reached[key].draw(fresh, (0, 0))
        for dx, dy in squares(Rect(-1, -1, 3, 3)):
            edge = Mask(seed.get_size())
            edge.draw(fresh, (-dx * self._size[0], -dy * self._size[1]))
            if (dx or dy) and edge.overlap(edge, (0, 0)):
                self._seeds.append(((key[0] + dx, key[1] + dy), edge))

    def _ground(self, place: Rect) -> Mask:
        free = self._free(place)
        pixels = (self._along_cells(free) if self._by_cells else free).view(np.uint8)
        picture = pygame.image.frombytes(pixels.tobytes(), place.size, "P")
        picture.set_colorkey(0)
        return pygame.mask.from_surface(picture)

    def _free(self, place: Rect) -> shapes.Mask:
        width, height = self._feet
        wide = Rect(
            place.x - width // 2, place.y - height // 2, place.w + width - 1, place.h + height - 1
        )
        blocked = self._walls.mask(wide)
        for index in wide.collidelistall(self._things):
            blocked[overlap(self._things[index], wide)[1]] = True
        for _ in range(width - 1):
            blocked = blocked[:, 1:] | blocked[:, :-1]
        for _ in range(height - 1):
            blocked = blocked[1:] | blocked[:-1]
        return ~blocked

    def _along_cells(self, free: shapes.Mask) -> shapes.Mask:
        """Only the centres, and the ways between them that are clear from end to end."""
        (width, height), (across, down) = self._cell, self._size
        kept = np.zeros_like(free)
        kept[::height, ::width] = free[::height, ::width]
        for dx, dy in WAYS:
            steps = ((min(n, width) * dx, min(n, height) * dy) for n in range(max(self._cell) + 1))
            corners = [(x, y + height * (dy < 0)) for x, y in steps]
            way = [np.s_[y : y + down : height, x : x + across : width] for x, y in corners]
            clear = np.logical_and.reduce([free[pixels] for pixels in way])
            for pixels in way:
                kept[pixels] |= clear
        return kept

    def _place(self, key: Position) -> Rect:
        (x, y), (width, height) = self._origin, self._size
        return Rect(x + key[0] * width, y + key[1] * height, width + 1, height + 1)

    def _keys(self, spot: Rect) -> Iterator[Position]:
        return squares(covering(spot.move(-self._origin[0], -self._origin[1]), self._size))

    def _centres_in(self, spot: Rect) -> list[Rect]:
        (x, y), (width, height) = self._origin, self._cell
        columns = range(spot.left + (x - spot.left) % width, spot.right, width)
        rows = range(spot.top + (y - spot.top) % height, spot.bottom, height)
        return [Rect(column, row, 1, 1) for row in rows for column in columns]

    def _centres_near(self, spot: Rect) -> list[Rect]:
        around = spot.inflate(2 * self._cell[0] - 2, 2 * self._cell[1] - 2)
        between = ((centre, centre.union(spot)) for centre in self._centres_in(around))
        return [centre for centre, way in between if not self._walls.block_on_map(way)]
