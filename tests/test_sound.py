"""The committed music and effects match their sources, and measure as docs/sound.md says."""

import shutil
import subprocess
import sys
from fractions import Fraction
from functools import cache
from pathlib import Path

import numpy as np
import pygame
import pytest
import soundfile

from assets.bake.__main__ import bake_folders
from assets.bake.errors import SourceError
from assets.bake.sound.files import fingerprint, is_current
from assets.bake.sound.mix import mix_effect, mix_tune
from assets.bake.sound.score import read_pieces

ASSETS = Path(__file__).resolve().parents[1] / "assets"
RATE = 44_100
TUNES = ["title", "village", "wilds", "dungeon", "boss"]
EFFECTS = [
    *("step", "door", "mode", "menu-move", "menu-choose", "menu-back", "text", "sword", "hit"),
    *("hurt", "enemy-down", "wind-up", "shot", "boss-roar", "coin", "heart", "item", "shard"),
    *("chest", "locked", "unlock", "push", "switch", "cut", "pot", "buy", "level-up", "save"),
    *("secret", "death"),
]
FILES = {name: ASSETS / f"music/{name}.ogg" for name in TUNES}
FILES |= {name: ASSETS / f"sounds/{name}.wav" for name in EFFECTS}
PEAKS = dict.fromkeys(TUNES, -11) | dict.fromkeys(EFFECTS, -3)
PEAKS |= {"dungeon": -12, "step": -15, "text": -15, "menu-move": -11}
PEAKS |= {"menu-choose": -7, "menu-back": -7, "wind-up": -7}
LEADS = {"horn", "flute", "bell", "reed"}
D_MAJOR = {2, 4, 6, 7, 9, 11, 1}


@pytest.fixture(scope="module")
def pieces():
    yield read_pieces(ASSETS / "source/music") | read_pieces(ASSETS / "source/sounds")
    decoded.cache_clear()


@pytest.fixture
def source(tmp_path):
    """A source tree with one short tune and one effect."""
    folder = tmp_path / "source"
    for kind in ("music", "sounds"):
        (folder / kind).mkdir(parents=True)
        (folder / kind / "voices.toml").write_text(
            'lead = { sustain = 1, echo = 0.5 }\nlow = { wave = "triangle", sustain = 1 }\n'
        )
        (folder / kind / "toy.txt").write_text("= toy ms=1000 steps=4\nlead | A4 C5 E5 A5 |\n")
    shutil.copy(ASSETS / "source/palette.txt", folder)
    return folder


@cache
def decoded(name):
    sound, rate = soundfile.read(FILES[name], dtype="float32", always_2d=True)
    assert rate == RATE
    return sound


def db(level):
    return 20 * np.log10(level)


def rms(sound):
    return np.sqrt(np.mean(np.square(sound)))


def loudest(sound):
    """The level of the loudest 50 ms, in dB."""
    return db(max(rms(sound[at : at + 2205]) for at in range(0, len(sound), 1102)))


def strongest_hertz(sound, low=20, high=20_000):
    power = abs(np.fft.rfft(sound * np.hanning(len(sound)), 1 << 17))
    hertz = np.fft.rfftfreq(1 << 17, 1 / RATE)
    return hertz[np.argmax(power * (hertz > low) * (hertz < high))]


def melody(piece):
    notes = [note for voice, part in piece.parts.items() if voice.name in LEADS for note in part]
    return sorted(notes, key=lambda note: note.start)


def toy(source, text):
    (source / "music/toy.txt").write_text(text)
    return read_pieces(source / "music")["toy"]


def test_every_file_has_a_source_and_the_music_fits_in_4_mb(pieces):
    assert set(pieces) == set(FILES)
    assert {*ASSETS.glob("music/*"), *ASSETS.glob("sounds/*")} == set(FILES.values())
    assert sum(FILES[name].stat().st_size for name in TUNES) <= 4_000_000


@pytest.mark.parametrize("name", FILES)
def test_committed_files_sound_like_a_fresh_bake(pieces, name):
    fresh = (mix_tune if name in TUNES else mix_effect)(pieces[name])
    assert is_current(FILES[name], fresh, fingerprint(pieces[name])), "run: python -m assets.bake"


@pytest.mark.parametrize("name", FILES)
def test_peak_level_without_clipping_or_offset(name):
    sound = decoded(name)
    peak = abs(sound).max()
    assert db(peak) == pytest.approx(PEAKS[name], abs=0.6 if name in TUNES else 0.05)
    # A clipped wave rests at its peak.
    assert np.count_nonzero(abs(sound) > 0.9999 * peak) <= 4
    assert abs(sound.mean(axis=0, dtype=float)).max() < 1e-4


def test_music_is_8_db_under_the_effects():
    full = [decoded(name) for name in EFFECTS if PEAKS[name] == -3]
    effects = np.median([loudest(sound) for sound in full])
    for name in TUNES:
        assert loudest(decoded(name)) <= effects - 8, name


@pytest.mark.parametrize("name", EFFECTS)
def test_effects_are_short_in_key_and_do_not_click(pieces, name):
    sound = decoded(name)
    assert 0.02 < len(sound) / RATE < 0.3
    assert abs(sound[[0, -1]]).max() < 1e-3
    pitched = [part for voice, part in pieces[name].parts.items() if voice.wave != "noise"]
    assert {p % 12 for part in pitched for n in part for p in (n.pitch, n.target)} <= D_MAJOR


@pytest.mark.parametrize("name", TUNES)
def test_loops_close_without_a_click_or_a_gap(pieces, name):
    sound = decoded(name)
    assert len(sound) == round(pieces[name].bars * pieces[name].ms * RATE / 1000)
    around = np.concatenate([sound[-220:], sound[:220]])
    assert abs(sound[0] - sound[-1]).max() < 0.01
    assert abs(sound[0] - sound[-1]).max() < abs(np.diff(around, axis=0)).max()
    assert db(rms(sound[-220:])) > -60


@pytest.mark.parametrize("name", TUNES)
def test_the_melody_is_heard_in_tune(pieces, name):
    piece, sound = pieces[name], decoded(name)
    long = [note for note in melody(piece) if (note.end - note.start) * piece.ms >= 350]
    assert len(long) > 20
    for note in long:
        start = round(note.start * piece.ms * RATE / 1000)
        wanted = 440 * 2 ** ((note.pitch - 69) / 12)
        # Listen two semitones to either side, for a quarter of a second.
        heard = strongest_hertz(sound[start:][:11_025].sum(axis=1), wanted / 1.13, wanted * 1.13)
        assert abs(1200 * np.log2(heard / wanted)) < 12, f"bar {int(note.start) + 1}"


@pytest.mark.parametrize("name", TUNES)
def test_tunes_return_to_the_motif_and_land_on_their_chords(pieces, name):
    piece = pieces[name]
    notes = melody(piece)
    leaps = np.diff([note.pitch for note in notes]).tolist()
    assert 16 <= piece.bars <= 32
    assert sum(leaps[at : at + 3] == [5, 2, 5] for at in range(len(leaps))) >= 2
    strong = (0, Fraction(1, 2)) if piece.steps == 16 else (0,)
    for note in notes:
        if note.start % 1 in strong:
            assert note.pitch % 12 in piece.chord_at(note.start), f"bar {int(note.start) + 1}"


def test_the_mixer_loads_every_file(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init(RATE)
    try:
        for name, path in FILES.items():
            length = pygame.mixer.Sound(path).get_length()
            assert length == pytest.approx(len(decoded(name)) / RATE, abs=0.001), name
        for name in TUNES:
            pygame.mixer.music.load(FILES[name])
    finally:
        pygame.mixer.quit()


@pytest.mark.parametrize(
    ("line", "hertz"),
    [
        ("lead | A4 |", 440),
        ("lead | F#6 |", 1479.98),
        ("low | Bb2 |", 116.54),
        ("chords | A7 |\nlow | 3 |", 392),
    ],
)
def test_notes_have_concert_pitch(source, line, hertz):
    sound = mix_effect(toy(source, f"= toy ms=500\n{line}"))
    assert strongest_hertz(sound) == pytest.approx(hertz, abs=0.3)


def test_high_notes_neither_fold_back_nor_hiss(source):
    sound = mix_effect(toy(source, "= toy ms=500\nlead | A7 |"))
    power = abs(np.fft.rfft(sound * np.hanning(len(sound))))
    # A square wave at 3520 Hz has nothing else below its third harmonic, which the filter takes.
    stray = abs(np.fft.rfftfreq(len(sound), 1 / RATE) - 3520) > 100
    assert db(power[stray].max() / power.max()) < -55


def test_holds_rests_and_short_lines(source):
    piece = toy(source, "= toy ms=100\nlead | A4 . | . C5 |\nlow | A2 |\n\nlead | - . E5>A5 . |")
    lead, low = ([(n.start, n.end, n.pitch, n.target) for n in p] for p in piece.parts.values())
    assert lead == [(0, 0.5, 69, 69), (1.5, 2.25, 72, 72), (2.5, 2.75, 76, 81)]
    assert low == [(0, 1, 45, 45), (1, 2, 45, 45)]


def test_echoes_wrap_into_the_start_of_the_loop(source):
    early, late = (
        mix_tune(toy(source, f"= toy ms=1000 delay=200\nlead | {bar} |"))
        for bar in ("A4 . . .", ". . . A4")
    )
    assert np.allclose(late, np.roll(early, RATE * 3 // 4, axis=0))
    assert rms(late[: RATE // 4]) > 0.01


def test_only_what_changed_is_written(source):
    out, both = source.parent, ["music/toy.ogg", "sounds/toy.wav"]
    assert bake_folders(source, out, []) == both
    before = [(out / name).stat().st_mtime_ns for name in both]
    assert bake_folders(source, out, []) == []
    assert [(out / name).stat().st_mtime_ns for name in both] == before
    # Far too slight to measure through Vorbis.
    (source / "music/voices.toml").write_text("lead = { sustain = 0.99, echo = 0.5 }")
    assert bake_folders(source, out, ["sounds"]) == []
    assert bake_folders(source, out, []) == both[:1]
    (out / both[1]).write_text("damaged")
    assert bake_folders(source, out, []) == both[1:]


@pytest.mark.parametrize(("name", "mix"), [("village", mix_tune), ("coin", mix_effect)])
def test_rounding_is_tolerated_but_a_dropout_is_not(pieces, name, mix):
    sound, mark = mix(pieces[name]), fingerprint(pieces[name])
    sound += np.random.default_rng(0).normal(0, 1e-5, sound.shape)
    assert is_current(FILES[name], sound, mark)
    sound[2000:3000] = 0
    assert not is_current(FILES[name], sound, mark)


def test_pictures_bake_without_soundfile(tmp_path):
    script = (
        "import runpy, sys; sys.modules['soundfile'] = None;"
        "runpy.run_module('assets.bake', run_name='__main__')"
    )
    command = [sys.executable, "-c", script, "font", "--out", tmp_path]
    subprocess.run(command, cwd=ASSETS.parent, check=True)
    assert [path.name for path in tmp_path.iterdir()] == ["fonts"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lead | A4 |", ":1: expected '= name"),
        ("= it ms=fast", ":1: expected '= name', then settings"),
        ("= it", ":1: 'ms' is missing"),
        ("= it ms=0", ":1: ms must be from"),
        ("= it ms=90 tempo=3", ":1: unknown key 'tempo'"),
        ("= it ms=90\nlead | . |", ":1: it has no notes"),
        ("= it ms=90\nlead | A4 |\n= it ms=90", ":3: it is defined twice"),
        ("= it ms=90\n# A comment.\nlead | A4 | H4 |", ":3: bar 2: 'H4' is not a note"),
        ("= it ms=90\nlead | A4 | |", ":2: bar 2: it is empty"),
        ("= it ms=90\nlead | A4 . - |", ":2: bar 1: '-' has no note to hold"),
        ("= it ms=90 steps=8\nlead | A4 . . |", ":2: bar 1: 3 words do not divide 8"),
        ("= it ms=90\nlead | 1 |", ":2: bar 1: a number needs a chords line"),
        ("= it ms=90\nchords | Dx |", ":2: bar 1: 'Dx' is not a chord"),
        ("= it ms=90\nleed | A4 |", ":2: expected 'chords' or a voice.*'leed'"),
        ("= it ms=90\nlead | A4 |\nlead | A4 |", ":3: lead plays twice at once"),
        ("= it ms=90\nlead | x | x | x |\nlow | x | x |", ":3: 2 bars cannot repeat to fill 3"),
    ],
)
def test_mistakes_in_a_score_are_placed(source, text, message):
    (source / "sounds/toy.txt").write_text(text)
    with pytest.raises(SourceError, match=f"toy.txt{message}"):
        bake_folders(source, source.parent, [])
    assert not (source.parent / "music").exists()


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("{ dutty = 0.5 }", "lead: unknown key 'dutty'"),
        ('{ wave = "saw" }', "lead: wave must be one of"),
        ("{ attack = 0 }", "lead: attack must be a number from 1"),
        ('{ volume = "loud" }', "lead: volume must be a number"),
        ('{ note = "A4>Q" }', "lead: 'Q' is not a note"),
        ("3", "lead: a voice is a table"),
        ("?", ".*line 1"),
    ],
)
def test_mistakes_in_a_voice_are_placed(source, value, message):
    (source / "music/voices.toml").write_text(f"lead = {value}\n")
    with pytest.raises(SourceError, match=f"voices.toml: {message}"):
        bake_folders(source, source.parent, ["music"])
