"""One sitting at the game: events and ticks go in, and the window's picture comes out."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial

import pygame
from pygame import Event, Surface

from game.app import controls, menus
from game.app.bindings import WAYS, Bindings
from game.app.chores import tune_python
from game.app.content import Content
from game.app.credits import Credits
from game.app.errands import Errands
from game.app.hands import Hands, is_alt_enter
from game.app.journey import ARRIVED, CROSSED, Journey
from game.app.keeper import Keeper
from game.app.news import News
from game.app.painting import FAULTS_SHOWN, paint
from game.app.reloading import reload
from game.app.saves import SaveError, Saves
from game.app.screens import Screen
from game.app.screenshots import save_screenshot
from game.app.settings import SettingsFile
from game.app.talking import Talk
from game.app.title import Title
from game.lab.workbench import Workbench
from game.rules import Door, Game
from game.rules.game import Event as GameEvent
from game.rules.places import Position
from game.scroll import Scroller, make_scroller
from game.tiled import MapError
from game.tiled.model import Size
from game.view.camera import follow, shaken
from game.view.chart import Chart
from game.view.sound import Speaker

NOTE_TICKS = 90
SLOW_MOTION = 8  # times slower
ATLAS_BYTES = 96 << 20  # starting the atlas again stalls a frame, so a game gives it ample room
TITLE_TUNE = "title"
FIRST_HINT = "{next-mode}: scroll mode     {x-ray}: x-ray     {help}: all keys"
TITLE_HINT = "{help}: all keys"
PAD_NEWS = {
    pygame.CONTROLLERDEVICEADDED: "Gamepad connected",
    pygame.CONTROLLERDEVICEREMOVED: "Gamepad disconnected",
}


class Session:
    def __init__(
        self,
        content: Content,
        mode: str,
        view: Size,
        at: Position | None = None,
        section_size: Size | None = None,
        saves: Saves | None = None,
        seed: int = 0,
    ) -> None:
        """With `saves` it opens on the title. Without, the hero starts `at` this place."""
        self.content, self.view, self.saves = content, view, saves
        self._section_size, self.seed = section_size, seed
        self.travel = content.travel
        self.running = True
        self.paused = self.slow = self.help = False
        self.wants_screenshot = False
        self._options, self.errands = SettingsFile(), Errands()
        self.settings = self._options.settings
        self.bindings = Bindings(self.settings.keys)
        self.speaker = Speaker(content.assets)
        self.screens: list[Screen] = []  # menus and the like, the top one last
        self.playing: bool = True  # not at the title
        self._ended: bool = False  # the credits wait for the talk to end
        self._talk: Talk | None = None
        self.keeper = Keeper(self)
        self._hands = Hands(self.bindings)
        self._beats = 0  # real ticks, which go on while the game's own are paused or slowed
        self._tidy_at = 0
        self._note = self.bindings.fill(TITLE_HINT if saves else FIRST_HINT), 3 * NOTE_TICKS
        self.speaker.set_volumes(self.settings.music, self.settings.effects)
        if faults := self._options.faults:
            self.say("\n".join(f"{fault}. The default is used" for fault in faults[:FAULTS_SHOWN]))
        self.take_up(Game(self.travel.first, at, content.story, seed=seed))
        self.workbench = Workbench(self._scroller, mode)
        self.show_title()

    @property
    def title(self) -> str:
        names = dict.fromkeys((self.game.area.path.stem, self.journey.tilemap.path.stem))
        return f"Truescroll - {'/'.join(names)} - {self.workbench.mode}"

    @property
    def note(self) -> str:
        """What the window says for a moment, if anything."""
        text, until = self._note
        return text if self._beats < until else ""

    @property
    def top(self) -> Screen | None:
        """The screen that takes the keys. Without one, the hero does."""
        return self.screens[-1] if self.screens else self.talk

    @property
    def screen(self) -> str:
        """`title`, `play`, `talk`, `menu` or `credits`."""
        return top.name if (top := self.top) else "play"

    @property
    def shows_world(self) -> bool:
        return self.playing and self.screen != "credits"

    @property
    def talk(self) -> Talk | None:
        if not (line := self.game.line):
            return None
        if not (self._talk and self._talk.line is line and self._talk.is_up_to_date()):
            self._talk = Talk(self, line)
        return self._talk

    @property
    def camera(self) -> tuple[int, int]:
        camera = follow(self.game.hero.position, self.view, self.game.area.bounds)
        return shaken(camera, self.game.fight.jolt * self.settings.shake)

    @property
    def hero_in_view(self) -> tuple[int, int]:
        (x, y), (left, top) = self.game.hero.position, self.camera
        return x - left, y - top

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.travel.first)

    def open(self) -> None:
        """Take up sound, gamepads and live reload, none of which the first frame needs."""
        self.speaker.open()
        self._hands.gamepads.start()
        self.content.watcher.start()
        self.content.load_sprites()
        tune_python()

    def close(self) -> None:
        self.content.watcher.stop()
        self.errands.finish()

    def handle(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self.keeper.quit()
        elif is_alt_enter(event):
            controls.obey(self, "fullscreen")
        elif event.type in PAD_NEWS:
            self.say(PAD_NEWS[event.type])
        for press in self._hands.presses(event):
            if top := self.top:
                self._hands.forget_taps()  # or the press that ends a talk would begin it again
            if not (top and top.takes(press)):
                self._obey(self.bindings.action(press, in_menu=bool(self.screens)), top)

    def _obey(self, action: str | None, top: Screen | None) -> None:
        if action == "menu":
            self._back()
        elif top and action == "act":
            top.confirm()
        elif top and action in WAYS:
            top.move(WAYS[action])
        elif action:
            controls.obey(self, action)

    def tick(self) -> None:
        self._beats += 1
        if changed := self.content.watcher.tick():
            reload(self, changed)
        elif self._beats == self._tidy_at:
            gc.collect()
        for news in self.errands.news():
            self.say(news)
        if self.paused:
            self._hands.forget_taps()
        elif not (self.slow and self._beats % SLOW_MOTION):
            self.advance()
        if top := self.top:
            top.tick()
        with self._saying_faults():
            if not self.shows_world:
                self.speaker.follow(TITLE_TUNE)
            else:
                tunes = (foe.kind.music for foe in self.journey.foes if foe.kind.music)
                self.speaker.follow(next(tunes, self.journey.tilemap))

    def draw(self, window: Surface, fps: float) -> None:
        paint(self, window, fps)

    def redraw(self) -> None:
        """Forget every picture that was made from the files."""
        self.workbench.start_again(self.game.area)
        self.workbench.forget()
        self.__dict__.pop("chart", None)
        self._tidy_at = self._beats + 2  # the old maps, once the new are on the screen

    def advance(self) -> None:
        """One tick of the game, unless a menu holds it."""
        if self.screens:
            return
        held = self._hands.take(cell_by_cell=self.workbench.mode == "fake", hidden=self.help)
        for event in self.journey.tick(held):
            with self._saying_faults():
                self._react(event)
        if not self.game.line:
            self.news.tick()
            if self._ended:
                self._ended = False
                self.show(Credits(self))

    def show(self, screen: Screen) -> None:
        self.screens.append(screen)

    def say(self, text: str) -> None:
        self._note = text, self._beats + NOTE_TICKS + 2 * len(text)

    def keep_settings(self) -> None:
        self.speaker.set_volumes(self.settings.music, self.settings.effects)
        self.errands.run(self._options.save)

    def keep_screenshot(self, canvas: Surface, zoom: int) -> None:
        self.wants_screenshot = False
        self.errands.run(partial(save_screenshot, canvas.copy(), zoom))

    def choose_mode(self, mode: str) -> None:
        self.workbench.choose(mode)
        controls.introduce(self, mode)

    def take_up(self, game: Game) -> None:
        sight = max(self.view[0], game.sight[0]), max(self.view[1], game.sight[1])
        if sight != game.sight:
            game.sight = sight
            game.enter(game.area, game.hero.position)  # wakes all that the wider view shows
        self.game, self.journey = game, Journey(game, self.travel)
        self.news = News(game, remind=bool(self.saves))
        self.screens, self.playing, self._ended = [], True, False
        self.paused = False

    def show_title(self) -> None:
        if self.saves:
            self.playing, self.screens = False, [Title(self, self.saves)]

    def _back(self) -> None:
        if self.help:
            self.help = False
        elif self.screens:
            self.screens[-1].back()
        else:
            self.speaker.play("menu-choose")
            self.show(menus.pause(self))

    def _react(self, event: GameEvent) -> None:
        if isinstance(event, MapError):
            self.say(str(event))
        elif isinstance(event, Door):
            self.speaker.play("door")
        elif event in (ARRIVED, CROSSED):
            if event == ARRIVED:
                self.workbench.start_again(self.game.area)
            self.keeper.save("auto", wait=event == ARRIVED)
        elif event == "ending":
            self._ended = True
        else:
            if event == "death":
                self.say("You fall, and wake in the last safe place with all that you had")
            self.speaker.play(event)

    @contextmanager
    def _saying_faults(self) -> Iterator[None]:
        """A broken door, tune or disk is no reason to end the game."""
        try:
            yield
        except (MapError, SaveError) as error:
            self.say(str(error))

    def _scroller(self, mode: str, replaces: Scroller | None) -> Scroller:
        options = {"section_size": self._section_size} if mode == "sections" else {}
        return make_scroller(mode, self.game.area, self.view, ATLAS_BYTES, replaces, **options)
