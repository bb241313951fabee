"""Reads the text of a score. docs/sound.md describes the format."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from pathlib import Path

from assets.bake.errors import SourceError, located
from assets.bake.library import check_keys
from assets.bake.sound.piece import Piece
from assets.bake.sound.voices import Voice, read_voices

# A line's place, as file:number, and its text.
Line = tuple[str, str]


def read_pieces(folder: Path) -> dict[str, Piece]:
    voices = read_voices(folder / "voices.toml")
    pieces: dict[str, Piece] = {}
    for path in sorted(folder.glob("*.txt")):
        for (place, heading), *lines in _blocks(path):
            with located(place):
                piece = _heading(heading)
                if piece.name in pieces:
                    raise SourceError(f"{piece.name} is defined twice")
            for filled, system in groupby(lines, lambda line: bool(line[1])):
                if filled:
                    _add_system(piece, list(system), voices)
            if not any(piece.parts.values()):
                raise SourceError(f"{place}: {piece.name} has no notes")
            pieces[piece.name] = piece
    return pieces


def _blocks(path: Path) -> list[list[Line]]:
    with located(path):
        lines = path.read_text(encoding="utf-8").splitlines()
    blocks: list[list[Line]] = []
    for number, text in enumerate(map(str.strip, lines), 1):
        line = f"{path}:{number}", text
        if text.startswith("="):
            blocks.append([line])
        elif text.startswith("#"):
            continue
        elif blocks:
            blocks[-1].append(line)
        elif text:
            raise SourceError(f"{line[0]}: expected '= name ms=...' above this line")
    return blocks


def _heading(text: str) -> Piece:
    match = re.fullmatch(r"=\s*([a-z0-9-]+)((?:\s+\w+=[0-9]+)*)", text)
    if not match:
        raise SourceError("expected '= name', then settings with whole numbers, such as ms=2000")
    settings = {key: int(value) for key, value in re.findall(r"(\w+)=(\d+)", match[2])}
    check_keys(settings, "ms steps delay quiet")
    if not 10 <= settings["ms"] <= 10_000:
        raise SourceError("ms must be from 10 to 10000")
    steps, delay, quiet = (settings.get(key, 0) for key in ("steps", "delay", "quiet"))
    return Piece(match[1], settings["ms"], steps, delay, quiet)


def _add_system(piece: Piece, system: list[Line], voices: dict[str, Voice]) -> None:
    """Add lines that sound together."""
    rows: dict[str, tuple[str, list[str]]] = {}
    for place, text in system:
        name, *bars = map(str.strip, text.removesuffix("|").split("|"))
        if not bars or (name != "chords" and name not in voices):
            raise SourceError(f"{place}: expected 'chords' or a voice, then '|'; found {name!r}")
        if name in rows:
            raise SourceError(f"{place}: {name} plays twice at once; is a blank line missing?")
        rows[name] = place, bars
    length = max(len(bars) for _, bars in rows.values())
    for name, (place, bars) in rows.items():
        if length % len(bars):
            raise SourceError(f"{place}: {len(bars)} bars cannot repeat to fill {length}")
        for index in range(length):
            with located(f"{place}: bar {index % len(bars) + 1}"):
                for step in _steps(bars[index % len(bars)], piece.bars + index, piece.steps):
                    if name == "chords":
                        piece.add_chord(*step)
                    else:
                        piece.add_step(voices[name], *step)
    piece.bars += length


def _steps(bar: str, start: int, finest: int) -> Iterator[tuple[str, Fraction, Fraction]]:
    """Share a bar equally among its words."""
    words = bar.split()
    if not words:
        raise SourceError("it is empty; a rest is '.'")
    if finest % len(words):
        raise SourceError(f"{len(words)} words do not divide {finest} steps")
    for index, word in enumerate(words):
        yield word, start + Fraction(index, len(words)), start + Fraction(index + 1, len(words))
