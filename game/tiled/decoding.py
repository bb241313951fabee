"""Decode a layer's cells with numpy, never holding more than the layer declares."""

import binascii
import re
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element

import numpy as np
import zstandard

from game.tiled.attributes import choice
from game.tiled.cells import Gids
from game.tiled.errors import MapError, excerpt

LARGEST_GID = (1 << 32) - 1
CSV_BATCH = 1 << 18  # characters


def decode(data: Element, body: Element, width: int, height: int) -> Gids:
    """The cells in `body`, which is the <data> element itself or one of its chunks."""
    count = width * height
    text, body.text = body.text or "", None  # the tree need not keep a second copy
    match choice(data, "encoding", ("xml", "csv", "base64")):
        case "csv":
            gids = _from_csv(text, width, count)
        case "base64":
            gids = _from_base64(text, choice(data, "compression", INFLATERS), count)
        case _:
            text = ",".join(tile.get("gid", "0") for tile in body.iterfind("tile"))
            gids = _from_csv(text, width, count)
    if len(gids) > count:
        raise MapError(f"the data holds more than the {count:,} cells of its size {width}x{height}")
    if len(gids) < count:
        raise MapError(f"too few cells: {len(gids):,}, where {width}x{height} needs {count:,}")
    return gids.reshape(height, width)


def _from_csv(text: str, width: int, count: int) -> Gids:
    gids = np.empty(min(count, len(text)) + 1, np.uint32)
    filled = 0
    for batch in _batches(text):
        try:
            values = np.fromstring(batch, np.int64, sep=",")
            sound = values.view(np.uint64).max() <= LARGEST_GID and not _has_blank(batch, values)
        except ValueError:
            sound = False
        if not sound:
            raise _bad_cell(batch, filled, width)
        values = values[: len(gids) - filled]
        gids[filled : filled + len(values)] = values
        filled += len(values)
        if filled > count:
            break
    return gids[:filled]


def _batches(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find(",", start + CSV_BATCH) + 1 or len(text)
        if batch := text[start:end].strip():
            yield batch
        start = end


def _has_blank(batch: str, values: np.typing.NDArray[np.int64]) -> bool:
    """numpy reads a blank, or a lone sign, as a number; so count the runs of digits."""
    digits = np.frombuffer(f"{batch},".encode(), np.uint8) >= ord("0")
    return int(np.count_nonzero(digits[:-1] > digits[1:])) != len(values)


def _bad_cell(batch: str, first_index: int, width: int) -> MapError:
    for index, word in enumerate(map(str.strip, batch.split(",")), first_index):
        if not re.fullmatch(r"[0-9]{1,10}", word) or int(word) > LARGEST_GID:
            row, column = divmod(index, width)
            return MapError(f"cell {column},{row} is {excerpt(word)}, not a tile id")
    return MapError("the cells are not numbers and commas alone")


def _from_base64(text: str, compression: str, count: int) -> Gids:
    try:
        # One cell more than declared is enough to tell that there are too many.
        raw = INFLATERS[compression](binascii.a2b_base64(text), 4 * count + 4)
    except (zlib.error, zstandard.ZstdError) as error:
        raise MapError(f"broken {compression} compression ({error})") from None
    except ValueError as error:
        raise MapError(f"broken base64 ({error})") from None
    if len(raw) % 4:
        raise MapError(f"the data is cut off: its {len(raw):,} bytes are not whole cells")
    return np.frombuffer(raw, "<u4").astype(np.uint32)


def _inflate(packed: bytes, most: int) -> bytes:
    stream = zlib.decompressobj(zlib.MAX_WBITS | 32)  # takes a zlib or a gzip header
    raw = stream.decompress(packed, most)
    if len(raw) < most and not stream.eof:
        raise zlib.error("the stream is cut off")
    return raw


def _inflate_zstd(packed: bytes, most: int) -> bytes:
    raw = zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    if len(raw) < most - 4:  # only the reader that has no limit can tell why it is short
        stream = zstandard.ZstdDecompressor().decompressobj()
        stream.decompress(packed)
        if not stream.eof:
            raise zstandard.ZstdError("the stream is cut off")
    return raw


INFLATERS = {
    "none": lambda packed, most: packed[:most],
    "zlib": _inflate,
    "gzip": _inflate,
    "zstd": _inflate_zstd,
}
