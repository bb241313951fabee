"""Things that stay where they are put: signs, chests, gates, switches, triggers and the like."""

from typing import TYPE_CHECKING

from game.rules.actors import Placed, Source
from game.rules.forms import Form
from game.rules.loot import Effect, drop
from game.story import Story

if TYPE_CHECKING:
    from game.rules.game import Game


class Sign(Placed):
    """As a shape it can lie over anything painted. As a tile with a collision shape it is solid."""

    @property
    def solid(self) -> bool:  # type: ignore[override]
        return bool(self.tile and self.tile.shapes)

    def use(self, game: "Game") -> bool:
        return self.greet(game)


class Scenery(Sign):
    """A tile that comes or goes with the story."""


class Chest(Placed):
    solid = True

    def tick(self, game: "Game") -> None:
        self.take_pose("open" if self.is_done(game) else "", game)

    def use(self, game: "Game") -> bool:
        if self.is_done(game):
            return False
        self.finish(game)
        game.events.append("chest")
        self.hand_over(game)
        return True


class Pickup(Placed):
    def __init__(self, source: Source, form: Form, game: "Game") -> None:
        super().__init__(source, form, game)
        if not self.tile:
            self.sheet, self.pose = "items", game.story.items[form.item].icon

    def present(self, game: "Game") -> bool:
        return super().present(game) and not self.is_done(game)

    def tick(self, game: "Game") -> None:
        if self.box.colliderect(game.hero.box):
            self.use(game)

    def use(self, game: "Game") -> bool:
        self.finish(game)
        item = game.story.items[self.form.item]
        if self.form.item == game.story.game.money or (item.instant and not item.hearts):
            game.give(self.form.item, self.form.count)  # too small a thing to stop the game for
        else:
            self.hand_over(game)
        return True


class Gate(Placed):
    """Opened by a key, which is used up, or by itself while what it `needs` holds."""

    solid = True

    def present(self, game: "Game") -> bool:
        by_itself = not self.form.key and game.progress.holds(self.form.needs)
        return super().present(game) and not (by_itself or self.is_done(game))

    def use(self, game: "Game") -> bool:
        if self.form.key and game.progress.holds(f"{self.form.key} {self.form.needs}"):
            game.progress.add(self.form.key, -1)
            self.finish(game)
            game.events.append("unlock")
            game.cast.add(Effect("dust", self.box, game))
        else:
            game.events.append("locked")
            self.speak(game)
        return True


class Switch(Placed):
    """Stays down once pressed. The hero is too light for a `heavy` one."""

    flat = True

    def tick(self, game: "Game") -> None:
        if not self.is_done(game):
            weights = [actor.box for actor in game.cast.near if actor.pose == "resting"]
            if not self.form.heavy:
                weights.append(game.hero.box)
            if any(self.box.collidepoint(weight.center) for weight in weights):
                self.finish(game)
                game.events += ["switch", "secret"]
        self.take_pose("down" if self.is_done(game) else "", game)


class Trigger(Placed):
    """Fires once, when the hero steps in."""

    def tick(self, game: "Game") -> None:
        if self.box.colliderect(game.hero.box) and not (self.is_done(game) or game.line):
            self.speak(game)
            self.finish(game)


class Breakable(Placed):
    """A bush or a pot, which is back on the next visit. One that `needs` a tool stays broken."""

    solid = True

    @classmethod
    def claims(cls, source: Source, story: Story) -> bool:
        tile, has_weapons = source.item.tile, any(item.damage for item in story.items.values())
        return super().claims(source, story) or bool(tile and tile.shapes and has_weapons)

    def present(self, game: "Game") -> bool:
        return super().present(game) and not (self.form.needs and self.is_done(game))

    def use(self, game: "Game") -> bool:
        if not self.form.needs:
            return False
        if game.progress.holds(self.form.needs):
            self._shatter(game, "pot")
        else:
            game.events.append("locked")
            self.speak(game)
        return True

    def strike(self, game: "Game", damage: int) -> None:
        if not self.form.needs:
            self._shatter(game, "cut")

    def _shatter(self, game: "Game", sound: str) -> None:
        self.gone = True
        game.events.append(sound)
        game.cast.add(Effect("dust", self.box, game))
        if self.form.item and not self.is_done(game):
            game.events.append("secret")
            self.hand_over(game)
        else:
            drop(game, game.story.game.scraps, self.box)
        if self.form.item or self.form.needs or self.form.sets:
            self.finish(game)
