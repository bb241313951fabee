"""The benchmark is fair and its reports are whole. Nothing here depends on how fast anything is."""

import json

import numpy as np
import pygame
import pytest
from pygame import Rect

import game
from game.app.cli import main
from game.lab.bench import frames, peers, play, scale, stages
from game.lab.bench.report import open_hidden_display
from game.lab.bench.script import MOTIONS, script


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(frames, "FRAMES", {(64, 48): 24})
    monkeypatch.setattr(frames, "SIDE", 16)
    for name, value in {"HUGE": 64, "SMALL": 32, "TOURED_CELLS": 32, "RUNS": 1}.items():
        monkeypatch.setattr(scale, name, value)
    monkeypatch.setattr(scale, "WORLD_MAP", 4)


def test_every_contender_is_timed_in_every_scene(capsys, tmp_path):
    assert main(["bench", "--json", "--plot", str(tmp_path / "plot.png")]) == 0
    scenes = json.loads(capsys.readouterr().out)["scenes"]
    assert {scene["map"] for scene in scenes} == {"animated", "still"}
    assert {scene["motion"] for scene in scenes} == set(MOTIONS)
    assert {scene["sprites"] for scene in scenes} == {0, 20, 200}
    for scene in scenes:
        assert list(scene["microseconds"]) == ["floor", *game.MODES, "plain", "pyscroll"]
    colours = np.unique(pygame.surfarray.array2d(pygame.image.load(tmp_path / "plot.png")))
    assert len(colours) > len(game.MODES) + 2  # and the peers', and the background


def test_it_runs_on_a_users_map_without_pyscroll(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(peers, "HAVE_PYSCROLL", False)
    stages.write_tileset(tmp_path)
    assert main(["bench", str(stages.write_map(tmp_path / "mine.tmx", stages.town(8)))]) == 0
    table = capsys.readouterr().out
    assert "mine, 64x48" in table
    assert "pyscroll is not installed" in table


def test_the_scale_report(capsys):
    assert main(["bench", "--scale"]) == 0
    table = capsys.readouterr().out
    for what in ("Load to first frame", "A frame on that map", "Peak memory", "1,000 maps"):
        assert what in table


def test_the_play_report(capsys, monkeypatch):
    monkeypatch.setattr(play, "TICKS", 12)
    monkeypatch.setattr(play, "CROWD", 100)
    assert main(["bench", "--play"]) == 0
    table = capsys.readouterr().out
    for what in ("A whole frame on", "A tick among 100", "The slowest return"):
        assert what in table


# Not both at once: pyscroll draws a tile that scrolls in at its first animation frame.
@pytest.mark.parametrize(
    ("layers", "motion"), [(stages.sea(32), "stand"), (stages.town(32, 0), "run")]
)
def test_pyscroll_is_asked_for_the_same_pictures(tmp_path, layers, motion):
    open_hidden_display()
    stages.write_tileset(tmp_path)
    tilemap, view = game.load_map(stages.write_map(tmp_path / "map.tmx", layers)), (96, 64)
    ours = game.make_scroller("true", tilemap, view)
    theirs = peers.Pyscroll(peers.stock_map(tilemap, (1, 1)), view)
    for camera, time_ms, _ in script(motion, tilemap.bounds, view, 0, 30):
        first, second = (
            pygame.surfarray.array3d(one.draw(camera, time_ms)).astype(int)
            for one in (ours, theirs)
        )
        assert abs(first - second).max() <= 2  # the two round translucent pixels differently


@pytest.mark.parametrize("motion", MOTIONS)
def test_sprites_stay_in_view_and_the_view_on_the_map(motion):
    bounds = Rect(-100, 50, 700, 600)
    for camera, _, sprites in script(motion, bounds, (320, 200), 20, 400):
        view = Rect(camera, (320, 200))
        assert bounds.contains(view)
        assert sum(view.contains(at, image.size) for image, at in sprites) == 20
