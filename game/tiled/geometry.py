"""Where Tiled puts pictures and shapes. Drawing and collision both place things with these."""

from collections.abc import Iterable
from itertools import pairwise
from math import ceil, cos, floor, hypot, pi, radians, sin
from typing import NamedTuple

from pygame import Rect

from game.tiled import limits
from game.tiled.cells import FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN
from game.tiled.model import MapObject, Point, Size, Tile

Polygon = list[Point]

ARC_STEPS = 12  # straight pieces in a quarter turn
LINE_HALF_WIDTH = 1


class Affine(NamedTuple):
    """Takes (x, y) to (a*x + b*y + dx, c*x + d*y + dy). `p @ q` applies q first."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    dx: float = 0
    dy: float = 0

    def __call__(self, x: float, y: float) -> Point:
        return self.a * x + self.b * y + self.dx, self.c * x + self.d * y + self.dy

    def __matmul__(self, first: "Affine") -> "Affine":
        a, b, c, d = self[:4]
        e, f, g, h = first[:4]
        return Affine(a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h, *self(*first[4:]))

    def inverse(self) -> "Affine":
        area = self.a * self.d - self.b * self.c
        linear = Affine(self.d / area, -self.b / area, -self.c / area, self.a / area)
        return linear @ shift(-self.dx, -self.dy)

    def box(self, width: float, height: float) -> Polygon:
        return [self(0, 0), self(width, 0), self(width, height), self(0, height)]


def shift(dx: float, dy: float) -> Affine:
    return Affine(dx=dx, dy=dy)


def turn(degrees: float) -> Affine:
    # Rounded, so that quarter turns are exact.
    across, down = round(cos(radians(degrees)), 12), round(sin(radians(degrees)), 12)
    return Affine(across, -down, down, across)


def nearest(value: float) -> int:
    """Round halves up, as Qt does, and not to even."""
    return floor(value + 0.5)


def bounding_box(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    far = 2 * limits.COORDINATE  # keeps a wildly scaled object inside a Rect's 32 bits
    left, top, right, bottom = (
        max(-far, min(far, edge))
        for edge in (floor(min(xs)), floor(min(ys)), ceil(max(xs)), ceil(max(ys)))
    )
    return Rect(left, top, right - left, bottom - top)


def place_tile(tile: Tile, flips: int, size: Point) -> Affine:
    """From a tile's pixels to a box of `size` whose bottom-left corner is at 0,0."""
    width, height = tile.image.get_size()
    across, down = size[0] / width, size[1] / height
    if tile.tileset.keep_aspect:
        across = down = min(across, down)
    dx, dy = tile.tileset.offset[0] * across, tile.tileset.offset[1] * down
    mirror_x, mirror_y = -1 if flips & FLIP_ACROSS else 1, -1 if flips & FLIP_DOWN else 1
    if flips & FLIP_DIAGONAL:
        centred = Affine(0, mirror_x * down, mirror_y * across, 0, size[1] / 2, -size[0] / 2)
    else:
        centred = Affine(mirror_x * across, 0, 0, mirror_y * down, size[0] / 2, -size[1] / 2)
    return shift(dx, dy) @ centred @ shift(-width / 2, -height / 2)


def size_in_layer(tile: Tile, grid: Size) -> Size:
    return grid if tile.tileset.fit_to_grid else tile.image.get_size()


def place_object(item: MapObject, frame: Tile | None = None) -> Affine:
    """From an object's own pixels, or those of a `frame` of its tile, to its position at 0,0."""
    if frame is None:
        return turn(item.rotation)
    anchor_x, anchor_y = frame.tileset.anchor
    to_anchor = shift(-anchor_x * item.width, (1 - anchor_y) * item.height)
    return (
        turn(item.rotation) @ to_anchor @ place_tile(frame, item.flips, (item.width, item.height))
    )


def outlines(item: MapObject) -> list[Polygon]:
    """A shape object as polygons, in the coordinates of its layer or tile."""
    width, height = item.width, item.height
    match item.shape:
        case "polygon":
            polygons = [list(item.points)] if item.points else []
        case "polyline":
            polygons = [_thick_line(*ends) for ends in pairwise(item.points)]
        case "ellipse":
            polygons = [_rounded_box(width, height, width / 2, height / 2)]
        case "capsule":
            radius = min(width, height) / 2
            polygons = [_rounded_box(width, height, radius, radius)]
        case _:
            polygons = [Affine().box(width, height)]
    return moved(polygons, shift(item.x, item.y) @ turn(item.rotation))


def moved(polygons: Iterable[Polygon], place: Affine) -> list[Polygon]:
    return [[place(*point) for point in polygon] for polygon in polygons]


def _rounded_box(width: float, height: float, radius_x: float, radius_y: float) -> Polygon:
    right, bottom = width - radius_x, height - radius_y
    centres = (right, bottom), (radius_x, bottom), (radius_x, radius_y), (right, radius_y)
    return [
        (x + radius_x * cos(angle), y + radius_y * sin(angle))
        for quarter, (x, y) in enumerate(centres)
        for angle in ((quarter + step / ARC_STEPS) * pi / 2 for step in range(ARC_STEPS + 1))
    ]


def _thick_line(start: Point, end: Point) -> Polygon:
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = hypot(dx, dy) or 1
    along = Affine(dx / length, -dy / length, dy / length, dx / length, *start)
    return (along @ shift(0, -LINE_HALF_WIDTH)).box(length, 2 * LINE_HALF_WIDTH)
