"""The game itself, at a fixed rate. The same input always gives the same state."""

from game.rules.doors import Door
from game.rules.game import TICKS_PER_SECOND, Game, Input
from game.rules.hero import Hero

__all__ = ["TICKS_PER_SECOND", "Door", "Game", "Hero", "Input"]
