"""The shape of the story files. docs/story.md explains each key. Times are in ticks."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.story.conditions import flag_names, terms
from game.tiled.errors import guess

NAME = r"^[a-z0-9_-]+$"
Name = Annotated[str, Meta(pattern=NAME)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Some = Annotated[int, Meta(ge=1, le=1_000_000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Attack = Literal["hop", "charge", "shoot"]


class Part(Struct, forbid_unknown_fields=True, kw_only=True):
    def __post_init__(self) -> None:
        for key in ("when", "until", "needs"):
            terms(getattr(self, key, ""))
        flag_names(getattr(self, "sets", ""))


class Item(Part):
    name: str
    about: str = ""
    icon: str = ""
    sound: str = "item"
    heals: Count = 0  # in half hearts
    damage: Count = 0
    hearts: Count = 0
    instant: bool = False  # used as it is picked up


class Choice(Part):
    text: str
    when: str = ""
    then: str = ""


class Branch(Part):
    say: Annotated[list[str], Meta(min_length=1)]
    when: str = ""
    speaker: str | None = None
    sets: str = ""
    give: dict[Name, Some] = {}
    take: dict[Name, Some] = {}
    heal: bool = False
    choices: list[Choice] = []
    shop: str = ""
    then: str = ""
    ending: bool = False


class Ware(Part):
    item: Name
    price: Count
    when: str = ""


class Shop(Part):
    greeting: str
    wares: list[Ware]


class Step(Part):
    goal: str
    until: str


class Quest(Part):
    name: str
    steps: Annotated[list[Step], Meta(min_length=1)]
    when: str = ""


class Phase(Part):
    attacks: Annotated[list[Attack], Meta(min_length=1)]  # taken in turn
    below: Share = 1  # of full health
    speed: Annotated[float, Meta(ge=0, le=8)] = 0.5
    wind_up: Some = 30
    rest: Some = 45
    shots: Annotated[int, Meta(ge=1, le=32)] = 1
    look: str = ""  # put before the name of each pose


class EnemyKind(Part):
    sprite: Name
    health: Some
    phases: Annotated[list[Phase], Meta(min_length=1)]
    name: str = ""
    damage: Count = 1
    experience: Count = 1
    sight: Some = 88
    size: tuple[Some, Some] = (14, 12)
    boss: bool = False
    music: str = ""
    shot_sprite: str = ""
    drops: dict[Name, Share] = {}


class Setup(Part):
    start: str = ""  # the first map or world, from the folder of maps
    opening: str = ""
    money: Name = "coin"
    person: Name = "hero"  # the sprite of a person who has no tile
    scraps: dict[Name, Share] = {}  # what breakable things may drop
    credits: list[str] = []


class Story(Part):
    game: Setup = field(default_factory=Setup)
    items: dict[Name, Item] = {}
    talk: dict[Name, list[Branch]] = {}
    shops: dict[Name, Shop] = {}
    quests: dict[Name, Quest] = {}
    enemies: dict[Name, EnemyKind] = {}

    def check(self, table: str, *names: str) -> None:
        """Raise ValueError unless the table has each of the names. An empty one is no name."""
        for name in names:
            if name and name not in (known := getattr(self, table)):
                hint = guess(name, known)
                raise ValueError(f"there is no {name!r} among the story's {table}{hint}")
