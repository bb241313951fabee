"""The shipped game can be won with the keyboard alone. `pytest -s` shows how it went."""

import pytest
from bot import Bot
from hands import Hands, where

from game.app.cli import new_session
from game.rules.game import TICKS_PER_SECOND
from game.rules.things import Chest


@pytest.mark.parametrize("mode", ["true", "fake"])
def test_a_bot_plays_from_the_title_to_the_credits_and_finishes_every_quest(mode):
    hands = Hands(session := new_session(["--mode", mode]))
    assert session.screen == "title"
    hands.choose("New game")
    bot = Bot(hands)

    bot.play()

    game, progress = session.game, session.game.progress
    goals = {name: progress.goal(quest) for name, quest in game.story.quests.items()}
    assert "main" in goals
    assert not any(goals.values()), f"the bot gave up in {where(game)}: {goals}"
    assert hands.credits_at
    chests = [actor for actor in bot.chart.actors() if isinstance(actor, Chest)]
    assert chests
    assert [chest.key for chest in chests if not chest.is_done(game)] == []
    assert session.workbench.mode == mode
    print(
        f"{mode}: the credits after {hands.credits_at / TICKS_PER_SECOND / 60:.1f} minutes, "
        f"{hands.deaths} deaths, level {progress.level}"
    )
