"""The line that the game is waiting on, shown a letter and a page at a time."""

from typing import TYPE_CHECKING

from pygame import Rect

from game.app.screens import Screen
from game.app.settings import TEXT_SPEEDS
from game.rules.hero import Step
from game.rules.talk import Line
from game.view import dialogue
from game.view.hud import Tally
from game.view.stage import Stage

if TYPE_CHECKING:
    from game.app.session import Session

BLIP_TICKS = 4
HERO = Rect(-9, -21, 18, 26)  # the picture, from the feet


class Talk(Screen):
    name = "talk"

    def __init__(self, session: "Session", line: Line) -> None:
        super().__init__(session)
        self.line, self.chosen = line, 0
        self._text = session.bindings.fill(line.text)
        self.pages = dialogue.pages(self._text)  # the one being shown is the first
        self._letters, self._ticks = 0.0, 0

    def is_up_to_date(self) -> bool:
        """False once a key that it names has changed."""
        return self._text == self.session.bindings.fill(self.line.text)

    @property
    def letters(self) -> int:
        return int(min(self._letters, self._length))

    @property
    def complete(self) -> bool:
        return self._letters >= self._length

    @property
    def asking(self) -> bool:
        return self.complete and len(self.pages) == 1 and bool(self.line.choices)

    @property
    def _length(self) -> int:
        return sum(map(len, self.pages[0]))

    def tick(self) -> None:
        if not self.complete:
            if self._ticks % BLIP_TICKS == 0:
                self.session.speaker.play("text")
            self._letters += TEXT_SPEEDS[self.session.settings.text_speed]
        self._ticks += 1

    def move(self, way: Step) -> None:
        if self.asking and way[1]:
            self.chosen = (self.chosen + way[1]) % len(self.line.choices)
            self.session.speaker.play("menu-move")

    def confirm(self) -> None:
        if not self.complete:
            self._letters = self._length
        elif len(self.pages) > 1:
            self.pages, self._letters = self.pages[1:], 0
        else:
            if self.line.choices:
                self.session.speaker.play("menu-choose")
            self.session.game.answer(self.chosen)

    def draw(self, stage: Stage) -> None:
        hero = HERO.move(stage.from_view(self.session.hero_in_view))
        more = self.complete and not self.asking
        words = dialogue.box(self.line.speaker, self.pages[0], self.letters, more)
        answers = None
        if self.asking:
            answers = dialogue.choices(self.line.choices, self.chosen, self._purse())
        self.fills_bottom = dialogue.draw_dialogue(stage, hero, words, answers)

    def _purse(self) -> Tally | None:
        """Shown beside choices that name a price."""
        game = self.session.game
        money = game.story.items.get(game.story.game.money)
        if money and any(map(str.isdigit, "".join(self.line.choices))):
            icon = self.session.content.assets.icon(money.icon)
            return icon, game.progress.items.get(game.story.game.money, 0)
        return None
