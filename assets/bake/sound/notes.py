"""Names of notes and chords. A pitch is a MIDI number: C4 is 60."""

import re

from assets.bake.errors import SourceError

# Pitch classes, where C is 0.
Chord = frozenset[int]
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
}


def read_pitch(word: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)([0-8])", word)
    if not match:
        raise SourceError(f"{word!r} is not a note, such as A4, F#5 or Bb2")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def read_chord(word: str) -> Chord:
    match = re.fullmatch(rf"([A-G])([#b]?)({'|'.join(QUALITIES)})", word)
    if not match:
        raise SourceError(f"{word!r} is not a chord, such as D, F#m or A7")
    root = LETTERS[match[1]] + ACCIDENTALS[match[2]]
    return frozenset((root + interval) % 12 for interval in QUALITIES[match[3]])


def chord_tone(chord: Chord, floor: int, number: int) -> int:
    """Count up from a fixed floor, not from the root, so that changes of chord move little."""
    return [pitch for pitch in range(floor, floor + 48) if pitch % 12 in chord][number - 1]
