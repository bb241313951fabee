import pytest


@pytest.fixture(autouse=True)
def saves_folder(tmp_path, monkeypatch):
    """No test touches the player's own saves, options or speakers."""
    monkeypatch.setenv("TRUESCROLL_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return tmp_path / "saves"
