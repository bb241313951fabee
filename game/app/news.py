"""The banner that tells of a new goal or level."""

from game.rules import Game

LEAST_TICKS, TICKS_A_LETTER = 100, 2
LOOK_TICKS = 10  # the goals are worked out only this often


def goals(game: Game) -> dict[str, str | None]:
    """Each quest that has begun, by its id, and its next goal; None if it is done."""
    quests, progress = game.story.quests.items(), game.progress
    return {name: progress.goal(quest) for name, quest in quests if progress.holds(quest.when)}


class News:
    def __init__(self, game: Game, remind: bool) -> None:
        """With `remind`, the goals that are open already count as news."""
        self._game = game
        self._level = game.progress.level
        self._waiting: dict[str, tuple[str, str]] = {}  # by subject, so stale news is dropped
        self._ticks = self._shown = 0
        self._goals: dict[str, str | None] = {
            name: goal for name, goal in goals(game).items() if not (remind and goal)
        }

    @property
    def current(self) -> tuple[str, str] | None:
        """A heading and a line."""
        return next(iter(self._waiting.values()), None)

    def tick(self) -> None:
        if self._ticks % LOOK_TICKS == 0:
            self._look()
        self._ticks += 1
        if current := self.current:
            self._shown += 1
            if self._shown > LEAST_TICKS + TICKS_A_LETTER * len(current[1]):
                del self._waiting[next(iter(self._waiting))]
                self._shown = 0

    def _look(self) -> None:
        game, before, known = self._game, self.current, self._goals
        if self._level != game.progress.level:
            self._level = game.progress.level
            self._waiting["a level"] = f"Level {self._level}!", "You have one more heart."
        self._goals = goals(game)
        for name, goal in self._goals.items():
            if name not in known or known[name] != goal:
                self._waiting[name] = game.story.quests[name].name, goal or "Quest complete!"
        if self.current != before:
            self._shown = 0
