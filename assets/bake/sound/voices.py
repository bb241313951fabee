"""Instruments, as voices.toml describes them."""

from dataclasses import dataclass, fields
from pathlib import Path

from assets.bake.errors import SourceError, located
from assets.bake.library import Table, check_keys, read_table
from assets.bake.sound.notes import read_pitch

WAVES = ("pulse", "triangle", "noise")
RANGES = {
    "volume": (0.001, 10),
    "duty": (0.05, 0.5),
    "bright": (100, 8000),
    "attack": (1, 5000),
    "decay": (1, 5000),
    "sustain": (0, 1),
    "release": (1, 5000),
    "vibrato": (0, 12),
    "wobble": (0, 100),
    "echo": (0, 0.9),
    "pan": (-1, 1),
}


@dataclass(frozen=True)
class Voice:
    """Times are in milliseconds. docs/sound.md explains each field."""

    name: str
    wave: str = "pulse"
    note: str = "C4"
    volume: float = 1
    duty: float = 0.5
    bright: float = 8000
    attack: float = 4
    decay: float = 200
    sustain: float = 0
    release: float = 20
    vibrato: float = 0
    wobble: float = 5.5
    echo: float = 0
    pan: float = 0


def read_voices(path: Path) -> dict[str, Voice]:
    voices = {}
    for name, table in read_table(path).items():
        with located(f"{path}: {name}"):
            voices[name] = _voice(name, table)
    return voices


def _voice(name: str, table: Table) -> Voice:
    if not isinstance(table, dict):
        raise SourceError("a voice is a table")
    check_keys(table, " ".join(field.name for field in fields(Voice)[1:]))
    voice = Voice(name, **table)
    if voice.wave not in WAVES:
        raise SourceError(f"wave must be one of: {', '.join(WAVES)}")
    for key, (low, high) in RANGES.items():
        value = getattr(voice, key)
        if not isinstance(value, int | float) or not low <= value <= high:
            raise SourceError(f"{key} must be a number from {low} to {high}")
    for end in voice.note.split(">", 1):
        read_pitch(end)
    return voice
