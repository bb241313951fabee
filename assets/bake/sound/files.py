"""Writes Ogg and WAV files, and tells whether one is up to date."""

import hashlib
from pathlib import Path

import numpy as np
import soundfile

from assets.bake.sound.piece import Piece
from assets.bake.sound.synth import RATE, Samples

# The error allowed in any window, against the level of the whole. Vorbis is lossy.
TOLERANCE = {".ogg": 0.2, ".wav": 0.005}
WINDOW = 4096
COMPRESSION = 0.5


def fingerprint(piece: Piece) -> str:
    """Catches a change of source that is too slight to show through the encoder's own error."""
    source = piece.ms, piece.bars, piece.delay, piece.quiet, piece.parts
    return hashlib.sha256(repr(source).encode()).hexdigest()[:16]


def is_current(path: Path, sound: Samples, mark: str) -> bool:
    """Compare decoded sound, as the bytes differ between processors and encoders."""
    try:
        with soundfile.SoundFile(path) as file:
            if (file.comment, file.samplerate, file.frames) != (mark, RATE, len(sound)):
                return False
            found = file.read()
    except soundfile.LibsndfileError:
        return False
    if found.shape != sound.shape:
        return False
    errors = np.square(found - sound).ravel()
    worst = np.add.reduceat(errors, np.arange(0, len(errors), WINDOW)).max() / WINDOW
    return bool(worst <= TOLERANCE[path.suffix] ** 2 * np.square(sound).mean())


def write(path: Path, sound: Samples, mark: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    channels, level = (2, COMPRESSION) if path.suffix == ".ogg" else (1, None)
    with (
        path.open("wb") as stream,
        soundfile.SoundFile(stream, "w", RATE, channels, compression_level=level) as file,
    ):
        file.comment = mark
        # A second at a time: the Vorbis encoder puts each block on the stack.
        for start in range(0, len(sound), RATE):
            file.write(sound[start : start + RATE])
