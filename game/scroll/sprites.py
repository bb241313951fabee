"""Put sprites into a finished picture: over the ground, among the objects, under the overhead."""

import struct
from collections.abc import Iterable, Sequence
from itertools import chain
from operator import itemgetter

import numpy as np
from pygame import Surface

from game.scroll.blending import blend
from game.scroll.cover_grid import CoverGrid
from game.scroll.covers import Cover
from game.scroll.stacks import Numbers

Corner = tuple[int, int]
Sprite = tuple[Surface, Corner]


class SpriteBatch:
    """One frame's sprites, with the parts of the map that must be drawn again round them."""

    def __init__(self, sprites: Sequence[Sprite], camera: Corner, grid: CoverGrid) -> None:
        images, corners = zip(*sprites, strict=True)
        boxes = _boxes(images, corners, camera)
        order = boxes[1, 1].argsort(kind="stable")
        xs, ys = boxes[0].take(order, axis=1).tolist()
        self._sorted: Iterable[Sprite] = zip(
            map(images.__getitem__, order.tolist()), zip(xs, ys, strict=True), strict=True
        )
        self.under: list[Sprite] = []
        self._over: list[Sprite] = []
        self._blended: list[tuple[Surface, Corner, str]] = []
        if not grid.is_bare and (among := self._uncover(grid.touched(boxes, camera))):
            among += zip(boxes[1, 1].take(order).tolist(), self._sorted, strict=True)
            self._sorted = map(itemgetter(1), sorted(among, key=itemgetter(0)))

    def _uncover(self, covers: Iterable[tuple[Cover, Corner]]) -> list[tuple[int, Sprite]]:
        """Gives the pieces that sort among the sprites, each with its bottom edge."""
        among, over = [], self._over
        for cover, corner in covers:
            if cover.under:
                self.under.append((cover.under, corner))
            for depth, picture in cover.among:
                among.append((corner[1] + depth, (picture, corner)))
            for picture in cover.over:
                over.append((picture, corner))
            for picture, mode in cover.blended:
                self._blended.append((picture, corner, mode))
        return among

    def draw(self, frame: Surface) -> None:
        """Call this once `under` has been drawn."""
        frame.fblits(self._sorted)
        frame.fblits(self._over)
        for picture, corner, mode in self._blended:
            blend(frame, picture, corner, mode)


def _boxes(images: Sequence[Surface], corners: Sequence[Corner], camera: Corner) -> Numbers:
    """On the screen, indexed [first or last pixel + 1, x or y, sprite]."""
    # Python's pairs reach numpy faster through struct than through np.array or np.fromiter.
    count = 2 * len(images)
    places = struct.pack(f"{count + 2}d", *camera, *chain.from_iterable(corners))
    sizes = struct.pack(f"{count}q", *chain.from_iterable(map(Surface.get_size, images)))
    pairs = np.frombuffer(places).reshape(-1, 2).T
    boxes = np.empty((2, 2, len(images)), np.intp)
    boxes[0] = pairs[:, 1:] - pairs[:, :1]
    np.add(boxes[0], np.frombuffer(sizes, np.int64).reshape(-1, 2).T, out=boxes[1])
    return boxes
