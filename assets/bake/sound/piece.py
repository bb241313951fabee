"""A tune or an effect, as a list of timed notes."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from assets.bake.errors import SourceError
from assets.bake.sound.notes import Chord, chord_tone, read_chord, read_pitch
from assets.bake.sound.voices import Voice


@dataclass(frozen=True)
class Note:
    """Times are in bars. The pitch slides to `target`."""

    start: Fraction
    end: Fraction
    pitch: int
    target: int


@dataclass
class Piece:
    name: str
    ms: int
    steps: int = 0
    delay: int = 0
    quiet: int = 0
    bars: int = 0
    chords: list[tuple[Fraction, Fraction, Chord]] = field(default_factory=list)
    parts: dict[Voice, list[Note]] = field(default_factory=dict)

    def chord_at(self, time: Fraction) -> Chord:
        for start, end, chord in reversed(self.chords):
            if start <= time < end:
                return chord
        raise SourceError("a number needs a chords line above it")

    def add_chord(self, word: str, start: Fraction, end: Fraction) -> None:
        self.chords.append((start, end, read_chord(word)))

    def add_step(self, voice: Voice, word: str, start: Fraction, end: Fraction) -> None:
        notes = self.parts.setdefault(voice, [])
        if word == "-":
            if not notes or notes[-1].end != start:
                raise SourceError("'-' has no note to hold")
            notes[-1] = replace(notes[-1], end=end)
        elif word in set("123456789"):
            pitch = chord_tone(self.chord_at(start), read_pitch(voice.note), int(word))
            notes.append(Note(start, end, pitch, pitch))
        elif word != ".":
            ends = (voice.note if word == "x" else word).split(">", 1)
            notes.append(Note(start, end, read_pitch(ends[0]), read_pitch(ends[-1])))
