"""The hero: a small box at the feet, always on whole pixels."""

from dataclasses import dataclass

from game.rules.walls import Walls
from game.tiled import Rect
from game.tiled.model import Size

Step = tuple[int, int]

FEET = (10, 8)
FACINGS = {(0, 1): "down", (0, -1): "up", (-1, 0): "left", (1, 0): "right"}
WAYS = {name: way for way, name in FACINGS.items()}


def feet_for(tile_size: Size) -> Size:
    """A corridor one cell wide must be passable, however small the cells."""
    return min(FEET[0], tile_size[0]), min(FEET[1], tile_size[1])


@dataclass
class Hero:
    box: Rect
    facing: str = "down"
    stride: int = 0  # ticks of walking, doubled when running; 0 when standing

    @property
    def position(self) -> tuple[int, int]:
        return self.box.center

    @property
    def way(self) -> Step:
        return WAYS[self.facing]

    def face(self, dx: int, dy: int) -> None:
        """On a diagonal, keep facing the same way if that is one of the two."""
        ways = [FACINGS[way] for way in ((dx, 0), (0, dy)) if way in FACINGS]
        if ways and self.facing not in ways:
            self.facing = ways[0]

    def fits(self, walls: Walls, dx: int, dy: int) -> bool:
        return not walls.block(self.box.move(dx, dy))
