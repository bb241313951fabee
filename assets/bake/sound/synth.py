"""Turns one note into samples."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from assets.bake.sound.voices import Voice

Samples = NDArray[np.float64]
RATE = 44_100
CUTOFF = 8000
TABLE = 2048
# Values of noise in each cycle of its pitch: the width of the band.
GRAIN = 1.3


def frames(ms: float) -> int:
    return round(ms * RATE / 1000)


def play(voice: Voice, pitch: int, target: int, held: int) -> Samples:
    """Sound a note for `held` frames, and then its release."""
    frame = np.arange(held + frames(voice.release))
    seconds = frame / RATE
    # Vibrato grows over a note, as a singer's does, so short notes stay true.
    bend = voice.vibrato * np.minimum(1, seconds / 0.4) * np.sin(2 * np.pi * voice.wobble * seconds)
    hertz = 440 * np.exp2((pitch + (target - pitch) * np.minimum(1, frame / held) + bend - 69) / 12)
    cycles = np.cumsum(hertz) / RATE
    wave = _noise(cycles) if voice.wave == "noise" else _tone(voice, cycles, hertz.max())
    return _low_pass(wave) * _envelope(voice, len(frame)) * voice.volume


def _tone(voice: Voice, cycles: Samples, highest: float) -> Samples:
    """Add up only the harmonics that fit under half the rate: the others would fold back."""
    n = np.arange(1, min(TABLE // 8, int(RATE / 2 / highest)) + 1)
    strengths = np.sin(np.pi * n * voice.duty) / n if voice.wave == "pulse" else n % 2 / n**2
    # A two-pole filter. Its phase also rounds off the pulse's edges.
    harmonics = strengths / (1 + 1j * n * highest / voice.bright) ** 2
    table = np.fft.irfft(np.append(0, harmonics), TABLE)
    table = np.append(table, table[0]) / table.std()
    tone: Samples = np.interp(cycles % 1 * TABLE, np.arange(TABLE + 1), table)
    return tone


def _noise(cycles: Samples) -> Samples:
    """A band of noise around the pitch. A hash, unlike numpy's dice, is the same in any version."""
    count = int(cycles[-1] * GRAIN) + 2
    values = np.frombuffer(hashlib.shake_128(b"surf").digest(count), np.int8) / 48
    band: Samples = np.interp(cycles * GRAIN, np.arange(count), values) * np.sin(2 * np.pi * cycles)
    return band


def _low_pass(wave: Samples) -> Samples:
    taps = np.sinc(2 * CUTOFF / RATE * np.arange(-15, 16)) * np.hamming(31)
    return np.convolve(wave, taps / taps.sum(), "same")


def _envelope(voice: Voice, length: int) -> Samples:
    frame = np.arange(length)
    attack = np.minimum(1, frame / frames(voice.attack))
    decay = voice.sustain + (1 - voice.sustain) * np.exp(-frame / frames(voice.decay))
    release = np.minimum(1, frame[::-1] / frames(voice.release)) ** 2
    envelope: Samples = attack * decay * release
    return envelope
