"""An actor is a Tiled object that the game brings to life."""

from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from game.rules.forms import CLASSES, Form, class_name
from game.rules.hero import Step
from game.rules.places import bounds_of
from game.rules.talk import converse, found, plain
from game.story import Story
from game.tiled import MapObject, ObjectLayer, Rect, Tile, TileMap, Tileset
from game.tiled.geometry import bounding_box, outlines

if TYPE_CHECKING:
    from game.rules.game import Game


class Source(NamedTuple):
    tilemap: TileMap
    layer: ObjectLayer
    item: MapObject


class Lean:
    """Counts the ticks for which the hero has pushed against something without a break."""

    def __init__(self) -> None:
        self._ticks = self._last = 0

    def count(self, game: "Game") -> int:
        self._ticks = self._ticks + 1 if game.ticks - self._last <= 1 else 1
        self._last = game.ticks
        return self._ticks


class Actor:
    solid = hostile = False
    flat = False  # lies on the floor, under whatever stands there
    sheet: str | Tileset | None = None  # poses to draw it from; without any, its tile is drawn
    tile: Tile | None = None
    flips = 0
    corner = 0, 0  # of the tile's picture, from the box's
    pose, facing, since = "", "down", 0
    gone = False

    def __init__(self, box: Rect) -> None:
        self.box = box

    def present(self, game: "Game") -> bool:
        return not self.gone

    def take_pose(self, pose: str, game: "Game") -> None:
        if pose != self.pose:
            self.pose, self.since = pose, game.ticks

    @property
    def body(self) -> Rect:
        """What a sword can hit."""
        return self.box

    def tick(self, game: "Game") -> None:
        """Called while it is present and near the hero."""

    def use(self, game: "Game") -> bool:
        """The hero faces it and acts. False if that means nothing, so that the sword swings."""
        return False

    def strike(self, game: "Game", damage: int) -> None:
        """The sword has hit it."""

    def push(self, game: "Game", way: Step) -> None:
        """The hero walks against it."""

    def sleep(self) -> None:
        """The hero has gone far away."""


class Placed(Actor):
    """An actor from a map."""

    @classmethod
    def claims(cls, source: Source, story: Story) -> bool:
        """Other games use these class names too, so the name alone is not enough."""
        return CLASSES[class_name(source.item)].fits(source.item)

    def __init__(self, source: Source, form: Form, game: "Game") -> None:
        tilemap, layer, item = self.source = source
        self.form, self.name = form, item.name.strip()
        self.key = f"{tilemap.path.stem.lower()}#{item.id}"
        self.tile, self.flips = item.tile, item.flips
        picture = bounds_of(layer, item)
        super().__init__(_footprint(item.tile, picture))
        self.corner = picture.x - self.box.x, picture.y - self.box.y
        self.home = self.box.copy()

    def present(self, game: "Game") -> bool:
        return not self.gone and (not self.form.when or game.progress.holds(self.form.when))

    def is_done(self, game: "Game") -> bool:
        return self.key in game.progress.done

    def finish(self, game: "Game") -> None:
        game.progress.done.add(self.key)
        game.progress.raise_flags(self.form.sets)

    def speak(self, game: "Game", speaker: str = "") -> bool:
        branches = game.story.talk.get(self.form.talk, []) + plain(self.form.text)
        game.begin(converse(game, branches, speaker))
        return game.line is not None

    def greet(self, game: "Game", speaker: str = "") -> bool:
        """Speak and then set the flags, so that a branch can tell the first time."""
        spoke = self.speak(game, speaker)
        game.progress.raise_flags(self.form.sets)
        return spoke

    def hand_over(self, game: "Game") -> None:
        game.give(self.form.item, self.form.count)
        game.begin(found(game, {self.form.item: self.form.count}))


@lru_cache(1024)
def _round_shapes(tile: Tile) -> Rect | None:
    corners = [*chain(*chain(*map(outlines, tile.shapes)))]
    return bounding_box(corners) if corners else None


def _footprint(tile: Tile | None, picture: Rect) -> Rect:
    """The box round a tile's collision shapes; else the whole object, or a cell for a point."""
    if tile and (shapes := _round_shapes(tile)):
        return shapes.move(picture.topleft)
    return picture or picture.inflate(16, 16)
