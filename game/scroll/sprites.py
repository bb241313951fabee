"""Put sprites into a finished picture: over the ground, among the objects, under the overhead."""

from collections.abc import Iterable, Sequence
from itertools import chain
from operator import itemgetter

import numpy as np
from pygame import Rect, Surface

from game.scroll.atlas import Atlas
from game.scroll.blending import blend
from game.scroll.stacks import Numbers

Corner = tuple[int, int]
Sprite = tuple[Surface, Corner]

CORNER_SIGNS = np.array([1.0, -1.0, -1.0, 1.0])


class SpriteBatch:
    """One frame's sprites, with the parts of the map that must be drawn again round them."""

    def __init__(
        self, sprites: Sequence[Sprite], camera: Corner, atlas: Atlas, cells: Rect, slots: Numbers
    ) -> None:
        images = [sprite[0] for sprite in sprites]
        pairs = chain([sprite[1] for sprite in sprites], map(Surface.get_size, images))
        # Indexed [top-left or bottom-right, sprite, x or y], on the screen.
        boxes = np.fromiter(chain.from_iterable(pairs), np.intp, 4 * len(images)).reshape(2, -1, 2)
        boxes[0] -= camera
        boxes[1] += boxes[0]
        order = boxes[1, :, 1].argsort(kind="stable")
        xs, ys = boxes[0].take(order, axis=0).T.tolist()
        self._sorted: Iterable[Sprite] = zip(
            map(images.__getitem__, order.tolist()), zip(xs, ys, strict=True), strict=True
        )
        self.under: list[Sprite] = []
        self._over: list[Sprite] = []
        self._blended: list[tuple[Surface, Corner, str]] = []

        covered = atlas.covered.take(slots)
        if np.count_nonzero(covered):
            origin = cells.x * atlas.cell[0] - camera[0], cells.y * atlas.cell[1] - camera[1]
            touched = _touched((boxes - origin), atlas.cell, cells.size)
            if among := self._uncover(atlas, slots, covered & touched, origin):
                among += zip(boxes[1, :, 1].take(order).tolist(), self._sorted, strict=True)
                self._sorted = map(itemgetter(1), sorted(among, key=itemgetter(0)))

    def _uncover(
        self, atlas: Atlas, slots: Numbers, which: np.typing.NDArray[np.bool_], origin: Corner
    ) -> list[tuple[int, Sprite]]:
        rows, columns = which.nonzero()
        (width, height), (left, top) = atlas.cell, origin
        covers, over = atlas.covers, self._over
        among = []
        for slot, column, row in zip(
            slots[which].tolist(), columns.tolist(), rows.tolist(), strict=True
        ):
            cover, corner = covers[slot], (left + column * width, top + row * height)
            if cover.under:
                self.under.append((cover.under, corner))
                self._blended += [(picture, corner, mode) for picture, mode in cover.blended]
            for depth, picture in cover.among:
                among.append((corner[1] + depth, (picture, corner)))
            for picture in cover.over:
                over.append((picture, corner))
        return among

    def draw(self, frame: Surface) -> None:
        """Call this once `under` has been drawn."""
        frame.fblits(chain(self._sorted, self._over))
        for picture, corner, mode in self._blended:
            blend(frame, picture, corner, mode)


def _touched(boxes: Numbers, cell: Corner, size: Corner) -> np.typing.NDArray[np.bool_]:
    """Which cells lie under any box: mark each box's corners, then add up along both axes."""
    boxes[1] += cell
    boxes[1] -= 1
    edges = np.minimum(np.maximum(boxes // cell, 0), size)
    stride = size[0] + 1
    corners = edges[:, None, :, 1] * stride + edges[None, :, :, 0]
    signs = CORNER_SIGNS.repeat(boxes.shape[1])
    marks = np.bincount(corners.ravel(), signs, stride * (size[1] + 1)).reshape(-1, stride)
    return marks.cumsum(0).cumsum(1)[:-1, :-1] > 0
