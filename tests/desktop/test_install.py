"""The wheel, the launcher, help, and a crash."""

import os
import shlex
import subprocess
import sys
import zipfile
from configparser import ConfigParser
from pathlib import Path

import pytest
from rooms import start

from game import MODES, VERSION
from game.app import launcher, loop
from game.app.cli import main
from game.view.data import ROOT

COMMANDS = ["play", "render", "new", "check", "project", "launcher", "bench"]
PLAY = """
import game, pygame
from game.app.cli import main

print(game.__file__)
pygame.display.init()
for key in (pygame.K_RETURN, pygame.K_F11):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0))
pygame.event.post(pygame.Event(pygame.QUIT))
raise SystemExit(main([]) + main(["new", "mine"]) + main(["check", "mine"]))
"""


def python(*words, **options):
    options = {"capture_output": True, "text": True, "timeout": 120, "check": True} | options
    return subprocess.run([sys.executable, *map(str, words)], **options)


def test_the_wheel_plays_from_any_folder_and_writes_nothing_into_itself(tmp_path):
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    before = {path: path.stat().st_mtime_ns for path in site.rglob("*")}
    env = os.environ | {"PYTHONPATH": str(site), "SDL_VIDEODRIVER": "dummy"}
    done = python("-B", "-c", PLAY, cwd=tmp_path, env=env)
    assert done.stdout.startswith(str(site))
    assert {"save-auto.json", "options.json"} <= {path.name for path in tmp_path.glob("saves/*")}
    assert {path: path.stat().st_mtime_ns for path in site.rglob("*")} == before
    assert "[gui_scripts]" in next(site.glob("*/entry_points.txt")).read_text()


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_and_version_need_neither_pygame_nor_numpy(command):
    for flag, expected in (("--help", f"usage: truescroll {command}"), ("--version", VERSION)):
        done = python("-X", "importtime", ROOT / "main.py", *command.split(), flag)
        assert expected in done.stdout
        assert "pygame" not in done.stderr and "numpy" not in done.stderr


def test_the_help_names_every_command_and_mode(capsys):
    for words, names in ((["--help"], COMMANDS), (["play", "--help"], MODES)):
        with pytest.raises(SystemExit):
            main(words)
        printed = capsys.readouterr().out
        assert [name for name in names if name not in printed] == []


@pytest.mark.skipif(sys.platform != "linux", reason="launchers are for Linux")
def test_the_launcher_is_added_and_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(data := tmp_path / "my data"))
    monkeypatch.setattr(launcher, "own_command", lambda: ["/opt/my games/100%/truescroll"])
    assert main(["launcher", "add"]) == 0
    (entry := ConfigParser(interpolation=None)).read(data / "applications" / "truescroll.desktop")
    fields = entry["Desktop Entry"]
    assert shlex.split(fields["Exec"]) == ["/opt/my games/100%%/truescroll", "play", "--popup"]
    assert Path(fields["Icon"]).read_bytes().startswith(b"\x89PNG")
    assert main(["launcher", "remove"]) == main(["launcher", "remove"]) == 0
    assert not [path for path in data.rglob("*") if path.is_file()]


def test_a_crash_keeps_the_saves_and_says_where_its_log_is(saves_folder, monkeypatch, capsys):
    (player := start()).choose("New game")
    player.session.keeper.quit()
    saved = (saves_folder / "save-auto.json").read_bytes()

    def crash(session):
        session.keeper.new_game()
        return 1 / 0

    monkeypatch.setattr(loop, "run", crash)
    assert main([]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith(str(log := saves_folder / "crash.log"))
    assert "in crash\n    return 1 / 0" in log.read_text()
    assert (saves_folder / "save-auto.json").read_bytes() == saved
