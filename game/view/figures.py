"""Characters' pictures. A sheet is a Tiled tileset whose tiles are named by class: `walk-left`."""

from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.rules import TICKS_PER_SECOND, Game, Hero
from game.rules.actors import Actor
from game.scroll import Sprite
from game.tiled import Tile, Tileset, load_tileset
from game.tiled.cells import FLIP_ACROSS, FLIP_DOWN
from game.view.data import ASSETS

STRIP = 2  # a flat thing is cut into strips, so that sorting by bottom edge puts it underfoot
BLINK_TICKS = 4
LARGEST_FIGURE = (64, 64)


@cache
def shipped(name: str) -> Tileset:
    return load_tileset(ASSETS / "sprites" / f"{name}.tsx")


@lru_cache(256)
def poses(sheet: Tileset) -> dict[str, Tile]:
    """An animation's frames may share a class, and the first holds it."""
    return {tile.type: tile for _, tile in sorted(sheet.tiles.items(), reverse=True)}


def icon(name: str) -> Surface | None:
    tile = poses(shipped("items")).get(name)
    return tile.image if tile else None


class Figure:
    def __init__(self, name: str) -> None:
        self._poses = poses(shipped(name))

    def sprite(self, hero: Hero) -> Sprite:
        return self.posed("walk" if hero.stride else "idle", hero, hero.stride)

    def posed(self, pose: str, hero: Hero, ticks: int) -> Sprite:
        image = self._poses[f"{pose}-{hero.facing}"].image_at(_ms(ticks))
        return image, image.get_rect(midbottom=hero.box.midbottom).topleft


def sprites_of(game: Game, view: Rect) -> list[Sprite]:
    """The hero and every actor that can show in `view`."""
    sprites = []
    for actor in game.cast.near:
        width, height = actor.tile.image.size if actor.tile else LARGEST_FIGURE
        if view.colliderect(actor.box.inflate(2 * width, 2 * height)):
            sprites += _actor(actor, game.ticks)
    return [sprite for sprite in sprites if view.colliderect(sprite[1], sprite[0].size)] + _hero(
        game
    )


def _hero(game: Game) -> list[Sprite]:
    hero, fight, figure = game.hero, game.fight, Figure("hero")
    if fight.stagger or not game.progress.health:
        return [figure.posed("hurt", hero, 0)]
    if fight.swing is not None:
        body = figure.posed("sword", hero, fight.swing)
        blade, _ = Figure("sword").posed("sword", hero, fight.swing)
        return [
            body,
            (blade, blade.get_rect(center=body[0].get_rect(topleft=body[1]).center).topleft),
        ]
    return [] if fight.safe // BLINK_TICKS % 2 else [figure.sprite(hero)]


def _actor(actor: Actor, ticks: int) -> list[Sprite]:
    if actor.sheet:
        sheet = shipped(actor.sheet) if isinstance(actor.sheet, str) else actor.sheet
        if not (tile := _pose_of(sheet, actor.pose, actor.facing) or actor.tile):
            return []
        image = tile.image_at(_ms(ticks - actor.since))
        return [(image, image.get_rect(midbottom=actor.box.midbottom).topleft)]
    if not actor.tile:
        return []
    thing = actor.tile.type.partition("-")[0]  # `chest-closed` opens to `chest-open`
    tile = poses(actor.tile.tileset).get(f"{thing}-{actor.pose}", actor.tile)
    image = _flipped(tile.image_at(_ms(ticks)), actor.flips)
    # Pictures of one thing may differ in height, and stand on the same base.
    x = actor.box.x + actor.corner[0]
    y = actor.box.y + actor.corner[1] + actor.tile.image.height - image.height
    if not actor.flat:
        return [(image, (x, y))]
    return [(strip, (x, y + STRIP * number)) for number, strip in enumerate(_strips(image))]


@lru_cache(1024)
def _pose_of(sheet: Tileset, pose: str, facing: str) -> Tile | None:
    """A sheet may leave out the directions, and have one pose for standing and moving."""
    moving = pose.replace("idle", "move")
    names = (
        f"{pose}-{facing}",
        pose,
        f"{moving}-{facing}",
        moving,
        "idle-down",
        "idle",
        "move",
        "move-down",
    )
    return next((poses(sheet)[name] for name in names if name in poses(sheet)), None)


@lru_cache(256)
def _flipped(image: Surface, flips: int) -> Surface:
    return pygame.transform.flip(image, bool(flips & FLIP_ACROSS), bool(flips & FLIP_DOWN))


@lru_cache(64)
def _strips(image: Surface) -> list[Surface]:
    rows = (Rect(0, y, image.width, STRIP) for y in range(0, image.height, STRIP))
    return [image.subsurface(row.clip(image.get_rect())) for row in rows]


def _ms(ticks: int) -> int:
    return ticks * 1000 // TICKS_PER_SECOND
