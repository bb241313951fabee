"""A conversation is a generator: it yields each line, and is sent the answer's number."""

from collections.abc import Generator
from typing import TYPE_CHECKING, NamedTuple

from game.story.model import Branch, Shop

if TYPE_CHECKING:
    from game.rules.game import Game


class Line(NamedTuple):
    speaker: str
    text: str
    choices: tuple[str, ...] = ()


Conversation = Generator[Line, int, None]


def converse(game: "Game", branches: list[Branch], speaker: str = "") -> Conversation:
    """Play the first branch whose condition holds, and go on to where it leads."""
    holds = game.progress.holds
    while branch := next((branch for branch in branches if holds(branch.when)), None):
        speaker = speaker if branch.speaker is None else branch.speaker
        choices = [choice for choice in branch.choices if holds(choice.when)]
        for text in branch.say[:-1] if choices else branch.say:
            yield Line(speaker, text)
        yield from _take_effect(game, branch)
        then = branch.then
        if choices:
            answer = yield Line(speaker, branch.say[-1], tuple(choice.text for choice in choices))
            then = choices[answer].then
        if shop := game.story.shops.get(branch.shop):
            yield from _trade(game, shop, speaker)
        if branch.ending:
            game.events.append("ending")
        branches = game.story.talk.get(then, [])


def plain(text: str) -> list[Branch]:
    """A `text` property. Each of its lines is said in turn."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    return [Branch(say=lines)] if lines else []


def found(game: "Game", items: dict[str, int]) -> Conversation:
    for name, count in items.items():
        if item := game.story.items.get(name):
            what = item.name if count == 1 else f"{item.name} x{count}"
            yield Line("", f"You got: {what}. {item.about}".strip())


def _take_effect(game: "Game", branch: Branch) -> Conversation:
    # All of it happens before the next line, so that quitting there can't split a trade.
    game.progress.raise_flags(branch.sets)
    for name, count in branch.take.items():
        game.progress.add(name, -count)
    for name, count in branch.give.items():
        game.give(name, count)
    if branch.heal:
        game.heal(game.full_health)
        game.events.append("heart")
    yield from found(game, branch.give)


def _trade(game: "Game", shop: Shop, speaker: str) -> Conversation:
    progress, items, money = game.progress, game.story.items, game.story.game.money
    text = shop.greeting
    while True:
        wares = [ware for ware in shop.wares if ware.item in items and progress.holds(ware.when)]
        offers = (f"{items[ware.item].name}: {ware.price}" for ware in wares)
        answer = yield Line(speaker, text, (*offers, "Nothing, thanks"))
        if answer == len(wares):
            return
        ware, purse = wares[answer], progress.items.get(money, 0)
        item = items[ware.item]
        if purse < ware.price:
            game.events.append("locked")
            text = f"{item.about} You need {ware.price - purse} more.".strip()
        else:
            progress.add(money, -ware.price)
            game.give(ware.item, 1, sound="buy")
            text = f"{item.name}, yours. {item.about}".strip()
