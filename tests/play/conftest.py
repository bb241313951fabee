import pytest
from rooms import write_room

from game import load_map
from game.rules import Game


@pytest.fixture
def room(tmp_path):
    return lambda *arguments, **ground: write_room(tmp_path / "room.tmx", *arguments, **ground)


@pytest.fixture
def game_in(room):
    return lambda *arguments, at=None, **ground: Game(load_map(room(*arguments, **ground)), at)
