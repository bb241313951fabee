"""The options, and their file. A bad entry costs only itself, and what is replaced is kept."""

import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.app import user_files
from game.app.bindings import ACTIONS, is_name
from game.tiled import MapError
from game.tiled.errors import collecting, guess
from game.view.sound import LOUDEST

VERSION = 1
LARGEST_SCALE = 16
LARGEST_BYTES = 1 << 20
TEXT_SPEEDS = {"slow": 0.4, "normal": 1, "fast": 2.5, "at once": float("inf")}  # letters a tick

Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]


class Settings(Struct):
    version: Annotated[int, Meta(ge=1)] = VERSION
    music: Volume = LOUDEST
    effects: Volume = LOUDEST
    fullscreen: bool = False
    scale: Annotated[int, Meta(ge=0, le=LARGEST_SCALE)] = 0  # of the window; 0 suits the desktop
    gpu: bool = True
    text_speed: str = "normal"
    shake: bool = True
    flashes: bool = True
    keys: dict[str, list[str]] = {}  # only the actions that were changed


class SettingsFile:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_files.folder("options") / "options.json"
        self.settings = Settings()
        self.faults: list[str] = []
        self._unknown: dict[str, Any] = {}  # a newer version's, and so written back
        document: dict[str, Any] = {}
        if self.path.exists():
            with collecting(self.faults, self.path):
                document = self._read()
        for name, value in document.items():
            with collecting(self.faults, f"{self.path}: {name}"):
                self._take(name, value)
        self._written = self._text()

    def save(self) -> None:
        """If anything has changed. Raises OSError."""
        if (text := self._text()) == self._written:
            return
        if self.faults and self.path.is_file():
            self.path.replace(self.path.with_name("options.damaged.json"))
        self.faults, self._written = [], text
        user_files.replace(self.path, text)

    def _read(self) -> dict[str, Any]:
        if self.path.stat().st_size > LARGEST_BYTES:
            raise MapError("the file is too large to be options")
        if not isinstance(document := json.loads(self.path.read_bytes()), dict):
            raise MapError("this is not a JSON object")
        return document

    def _take(self, written: str, given: object) -> None:
        name, value = written.strip().lower(), _tidied(given)
        if name not in Settings.__struct_fields__:
            self._unknown[written] = given
            if hint := guess(name, Settings.__struct_fields__):
                raise MapError(f"there is no such option{hint}")
        elif name == "keys" and isinstance(value, dict):
            for action, keys in value.items():
                with collecting(self.faults, f"{self.path}: keys: {action}"):
                    self.settings.keys[action] = _keys(action, keys)
        else:
            value = getattr(msgspec.convert({name: value}, Settings, strict=False), name)
            if name == "text_speed" and value not in TEXT_SPEEDS:
                raise MapError(f"{value!r} is not one of {', '.join(TEXT_SPEEDS)}")
            setattr(self.settings, name, value)

    def _text(self) -> bytes:
        document = self._unknown | msgspec.to_builtins(self.settings)
        return json.dumps(document, indent=2).encode() + b"\n"


def _tidied(value: Any) -> Any:
    if isinstance(value, dict):
        return {_tidied(key): _tidied(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    return value.strip().lower() if isinstance(value, str) else value


def _keys(action: str, keys: object) -> list[str]:
    if action not in ACTIONS:
        raise MapError(f"there is no such action{guess(action, ACTIONS)}")
    names = msgspec.convert([keys] if isinstance(keys, str) else keys, list[str])
    if wrong := [name for name in names if not is_name(name)]:
        raise MapError(f"there is no key {wrong[0]!r}")
    return names
