"""Tunes and effects. Until `open` has found a sound device, all is silence."""

from contextlib import suppress
from pathlib import Path

import pygame
from pygame import mixer

from game.tiled import MapError, TileMap
from game.tiled.errors import within
from game.view.assets import Assets

FADE_IN_MS = 600
LOUDEST = 10


class Speaker:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self.muted = False
        self.volumes = {"music": LOUDEST, "effects": LOUDEST}
        self._effects: dict[str, mixer.Sound] | None = None
        self._asked: TileMap | str | None = None
        self._tune: Path | None = None

    def open(self) -> None:
        try:
            mixer.init()
        except pygame.error:
            return
        self._effects = {}
        for name, path in self._assets.files("sound").items():
            with suppress(pygame.error):  # `play` says which is missing
                self._effects[name] = mixer.Sound(path)
        self._apply_volumes()

    def toggle(self) -> None:
        self.muted = not self.muted
        self._apply_volumes()

    def set_volumes(self, music: int, effects: int) -> None:
        self.volumes = {"music": music, "effects": effects}
        self._apply_volumes()

    def _apply_volumes(self) -> None:
        if self._effects is not None:
            mixer.music.set_volume(0 if self.muted else self.volumes["music"] / LOUDEST)
            for effect in self._effects.values():
                effect.set_volume(self.volumes["effects"] / LOUDEST)

    def play(self, effect: str) -> None:
        if self._effects and effect and not self.muted:
            if effect not in self._effects:
                raise MapError(f"the sound {effect!r} is missing, or can't be read")
            self._effects[effect].play()

    def follow(self, source: TileMap | str) -> None:
        """Loop a map's tune, or one by its name. If it is playing, it plays on."""
        if self._effects is None or source == self._asked:
            return
        self._asked = source
        if isinstance(source, str):
            self._change_to(self._assets.find("tune", source))
        else:
            with within(f"{source.path.name}: music"):
                self._change_to(self._assets.tune_of(source))

    def _change_to(self, tune: Path | None) -> None:
        if tune != self._tune:
            self._tune = tune
            mixer.music.stop()
            if tune:
                _loop(tune)


def _loop(tune: Path) -> None:
    try:
        mixer.music.load(tune)
    except pygame.error as error:
        raise MapError(f"{tune.name}: {error}") from None
    mixer.music.play(-1, fade_ms=FADE_IN_MS)
