"""Tiled's files as plain map data."""

from pygame import Rect

from game.tiled.errors import MapError
from game.tiled.loader import load_map, load_tileset
from game.tiled.model import (
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Tile,
    TileLayer,
    TileMap,
    Tileset,
)
from game.tiled.world import Area, World

__all__ = [
    "Area",
    "ImageLayer",
    "Layer",
    "MapError",
    "MapObject",
    "ObjectLayer",
    "Rect",
    "Tile",
    "TileLayer",
    "TileMap",
    "Tileset",
    "World",
    "load_map",
    "load_tileset",
]
