"""Mixes the notes of a piece, and sets its level."""

import math
from functools import cache

import numpy as np

from assets.bake.sound.piece import Piece
from assets.bake.sound.synth import Samples, frames, play

EFFECT_PEAK_DB = -3
MUSIC_PEAK_DB = EFFECT_PEAK_DB - 8
ECHOES = 3


def mix_tune(piece: Piece) -> Samples:
    """Return a stereo loop. What rings on past its end is heard at its start."""
    sound, length = _mix(piece), frames(piece.bars * piece.ms)
    loop = np.zeros((2, length))
    for start in range(0, sound.shape[1], length):
        lap = sound[:, start : start + length]
        loop[:, : lap.shape[1]] += lap
    loop -= loop.mean(axis=1, keepdims=True)
    return _level(loop, MUSIC_PEAK_DB - piece.quiet).T


def mix_effect(piece: Piece) -> Samples:
    sound = _mix(piece).mean(axis=0)
    # Take out the offset through a window, so that both ends stay at zero.
    window = np.hanning(len(sound))
    sound -= window * sound.sum() / window.sum()
    return _level(sound, EFFECT_PEAK_DB - piece.quiet)


def _mix(piece: Piece) -> Samples:
    """Return a row for each side, long enough for the last echo."""
    played = cache(play)
    strokes: list[tuple[int, Samples, float, float]] = []
    for voice, notes in piece.parts.items():
        for note in notes:
            held = max(1, frames(float((note.end - note.start) * piece.ms)))
            wave = played(voice, note.pitch, note.target, held)
            for echo in range(1 + (ECHOES if voice.echo and piece.delay else 0)):
                start = frames(float(note.start * piece.ms) + echo * piece.delay)
                # Echoes bounce from side to side, which keeps them clear of the note itself.
                pan = 0.6 * (-1) ** echo if echo else voice.pan
                strokes.append((start, wave, voice.echo**echo, (pan + 1) * math.pi / 4))
    sound = np.zeros((2, max(start + len(wave) for start, wave, _, _ in strokes)))
    for start, wave, gain, angle in strokes:
        sound[0, start : start + len(wave)] += wave * (gain * math.cos(angle))
        sound[1, start : start + len(wave)] += wave * (gain * math.sin(angle))
    return sound


def _level(sound: Samples, peak_db: int) -> Samples:
    sound *= 10 ** (peak_db / 20) / max(sound.max(), -sound.min())
    return sound
