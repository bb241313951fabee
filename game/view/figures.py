"""Characters' pictures. A sheet is a Tiled tileset whose tiles are named by class: `walk-left`."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.rules import TICKS_PER_SECOND, Game
from game.rules.actors import Actor
from game.scroll import Sprite
from game.tiled import Tile, Tileset
from game.tiled.cells import FLIP_ACROSS, FLIP_DOWN
from game.view.assets import Assets, poses

STRIP = 2  # a flat thing is cut into strips, so that sorting by bottom edge puts it underfoot
BLINK_TICKS = 4
LARGEST_FIGURE = (64, 64)


def sprites_of(game: Game, view: Rect, assets: Assets, blink: bool = True) -> list[Sprite]:
    """The hero and every actor that can show in `view`."""
    sprites = []
    for actor in game.cast.near:
        width, height = actor.tile.image.size if actor.tile else LARGEST_FIGURE
        if view.colliderect(actor.box.inflate(2 * width, 2 * height)):
            sprites += _actor(actor, game.ticks, assets)
    shown = [sprite for sprite in sprites if view.colliderect(sprite[1], sprite[0].size)]
    return shown + hero_sprites(game, assets, blink)


def hero_sprites(game: Game, assets: Assets, blink: bool = True) -> list[Sprite]:
    hero, fight = game.hero, game.fight

    def posed(sheet: str, pose: str, ticks: int) -> list[Sprite]:
        return _standing(_pose_of(assets.sheet(sheet), pose, hero.facing), ticks, hero.box)

    if fight.stagger or not game.progress.health:
        return posed("hero", "hurt", 0)
    if fight.swing is not None:
        body = posed("hero", "sword", fight.swing)
        return body + [
            (blade, blade.get_rect(center=image.get_rect(topleft=corner).center).topleft)
            for image, corner in body
            for blade, _ in posed("sword", "sword", fight.swing)
        ]
    if blink and fight.safe // BLINK_TICKS % 2:
        return []
    return posed("hero", "walk" if hero.stride else "idle", hero.stride)


def _standing(tile: Tile | None, ticks: int, feet: Rect) -> list[Sprite]:
    if not tile:
        return []
    image = tile.image_at(_ms(ticks))
    return [(image, image.get_rect(midbottom=feet.midbottom).topleft)]


def _actor(actor: Actor, ticks: int, assets: Assets) -> list[Sprite]:
    if actor.sheet:
        sheet = assets.sheet(actor.sheet) if isinstance(actor.sheet, str) else actor.sheet
        tile = _pose_of(sheet, actor.pose, actor.facing) or actor.tile
        return _standing(tile, ticks - actor.since, actor.box)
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
