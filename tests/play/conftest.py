import pytest

from game import load_map
from game.rules import Game


@pytest.fixture
def game_in(room):
    return lambda *arguments, at=None, **ground: Game(load_map(room(*arguments, **ground)), at)
