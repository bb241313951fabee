"""A cover is a slot taken apart again, so that sprites can go between its pieces.

Only the cells that a sprite touches need one. All others show their slot as it is.
"""

import pygame
from pygame import Surface

from game.scroll.cutouts import Cutouts
from game.scroll.levels import Pieces
from game.scroll.planes import BELOW, OVER


class Cover:
    __slots__ = ("among", "blended", "over", "under")

    def __init__(self, pieces: Pieces, time_ms: float, cutouts: Cutouts) -> None:
        self.under: Surface | None = None  # what lies below the sprites, if it must be put back
        self.among: list[tuple[int, Surface]] = []  # with its bottom edge, from the cell's top
        self.over: list[Surface] = []
        self.blended: list[tuple[Surface, str]] = []  # after `over`, each with its mode

        idempotent = True
        for piece in pieces:
            depth, mode = piece[3], piece[0].style.blend
            if depth == BELOW:
                continue
            cutout = cutouts.get(piece, time_ms)
            keyed = cutouts.keyed(cutout) if mode == "normal" else None
            idempotent &= keyed is not None
            if depth != OVER:
                self.among.append((self._no_earlier(depth, keyed or cutout), keyed or cutout))
            elif mode == "normal" and not self.blended:
                self.over.append(keyed or cutout)
            else:
                self.blended.append((cutout, mode))
        # Drawing a translucent piece a second time would darken it.
        if not idempotent:
            self.under = cutouts.pile(tuple(p for p in pieces if p[3] == BELOW), time_ms)

    def _no_earlier(self, depth: int, picture: Surface) -> int:
        """Keep Tiled's order between objects that overlap, even against their bottom edges."""
        for earlier_depth, earlier in self.among:
            if earlier_depth > depth and _overlap(earlier, picture):
                depth = earlier_depth
        return depth


def _overlap(first: Surface, second: Surface) -> bool:
    masks = (pygame.mask.from_surface(picture, 0) for picture in (first, second))
    return next(masks).overlap(next(masks), (0, 0)) is not None


class Covers(dict[int, Cover]):
    """Covers by slot, made when first needed."""

    def __init__(self, contents: list[tuple[Pieces, float]], cutouts: Cutouts) -> None:
        self._contents, self._cutouts = contents, cutouts

    def __missing__(self, slot: int) -> Cover:
        self[slot] = cover = Cover(*self._contents[slot], self._cutouts)
        return cover
