"""Tiled's files as plain map data."""

from pygame import Rect

from game.tiled.errors import MapError
from game.tiled.loader import Loader, load_map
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
    "Loader",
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
]
