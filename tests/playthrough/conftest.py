import pytest


@pytest.fixture(autouse=True)
def saves_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TRUESCROLL_SAVES", str(tmp_path))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return tmp_path
