"""Read the cells of a map's tile layers, and check that each names a tile."""

from xml.etree.ElementTree import Element

import numpy as np

from game.tiled import limits
from game.tiled.attributes import whole
from game.tiled.cells import ID_BITS, Cells, Gids
from game.tiled.decoding import decode
from game.tiled.errors import MapError, within
from game.tiled.model import Size, TileTable

CHECK_BATCH = 1 << 18  # cells


def check_declared_cells(root: Element) -> None:
    """Refuse a map that is too large before any of it is unpacked."""
    total = 0
    for layer in root.iter("layer"):
        with within(f"layer {layer.get('name', '')!r}"):
            parts = layer.findall("data/chunk") or [layer]
            count = sum(width * height for width, height in map(_size, parts))
            limits.check("cells in the layer", count, limits.LAYER_CELLS)
        total += count
    limits.check("cells in all layers", total, limits.MAP_CELLS)


def _size(node: Element) -> Size:
    return whole(node, "width", None, 0), whole(node, "height", None, 0)


class CellReader:
    def __init__(self, tiles: TileTable, tile_size: Size, infinite: bool) -> None:
        self._infinite = infinite
        self._tile_size = tile_size
        # Where runs of valid ids start and end, by turns. Id 0 is the empty cell.
        edges = {0, 1}
        for tileset, first, end in tiles.spans():
            ids = tileset.ids
            runs = [(0, len(ids))] if isinstance(ids, range) else [(n, n + 1) for n in ids]
            for start, stop in runs:
                edges ^= {min(first + start, end)} ^ {min(first + stop, end)}
        self._edges = np.array(sorted(edges), np.uint32)

    def read(self, layer: Element) -> Cells:
        data = layer.find("data")
        if data is None:
            raise MapError("it has no data")
        chunks = data.findall("chunk")
        if not (chunks or (self._infinite and not (data.text or "").strip() and not len(data))):
            cells = Cells(_size(layer))
            self._paste(cells, 0, 0, data, data, cells.block_size)
            return cells
        cells = Cells()
        for chunk in chunks:
            with within(f"chunk at {chunk.get('x')},{chunk.get('y')}"):
                self._paste(cells, whole(chunk, "x"), whole(chunk, "y"), data, chunk, _size(chunk))
        return cells

    def _paste(
        self, cells: Cells, x: int, y: int, data: Element, body: Element, size: Size
    ) -> None:
        if 0 in size:
            raise MapError(f"its size is {size[0]}x{size[1]}, which holds no cells")
        for start, length, side in zip((x, y), size, self._tile_size, strict=True):
            reach = max(-start, start + length) * side
            limits.check("pixels from the map's origin", reach, limits.COORDINATE)
        gids = decode(data, body, *size)
        self._check_ids(gids, x, y)
        cells.paste(x, y, gids)

    def _check_ids(self, gids: Gids, x: int, y: int) -> None:
        first_gap = self._edges[1]
        for start in range(0, gids.size, CHECK_BATCH):
            ids = gids.ravel()[start : start + CHECK_BATCH] & ID_BITS
            if ids.max() < first_gap:
                continue
            suspects = np.flatnonzero(ids >= first_gap)
            unknown = suspects[self._edges.searchsorted(ids[suspects], "right") & 1 == 0]
            if len(unknown):
                row, column = divmod(start + int(unknown[0]), gids.shape[1])
                raise MapError(
                    f"cell {x + column},{y + row}: no tileset has a tile with id {ids[unknown[0]]}"
                )
