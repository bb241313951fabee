"""All that outlasts a room: what a save holds, apart from the hero's place."""

from math import isqrt

from msgspec import Struct

from game.story import Story
from game.story.conditions import flag_names, terms
from game.story.model import Quest

FIRST_HEARTS = 3
EXPERIENCE_STEP = 10  # level 2 takes this much, level 3 four times it, level 4 nine times


class Progress(Struct):
    health: int = 2 * FIRST_HEARTS  # in half hearts
    experience: int = 0
    items: dict[str, int] = {}
    flags: set[str] = set()
    done: set[str] = set()  # objects, as `map#id`: opened chests, unlocked gates and the like
    ticks: int = 0

    @property
    def level(self) -> int:
        return 1 + isqrt(self.experience // EXPERIENCE_STEP)

    @property
    def next_level_at(self) -> int:
        return EXPERIENCE_STEP * self.level**2

    def full_health(self, story: Story) -> int:
        found = sum(item.hearts * self.items.get(name, 0) for name, item in story.items.items())
        return 2 * (FIRST_HEARTS + self.level - 1 + found)

    def damage(self, story: Story) -> int:
        """Of the best weapon held. 0 without one."""
        held = (item.damage for name, item in story.items.items() if name in self.items)
        return max(held, default=0)

    def holds(self, condition: str) -> bool:
        return all(
            (self.items.get(name, name in self.flags) >= least) == wanted
            for name, least, wanted in terms(condition)
        )

    def raise_flags(self, flags: str) -> None:
        self.flags.update(flag_names(flags))

    def add(self, item: str, count: int) -> None:
        self.items[item] = self.items.get(item, 0) + count
        if self.items[item] <= 0:
            del self.items[item]

    def goal(self, quest: Quest) -> str | None:
        """The next thing to do, or None once the quest's last step is done."""
        if self.holds(quest.steps[-1].until):
            return None
        return next(step.goal for step in quest.steps if not self.holds(step.until))
