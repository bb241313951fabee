"""Sort a map's layers into planes: runs of layers that scroll together and so share one picture.

Most maps are one plane, the main one, which holds the sprites. Each parallax factor adds another,
behind it or in front.
"""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pygame import Rect

from game.scroll.pixels import OPAQUE
from game.tiled import Area, ImageLayer, Layer, ObjectLayer, TileMap, World
from game.tiled.geometry import nearest
from game.tiled.model import Size

# A layer's depth against the sprites. Objects AMONG them have their bottom edge for a depth.
BELOW, AMONG, OVER = -(1 << 40), 0, 1 << 40
WITH_CAMERA = (1, 1)


class Placed(NamedTuple):
    tilemap: TileMap
    layer: Layer
    depth: int


@dataclass(frozen=True)
class MainPlane:
    """The layers round the sprites. All the maps of a world share it, so no seam shows."""

    area: Area

    def layers(self, pixels: Rect) -> list[Placed]:
        placed = [
            Placed(tilemap, layer, depth)
            for tilemap in self.area.maps_near(pixels)
            for layer, depth in _layout(tilemap).main
        ]
        return sorted(placed, key=lambda item: item.depth)

    def backgrounds(self, pixels: Rect) -> list[tuple[Rect, int]]:
        """Rectangles and their ARGB colours, the later over the earlier."""
        if not isinstance(self.area, World):
            return [(pixels, _main_background(self.area))]
        maps = self.area.maps_near(pixels)
        patches = [(item.bounds, _main_background(item)) for item in maps]
        return [(pixels, OPAQUE), *(patch for patch in patches if patch[1] != OPAQUE)]


@dataclass(frozen=True)
class SidePlane:
    """Layers of one map that lie behind the main plane, or in front of it."""

    tilemap: TileMap
    run: tuple[Layer, ...]
    opaque: bool = False

    @property
    def area(self) -> Area:
        return self.tilemap

    @property
    def blend(self) -> str:
        return "normal" if self.opaque else self.run[0].style.blend

    def layers(self, pixels: Rect) -> list[Placed]:
        return [Placed(self.tilemap, layer, BELOW) for layer in self.run]

    def backgrounds(self, pixels: Rect) -> list[tuple[Rect, int]]:
        return [(pixels, _background(self.tilemap))] if self.opaque else []

    def camera(self, x: int, y: int, view: Size) -> tuple[int, int]:
        """Tiled measures parallax from the map's parallax origin to the centre of the view."""
        across, down = self.run[0].parallax
        left, top = self.tilemap.origin
        origin_x, origin_y = self.tilemap.parallax_origin
        return (
            x - nearest((1 - across) * (x + view[0] / 2 - left - origin_x)),
            y - nearest((1 - down) * (y + view[1] / 2 - top - origin_y)),
        )


def side_planes(tilemap: TileMap) -> tuple[list[SidePlane], list[SidePlane]]:
    """The planes behind the main one, and those in front."""
    behind, _, front = _layout(tilemap)
    return (
        [SidePlane(tilemap, run, opaque=run is behind[0]) for run in behind],
        [SidePlane(tilemap, run) for run in front],
    )


def _background(tilemap: TileMap) -> int:
    if tilemap.background is None:
        return OPAQUE
    return OPAQUE | int(tilemap.background.premul_alpha()) >> 8


def _main_background(tilemap: TileMap) -> int:
    return 0 if _layout(tilemap).behind else _background(tilemap)


class _Layout(NamedTuple):
    behind: list[tuple[Layer, ...]]
    main: list[tuple[Layer, int]]
    front: list[tuple[Layer, ...]]


_layouts: WeakKeyDictionary[TileMap, _Layout] = WeakKeyDictionary()


def _layout(tilemap: TileMap) -> _Layout:
    if tilemap not in _layouts:
        _layouts[tilemap] = _lay_out([layer for layer in tilemap.layers if _shows(layer)])
    return _layouts[tilemap]


def _lay_out(layers: list[Layer]) -> _Layout:
    over = among = sum(not layer.overhead for layer in layers)
    while among and _sorts_with_sprites(layers[among - 1]):
        among -= 1
    # A blend mode needs what lies beneath, so it can only join the plane at the very bottom.
    at_bottom = all(layer.parallax == WITH_CAMERA for layer in layers[:among])

    def joins_main(layer: Layer) -> bool:
        return layer.parallax == WITH_CAMERA and (at_bottom or layer.style.blend == "normal")

    start, end = among, over
    while start and joins_main(layers[start - 1]):
        start -= 1
    while end < len(layers) and joins_main(layers[end]):
        end += 1
    depths = [BELOW] * (among - start) + [AMONG] * (over - among) + [OVER] * (end - over)
    bottom = next((n for n in range(start) if layers[n].parallax != layers[0].parallax), start)
    return _Layout(
        behind=[tuple(layers[:bottom]), *_runs(layers[bottom:start])] if start else [],
        main=list(zip(layers[start:end], depths, strict=True)),
        front=_runs(layers[end:]),
    )


def _runs(layers: list[Layer]) -> list[tuple[Layer, ...]]:
    def kind(layer: Layer) -> object:
        return layer.parallax if layer.style.blend == "normal" else layer

    return [tuple(run) for _, run in groupby(layers, kind)]


def _shows(layer: Layer) -> bool:
    if isinstance(layer, ObjectLayer):
        return layer.visible and any(item.tile or item.text for item in layer.objects)
    return layer.visible and not (isinstance(layer, ImageLayer) and layer.image is None)


def _sorts_with_sprites(layer: Layer) -> bool:
    plain = layer.parallax == WITH_CAMERA and layer.style.blend == "normal"
    return isinstance(layer, ObjectLayer) and layer.top_down and plain
