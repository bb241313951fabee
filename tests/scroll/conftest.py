import pytest

from game.lab.bench.report import open_hidden_display


@pytest.fixture(autouse=True)
def display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    open_hidden_display()
