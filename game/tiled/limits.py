"""What the loader refuses. docs/maps.md lists these for users."""

from game.tiled.errors import MapError

FILE_BYTES = 512 << 20
LAYER_CELLS = 8192 * 8192
MAP_CELLS = 4096 * 4096 * 16
TILE_SIDE = 4096
PICTURE_SIDE = 32768
PICTURE_PIXELS = 8192 * 8192
FONT_PIXELS = 1024
TILE_OFFSET = 4096
PARALLAX = 1000
GROUP_DEPTH = 100
# Positions stay well inside the 32 bits of a pygame Rect, even when several are added.
COORDINATE = 1 << 28


def check(what: str, amount: float, limit: int) -> None:
    if amount > limit:
        raise MapError(f"{what}: {amount:,.0f} is over the limit of {limit:,}")


def check_picture(width: int, height: int) -> None:
    check(f"the longer side of {width}x{height} pixels", max(width, height), PICTURE_SIDE)
    check(f"the area of {width}x{height} pixels", width * height, PICTURE_PIXELS)
