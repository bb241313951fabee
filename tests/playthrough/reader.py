"""The bot's side of a conversation: it wants to hear every line, and to own every ware."""

SPARE_MEALS = 2


class Reader:
    def __init__(self, game):
        self._game, self.heard = game, set()

    def has_news(self, actor):
        form, holds = actor.form, self._game.progress.holds
        unread = not form.talk and not self.heard.issuperset(filter(None, form.text.splitlines()))
        return unread or not holds(form.sets) or self._leads_to_news(form.talk)

    def answer(self, line):
        """Hear a line, and choose an answer to it."""
        self.heard.add(line.text)
        story = self._game.story
        for shop in story.shops.values():
            for ware in filter(self._wants, shop.wares):
                if (offer := f"{story.items[ware.item].name}: {ware.price}") in line.choices:
                    return line.choices.index(offer)
        asking = (b for talk in story.talk.values() for b in talk if b.say[-1] == line.text)
        for choice in (choice for branch in asking for choice in self._choices(branch)):
            if choice.text in line.choices and self._leads_to_news(choice.then):
                return line.choices.index(choice.text)
        return max(len(line.choices) - 1, 0)

    def _choices(self, branch):
        return [choice for choice in branch.choices if self._game.progress.holds(choice.when)]

    def _leads_to_news(self, talk, passed=()):
        story, holds = self._game.story, self._game.progress.holds
        branch = next((one for one in story.talk.get(talk, []) if holds(one.when)), None)
        if not branch or talk in passed:
            return False
        onward = [branch.then, *(choice.then for choice in self._choices(branch))]
        return (
            not self.heard.issuperset(branch.say)
            or not holds(branch.sets)
            or bool(branch.shop and any(map(self._wants, story.shops[branch.shop].wares)))
            or any(self._leads_to_news(then, (*passed, talk)) for then in onward)
        )

    def _wants(self, ware):
        story, progress = self._game.story, self._game.progress
        item, purse = story.items[ware.item], progress.items.get(story.game.money, 0)
        enough = SPARE_MEALS if item.heals else 1
        lacking = not item.instant and progress.items.get(ware.item, 0) < enough
        return lacking and purse >= ware.price and progress.holds(ware.when)
