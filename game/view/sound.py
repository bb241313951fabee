"""Tunes and effects. Until `open` has found a sound device, all is silence."""

from pathlib import Path

import pygame
from pygame import mixer

from game.tiled import MapError, TileMap, files
from game.tiled.errors import within
from game.tiled.properties import value_of
from game.view.data import ASSETS

FADE_IN_MS = 600


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self._effects: dict[str, mixer.Sound] | None = None
        self._map: TileMap | None = None
        self._tune: Path | None = None

    def open(self) -> None:
        try:
            mixer.init()
        except pygame.error:
            return
        self._effects = {path.stem: mixer.Sound(path) for path in ASSETS.glob("sounds/*.wav")}

    def toggle(self) -> None:
        self.muted = not self.muted
        if self._effects is not None:
            mixer.music.set_volume(not self.muted)

    def play(self, effect: str) -> None:
        if self._effects and not self.muted:
            self._effects[effect].play()

    def follow(self, tilemap: TileMap) -> None:
        """Loop the map's tune. If the last map had the same one, it plays on."""
        if self._effects is None or tilemap is self._map:
            return
        self._map = tilemap
        with within(f"{tilemap.path.name}: music"):
            if self._tune == (tune := _tune_of(tilemap)):
                return
            self._tune = tune
            mixer.music.stop()
            if tune:
                _loop(tune)


def _tune_of(tilemap: TileMap) -> Path | None:
    """A shipped tune by its name, else a file."""
    if not (value := value_of(tilemap.properties, "music")):
        return None
    shipped = {path.stem: path for path in ASSETS.glob("music/*.ogg")}
    return shipped.get(str(value).strip().lower()) or files.named(value, tilemap.path.parent)


def _loop(tune: Path) -> None:
    if not tune.is_file():
        raise MapError(f"there is no tune or file {tune.name!r}")
    try:
        mixer.music.load(tune)
    except pygame.error as error:
        raise MapError(f"{tune.name}: {error}") from None
    mixer.music.play(-1, fade_ms=FADE_IN_MS)
