"""Cell-sized pictures cut from stamps, and piled into one."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.scroll.blending import blend
from game.scroll.levels import Piece, Pieces
from game.scroll.pixels import OPAQUE, memory_of, opaque_surface, pixels_of
from game.scroll.stamps import Stamp
from game.tiled.model import Size
from game.tiled.pictures import clear_surface
from game.tiled.rhythm import STILL

STRIP_HEIGHT = 8192  # pygame keeps only 16 bits of the y that it blits to


class Cutouts:
    def __init__(self, cell: Size) -> None:
        self.cell = cell
        self._cut: dict[tuple[Stamp, int, int, int], Surface] = {}
        self._opaque: set[Surface] = set()
        self._keyed: dict[Surface, Surface | None] = {}
        self._piles: dict[tuple[tuple[Surface, str], ...], Surface] = {}

    def __len__(self) -> int:
        return len(self._cut) + len(self._keyed) + len(self._piles)

    def get(self, piece: Piece, time_ms: float) -> Surface:
        stamp, x, y, _ = piece
        frame = 0 if stamp.rhythm is STILL else stamp.rhythm.frame(time_ms)
        cutout = self._cut.get((stamp, frame, x, y))
        if cutout is None:
            cutout = self._cut[stamp, frame, x, y] = stamp.cut(frame, Rect((x, y), self.cell))
            if stamp.style.blend == "normal" and pixels_of(cutout).min() >= OPAQUE:
                cutout.set_alpha(None)  # now it is copied, which is quicker than mixing it in
                self._opaque.add(cutout)
        return cutout

    def _showing(self, pieces: Pieces, time_ms: float) -> list[tuple[Surface, str]]:
        """From the highest opaque piece up, each cutout with its blend mode."""
        showing = []
        for piece in reversed(pieces):
            showing.append((cutout := self.get(piece, time_ms), piece[0].style.blend))
            if cutout in self._opaque:
                break
        return showing[::-1]

    def compose(self, piles: Sequence[Pieces], time_ms: float, out: NDArray[np.uint32]) -> None:
        """Draw each pile, bottom up, into its place in `out`, which is indexed [pile, y, x]."""
        batch = STRIP_HEIGHT // self.cell[1]
        for start in range(0, len(piles), batch):
            self._compose_strip(piles[start : start + batch], time_ms, out[start : start + batch])

    def _compose_strip(
        self, piles: Sequence[Pieces], time_ms: float, out: NDArray[np.uint32]
    ) -> None:
        width, height = self.cell
        strip = clear_surface((width, height * len(piles)))
        for y, pieces in zip(range(0, strip.height, height), piles, strict=True):
            for cutout, mode in self._showing(pieces, time_ms):
                # A plane of one blended layer is composed plainly, and blended as a whole.
                if mode == "normal" or pieces[0][0].style.blend != "normal":
                    strip.blit(cutout, (0, y))
                else:
                    blend(strip, cutout, (0, y), mode)
        out[:] = np.frombuffer(memory_of(strip), np.uint32).reshape(out.shape)

    def pile(self, pieces: Pieces, time_ms: float) -> Surface:
        key = tuple(self._showing(pieces, time_ms))
        if key not in self._piles:
            self._piles[key] = opaque_surface(self.cell)
            self.compose([pieces], time_ms, pixels_of(self._piles[key])[np.newaxis])
        return self._piles[key]

    def keyed(self, cutout: Surface) -> Surface | None:
        """A twin that blits four times as fast, or None if the cutout has translucent pixels."""
        if cutout not in self._keyed:
            self._keyed[cutout] = _keyed(cutout)
        return self._keyed[cutout]


def _keyed(cutout: Surface) -> Surface | None:
    pixels = pixels_of(cutout)
    solid = pixels >= OPAQUE
    if np.count_nonzero(solid) != np.count_nonzero(pixels >> 24):
        return None
    key = 0xFF00FF
    while np.count_nonzero(pixels == OPAQUE | key):
        key -= 1
    twin = opaque_surface(cutout.size)
    pixels_of(twin)[:] = np.where(solid, pixels & 0xFFFFFF, key)
    twin.set_colorkey(key, pygame.RLEACCEL)
    return twin
