"""The debug overlay: walls, objects with their ids, and the hero's cell."""

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.rules import Game
from game.rules.actors import Placed
from game.rules.forms import CLASSES, class_name
from game.rules.places import bounds_of, cell_at, map_under, with_area
from game.scroll.pixels import pixels_of
from game.tiled import MapObject
from game.tiled.cells import scaled
from game.tiled.pictures import clear_surface
from game.view import font, panels, widgets

WALL = 0x70FF2040  # ARGB


class Inspector:
    def __init__(self) -> None:
        self._near: object = None  # the maps that `_objects` are from
        self._objects: list[MapObject] = []
        self._boxes: list[Rect] = []

    def draw(self, window: Surface, picture: Rect, game: Game, view: Rect) -> None:
        """Over `picture`, which is where `view` is shown."""
        zoom, scale = picture.width / view.width, panels.text_scale(window)

        def outline(box: Rect, colour: Color, text: str = "") -> None:
            box = with_area(box).move(-view.x, -view.y)
            spot = Rect([zoom * part for part in box]).move(picture.topleft)
            pygame.draw.rect(window, colour, spot, scale)
            if text:
                name = widgets.outlined(text, (colour.r, colour.g, colour.b), scale)
                window.blit(name, name.get_rect(midbottom=spot.midtop).clamp(picture))

        window.set_clip(picture)
        window.blit(pygame.transform.scale(_walls(game, view), picture.size), picture)
        for item, box in self._in_view(game, view).items():
            known = CLASSES.get(class_name(item))
            outline(box, Color(known.colour if known else font.DIM), f"{item.type} {item.id}")
        tilemap = map_under(game.area, game.hero.box)
        (column, row), (x, y) = cell_at(tilemap, game.hero.position), game.hero.position
        cell = scaled(Rect(column, row, 1, 1), tilemap.tile_size).move(tilemap.origin)
        outline(cell, Color(font.GOLD))
        outline(game.hero.box, Color(font.PAPER))
        left, top = tilemap.origin
        where = f"{tilemap.path.name}   cell {column},{row}   pixel {x - left},{y - top}"
        panels.label(window, where, font.GOLD, bottomleft=picture.bottomleft)
        window.set_clip(None)

    def _in_view(self, game: Game, view: Rect) -> dict[MapObject, Rect]:
        """All objects but plain tiles. An actor is shown where it is now."""
        if self._near != (near := game.area.maps_near(view)):
            placed = [pair for tilemap in near for pair in tilemap.objects()]
            placed = [(layer, item) for layer, item in placed if item.type or not item.tile]
            self._near, self._objects = near, [item for _, item in placed]
            self._boxes = [with_area(bounds_of(*pair)) for pair in placed]
        found = {self._objects[n]: self._boxes[n] for n in view.collidelistall(self._boxes)}
        found |= {one.source.item: one.box for one in game.cast.near if isinstance(one, Placed)}
        return {item: box for item, box in found.items() if view.colliderect(box)}


def _walls(game: Game, view: Rect) -> Surface:
    film = clear_surface(view.size)
    pixels_of(film)[:] = game.walls.mask(view) * np.uint32(WALL)
    for box in game.walls.things:
        film.fill(film.unmap_rgb(WALL), box.move(-view.x, -view.y).clip(film.get_rect()))
    return film
