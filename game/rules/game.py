"""One game in play: input goes in a tick at a time, and events come out."""

from collections import deque
from math import dist
from random import Random
from typing import NamedTuple

from game.rules.actors import Actor
from game.rules.cast import Cast
from game.rules.casting import Casting
from game.rules.doors import Door, Doors
from game.rules.enemies import Enemy
from game.rules.fight import Fight
from game.rules.hero import Hero
from game.rules.places import Position
from game.rules.progress import Progress
from game.rules.routes import Routes
from game.rules.start import starting_box
from game.rules.talk import Conversation, Line, converse, plain
from game.rules.walking import Gait
from game.rules.walls import Walls
from game.story import Story
from game.tiled import Area, MapError, Rect
from game.tiled.errors import within

TICKS_PER_SECOND = 60
FOOTFALL_TICKS = 16
BUFFER_TICKS = 9  # a press made while the hero is busy still counts for this long
ARM = 16  # how far ahead the hero can talk, open and push: all that can stop a cell's walk

# A door to go through, a fault in a map, or the name of a sound. "death" and "ending" are more.
Event = Door | MapError | str


class Input(NamedTuple):
    dx: int = 0
    dy: int = 0
    run: bool = False
    cell_by_cell: bool = False
    act: bool = False  # pressed since the last tick
    truce: bool = False  # the player is away, so enemies and their shots hold still


class Game:
    def __init__(
        self,
        area: Area,
        at: Position | None = None,
        story: Story | None = None,
        progress: Progress | None = None,
        seed: int = 0,
    ) -> None:
        self.progress = progress or Progress()
        self.dice = Random(seed)
        self.sight = 320, 200  # actors this far from the hero are awake; a larger view needs more
        self.ticks = 0
        self.events: list[Event] = []
        self.line: Line | None = None  # while there is one, all waits for `answer`
        self._conversations: deque[Conversation] = deque()  # the one in hand, then any that wait
        self.hero = Hero(Rect())
        self.retell(story or Story())
        self.enter(area, at)

    def retell(self, story: Story) -> None:
        """Take up a story, and forget what was worked out from the maps. `enter` must follow."""
        self.story, self.casting = story, Casting(story)
        self._walls_of: dict[Area, Walls] = {}  # kept, to make going back quick

    def enter(self, area: Area, at: Position | None) -> None:
        """Its enemies, bushes and blocks start afresh. A fallen hero gets up. A talk goes on."""
        area.prepare_with(self.casting)
        walls = self._walls_of[area] = self._walls_of.get(area) or Walls(area)
        walls.things = []
        self.hero.box = starting_box(area, walls, at)  # first, since it may find no free ground
        self.area, self.walls = area, walls
        self.doors, self.routes = Doors(area, self.hero.box), Routes(walls, area)
        self.fight, self.cast, self._gait = Fight(self), Cast(self), Gait(area)
        self._pressed = 0
        self.progress.health = min(self.progress.health, self.full_health) or self.full_health
        self.cast.gather()

    @property
    def time_ms(self) -> int:
        return self.ticks * 1000 // TICKS_PER_SECOND

    @property
    def full_health(self) -> int:
        return self.progress.full_health(self.story)

    def in_sight(self, margin: int = 0) -> Rect:
        """The map pixels within `sight` of the hero, and `margin` more on each side."""
        width, height = (2 * (reach + margin) for reach in self.sight)
        return Rect(self.hero.position, (0, 0)).inflate(width, height)

    def tick(self, controls: Input) -> list[Event]:
        self.ticks += 1
        self.progress.ticks += 1
        if controls.act and not self.line:
            self._pressed = BUFFER_TICKS
        if self.line or not self.progress.health:
            self.hero.stride = 0
        elif self.fight.freeze:
            self.fight.freeze -= 1
        else:
            self._move_hero(controls)
            for actor in self.cast.near:
                if actor.present(self) and not (controls.truce and actor.hostile):
                    actor.tick(self)
        self.cast.gather()
        events, self.events = self.events, []
        return events

    def _move_hero(self, controls: Input) -> None:
        hero, footfalls = self.hero, self.hero.stride // FOOTFALL_TICKS
        if self._pressed and not self.fight.busy:
            hero.face(controls.dx, controls.dy)
            self._act()
        self._pressed = max(self._pressed - 1, 0)
        if self.fight.stagger:
            self._gait.stop()
        pushing = 0, 0
        if self.fight.busy or self.line:
            hero.stride = 0
        else:
            self._gait.walk(hero, self.walls, *controls[:4])
            pushing = pushing if hero.stride else (controls.dx, controls.dy)
        self.fight.tick()
        if hero.stride // FOOTFALL_TICKS > footfalls:
            self.events.append("step")
        if pushing == hero.way:
            for actor in [actor for actor in self._ahead() if actor.solid][:1]:
                actor.push(self, pushing)
                pushing = 0, 0  # a gate guards the door behind it
        if door := self.doors.entered(hero.box, pushing):
            self._try_door(door)

    def _act(self) -> None:
        self._pressed = 0
        if self._at_bay() or not any(actor.use(self) for actor in self._ahead()):
            self.fight.start_swing()

    def _at_bay(self) -> bool:
        """With an enemy at sword's length, a press is never meant for the sign beside it."""
        reach = self.hero.box.inflate(4 * ARM, 4 * ARM)
        foes = (actor for actor in self.cast.near if isinstance(actor, Enemy) and actor.alert)
        armed = self.progress.damage(self.story) > 0
        return armed and any(reach.colliderect(foe.body) for foe in foes)

    def _ahead(self) -> list[Actor]:
        """The actors within reach in front of the hero, the nearest first."""
        feet, (dx, dy) = self.hero.box, self.hero.way
        reach = feet.union(feet.move(dx * ARM, dy * ARM))
        found = [actor for actor in self.cast.near if reach.colliderect(actor.box)]
        return sorted(
            found, key=lambda actor: (not actor.solid, dist(actor.box.center, feet.center))
        )

    def _try_door(self, door: Door) -> None:
        try:
            with within(door.place):
                opens = self.progress.holds(door.says("when"))
        except MapError as error:
            self.events.append(error)
            return
        self.events.append(door if opens else "locked")
        if not opens:
            self.begin(converse(self, plain(door.says("text"))))

    def open_story(self) -> None:
        """For a new game."""
        self.begin(converse(self, self.story.talk.get(self.story.game.opening, [])))

    def begin(self, conversation: Conversation) -> None:
        """Now, or when the one in hand is over."""
        self._conversations.append(conversation)
        self._take_up_next()

    def answer(self, choice: int = 0) -> None:
        """Go on from `line`."""
        if not self.line:
            return
        try:
            self.line = self._conversations[0].send(choice)
        except StopIteration:
            self.line = None
            self._take_up_next()

    def hurry_talk(self) -> None:
        """Let what has begun take effect, since a trigger's talk is never offered again."""
        while self.line and not self.line.choices:
            self.answer()

    def _take_up_next(self) -> None:
        while self._conversations and not self.line:
            if line := next(self._conversations[0], None):
                self.line, self._pressed = line, 0
            else:
                self._conversations.popleft()

    def give(self, name: str, count: int, sound: str = "") -> None:
        if not (item := self.story.items.get(name)):  # the story was edited in mid-talk
            return
        self.events.append(sound or item.sound)
        if item.hearts or not item.instant:  # hearts count only while they are held
            self.progress.add(name, count)
        self.heal(count * (item.heals * item.instant + 2 * item.hearts))

    def use(self, name: str) -> bool:
        """Eat or drink from the inventory. False, with nothing lost, if it would do no good."""
        item = self.story.items.get(name)
        wanted = 0 < self.progress.health < self.full_health
        if not (item and item.heals and wanted and name in self.progress.items):
            return False
        self.progress.add(name, -1)
        self.heal(item.heals)
        return True

    def heal(self, amount: int) -> None:
        if self.progress.health:
            self.progress.health = min(self.progress.health + amount, self.full_health)

    def earn(self, experience: int) -> None:
        level = self.progress.level
        self.progress.experience += experience
        if self.progress.level > level:
            self.heal(self.full_health)
            self.events.append("level-up")
