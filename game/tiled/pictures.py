"""Load the picture that an <image> element names, as 32-bit pixels with alpha."""

import binascii
import zlib
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame
from pygame import Color, Surface

from game.tiled import files, limits
from game.tiled.attributes import colour
from game.tiled.errors import MapError, within

MASKS = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def clear_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32, MASKS)


class Pictures:
    """Loads each file once, since the tiles of a collection may all be cut from one."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loaded: dict[tuple[Path, str | None], Surface] = {}

    def read(self, parent: Element) -> Surface | None:
        node = parent.find("image")
        if node is None:
            return None
        if embedded := node.findtext("data"):
            with within("embedded picture"):
                return _decode(binascii.a2b_base64(embedded), "", colour(node, "trans"))
        if not node.get("source"):
            return None
        path = files.join(self._folder, node.attrib["source"])
        key = path, node.get("trans")
        if key not in self._loaded:
            with within(f"picture {path}"):
                path = files.find(path)
                files.check_file(path)
                self._loaded[key] = _decode(path.read_bytes(), path.name, colour(node, "trans"))
        return self._loaded[key]


def _decode(content: bytes, name: str, transparent: Color | None) -> Surface:
    # The header is checked first: a small file can unpack to gigabytes.
    if content.startswith(PNG_SIGNATURE[:4]):
        _check_png(memoryview(content))
    else:
        import imagesize  # brings in much of the standard library, which slows the start

        limits.check_picture(*imagesize.get(BytesIO(content)))
    try:
        decoded = pygame.image.load(BytesIO(content), name)
        limits.check_picture(*decoded.get_size())
        decoded.set_alpha(None)  # the blit then copies; convert_alpha would need a display
        picture = clear_surface(decoded.get_size())
        picture.blit(decoded)
    except pygame.error as error:
        raise MapError(f"not a picture that can be read ({error})") from None
    if transparent is not None:
        pixels = pygame.surfarray.pixels2d(picture)
        pixels[pixels == picture.map_rgb(transparent) & 0xFFFFFFFF] = 0
    return picture


def _check_png(content: memoryview) -> None:
    """Find damage before libpng does, since it prints a complaint of its own."""
    if content[: len(PNG_SIGNATURE)] != PNG_SIGNATURE:
        raise MapError("not a picture that can be read (the PNG's line ends were converted)")
    limits.check_picture(int.from_bytes(content[16:20]), int.from_bytes(content[20:24]))
    start, kind = len(PNG_SIGNATURE), b""
    while kind != b"IEND":
        end = start + 8 + int.from_bytes(content[start : start + 4])
        kind, checksum = bytes(content[start + 4 : start + 8]), content[end : end + 4]
        if len(checksum) < 4:
            raise MapError("not a picture that can be read (the PNG is cut off)")
        needed = not kind[:1].islower()
        if needed and zlib.crc32(content[start + 4 : end]) != int.from_bytes(checksum):
            raise MapError(f"not a picture that can be read (the PNG is damaged at byte {start:,})")
        start = end + 4
