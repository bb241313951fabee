import pytest
from rooms import write_room


@pytest.fixture
def room(tmp_path):
    return lambda *arguments, **ground: write_room(tmp_path / "room.tmx", *arguments, **ground)


@pytest.fixture(autouse=True)
def saves_folder(tmp_path, monkeypatch):
    """No test touches the player's own saves, options or speakers."""
    monkeypatch.setenv("TRUESCROLL_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return tmp_path / "saves"
