"""Characters' pictures. A sheet is a Tiled tileset whose tiles are named by class: `walk-left`."""

from pygame import Surface

from game.rules import TICKS_PER_SECOND, Hero
from game.scroll import Sprite
from game.tiled import load_tileset
from game.view.data import ASSETS


class Figure:
    def __init__(self, name: str) -> None:
        tiles = load_tileset(ASSETS / "sprites" / f"{name}.tsx").tiles.values()
        self._poses = {tile.type: tile for tile in tiles}

    def portrait(self) -> Surface:
        """The top of the standing figure, cut square."""
        image = self._poses["idle-down"].image
        return image.subsurface(0, 0, min(image.size), min(image.size))

    def sprite(self, hero: Hero) -> Sprite:
        pose = self._poses[f"{'walk' if hero.stride else 'idle'}-{hero.facing}"]
        image = pose.image_at(hero.stride * 1000 // TICKS_PER_SECOND)
        return image, image.get_rect(midbottom=hero.box.midbottom).topleft
