"""The options, and their file. A bad entry costs only itself, and what is replaced is kept."""

import json
from copy import deepcopy
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.app import user_files
from game.app.bindings import ACTIONS, KEY_NAMES, Bindings, is_name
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
        for name in self._unknown if self.settings.version <= VERSION else ():
            hint = guess(name.lower(), Settings.__struct_fields__)
            self.faults.append(f"{self.path}: {name}: there is no such option{hint}")
        self._give_back_vital_keys()
        self._saved = deepcopy(self.settings)

    def save(self) -> None:
        """What has changed, over the file as it is now: it may have been edited. Raises OSError."""
        now, saved = deepcopy(self.settings), asdict(self._saved)
        if changes := {name: value for name, value in asdict(now).items() if value != saved[name]}:
            SettingsFile(self.path)._write(changes)
            self._saved = now

    def _write(self, changes: dict[str, Any]) -> None:
        document = self._unknown if self.settings.version > VERSION else {}
        text = json.dumps(document | asdict(self.settings) | changes, indent=2)
        if self.faults and self.path.is_file():
            self.path.replace(self.path.with_name("options.damaged.json"))
        user_files.replace(self.path, f"{text}\n".encode())

    def _give_back_vital_keys(self) -> None:
        keys = self.settings.keys
        while stranded := Bindings(keys).stranded():
            own = set(Bindings({}).keys(stranded))
            culprit = stranded if stranded in keys else next(a for a in keys if own & {*keys[a]})
            del keys[culprit]
            self.faults.append(f"{self.path}: keys: {culprit}: it leaves {stranded!r} with no key")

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
        elif name == "keys" and isinstance(value, dict):
            for action, keys in value.items():
                with collecting(self.faults, f"{self.path}: keys: {action}"):
                    self.settings.keys[action] = _keys(action, keys)
        else:
            value = msgspec.convert(value, Settings.__annotations__[name], strict=False)
            if name == "text_speed" and value not in TEXT_SPEEDS:
                raise MapError(f"{value!r} is not one of {', '.join(TEXT_SPEEDS)}")
            setattr(self.settings, name, value)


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
        raise MapError(f"there is no key {wrong[0]!r}{guess(wrong[0], KEY_NAMES.values())}")
    return names
