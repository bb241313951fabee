"""Solid shapes as pixels: a pixel is solid if its centre is inside."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.tiled import MapObject, Rect, Tile
from game.tiled.cells import overlap
from game.tiled.geometry import Affine, Polygon, bounding_box, moved, outlines
from game.tiled.properties import flag

Mask = NDArray[np.bool_]

LARGEST_KEPT = 256 * 256  # pixels; a larger shape is only filled where it is asked about


class Shape:
    def __init__(self, polygons: list[Polygon]) -> None:
        self._polygons = polygons
        self.bounds = bounding_box(point for polygon in polygons for point in polygon)

    def stamp(self, mask: Mask, area: Rect) -> None:
        """Add the shape to `mask`, which lies at `area` of the shape's own coordinates."""
        if self.bounds.width * self.bounds.height > LARGEST_KEPT:
            mask |= self._fill(area)
        else:
            source, target = overlap(self.bounds, area)
            mask[target] |= self._mask[source]

    @cached_property
    def _mask(self) -> Mask:
        return self._fill(self.bounds)

    def _fill(self, area: Rect) -> Mask:
        mask = np.zeros((area.height, area.width), np.bool_)
        centres = np.arange(area.top, area.bottom) + 0.5
        for polygon in self._polygons:
            # Mark where each edge crosses each row. Inside is after an odd number of crossings.
            x1, y1 = np.array(polygon).T
            x2, y2 = np.array(polygon[1:] + polygon[:1]).T
            row, edge = np.nonzero((y1 <= centres[:, None]) != (y2 <= centres[:, None]))
            x = x1[edge] + (centres[row] - y1[edge]) * (x2 - x1)[edge] / (y2 - y1)[edge]
            column = np.ceil(x - 0.5 - area.left).clip(0, area.width).astype(np.intp)
            crossings = np.zeros((area.height, area.width + 1), np.intp)
            np.add.at(crossings, (row, column), 1)
            mask |= crossings.cumsum(axis=1)[:, :-1] % 2 == 1
        return mask


def shape_of(polygons: list[Polygon]) -> Shape | None:
    return Shape(polygons) if polygons else None


def tile_outlines(tile: Tile, solid: bool | None, place: Affine) -> list[Polygon]:
    """All of a tile if it is `solid`, else its collision shapes."""
    if solid:
        return [place.box(*tile.image.size)]
    blocking = [shape for shape in tile.shapes if flag(shape.properties, "solid") is not False]
    return moved([polygon for shape in blocking for polygon in outlines(shape)], place)


def is_solid(item: MapObject, layer_solid: bool | None) -> bool | None:
    """What an object says of itself, else what its layer says. None if neither says."""
    said = flag(item.properties, "solid")
    if said is None and item.type.lower() == "solid":
        return True
    return layer_solid if said is None else said
