"""Dialogue, quests, items, shops and enemy kinds, read from the TOML files beside the maps."""

from game.story.loader import load_story
from game.story.model import Story

__all__ = ["Story", "load_story"]
