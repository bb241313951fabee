"""Bakes the music and sounds folders."""

from collections.abc import Sequence
from pathlib import Path

from assets.bake.sound.files import fingerprint, is_current, write
from assets.bake.sound.mix import mix_effect, mix_tune
from assets.bake.sound.score import read_pieces

KINDS = {"music": (mix_tune, "ogg"), "sounds": (mix_effect, "wav")}


def bake_sound(source: Path, out: Path, folders: Sequence[str]) -> list[str]:
    """Bring the baked files up to date, and return those that changed."""
    # Read everything first, so that a mistake leaves no half-finished bake.
    pieces = [(folder, p) for folder in folders for p in read_pieces(source / folder).values()]
    changed = []
    for folder, piece in pieces:
        mix, suffix = KINDS[folder]
        name, sound, mark = f"{folder}/{piece.name}.{suffix}", mix(piece), fingerprint(piece)
        if not is_current(out / name, sound, mark):
            write(out / name, sound, mark)
            changed.append(name)
    return changed
