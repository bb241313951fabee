"""The dialogue box and its choices, placed clear of the hero."""

from functools import lru_cache

from pygame import Rect, Surface

from game.view import font, hud, widgets
from game.view.listing import Entry, listing
from game.view.stage import Stage
from game.view.widgets import LINE, MARGIN_X, MARGIN_Y

WIDTH, LINES = 284, 3
EDGE = 3
CHOICES_HEIGHT = 7 * LINE
TAB_RISE = 15  # how far the speaker's name stands above the box

Page = tuple[str, ...]


def pages(text: str) -> list[Page]:
    lines = font.wrap(text, 1, WIDTH - 8)  # the rest is for the arrow that asks for a press
    return [lines[first : first + LINES] for first in range(0, len(lines), LINES)]


@lru_cache(2)
def box(speaker: str, page: Page, letters: int, more: bool) -> Surface:
    panel = widgets.frame(WIDTH, LINES * LINE)
    for number, line in enumerate(page):
        panel.blit(font.render(line[:letters], 1), (MARGIN_X, MARGIN_Y + number * LINE))
        letters = max(letters - len(line), 0)
    if more:
        panel.blit(widgets.arrow("down"), (panel.width - 16, panel.height - 13))
    if not speaker:
        return panel
    name = font.render(speaker, 1, font.GOLD)
    tab = widgets.frame(name.width - 6, LINE - 6)
    tab.blit(name, name.get_rect(center=tab.get_rect().center))
    whole = widgets.column(widgets.clear(0, TAB_RISE), panel)
    whole.blit(tab, (8, 0))
    return whole


@lru_cache(2)
def choices(texts: tuple[str, ...], chosen: int, purse: hud.Tally | None) -> Surface:
    rows = listing(tuple(map(Entry, texts)), chosen, most=CHOICES_HEIGHT)
    return widgets.framed(widgets.column(hud.tally(*purse), rows) if purse else rows)


def draw_dialogue(stage: Stage, hero: Rect, words: Surface, answers: Surface | None) -> bool:
    """True if the box went along the bottom."""
    room = Rect(0, 0, words.width, stage.rect.height - 2 * EDGE).move_to(center=stage.rect.center)
    low = hero.bottom <= room.bottom - (LINES * LINE + 2 * MARGIN_Y + TAB_RISE)
    spot = stage.put(words, **{"midbottom": room.midbottom} if low else {"midtop": room.midtop})
    if answers:
        lip = spot.height - LINES * LINE - 2 * MARGIN_Y
        size = answers.get_rect(right=room.right)
        near = size.move_to(bottom=spot.top + lip) if low else size.move_to(top=spot.bottom)
        far = size.move_to(top=room.top) if low else size.move_to(bottom=room.bottom)
        beside = near.move_to(left=room.left, y=near.y - lip * low)
        places = near, beside, far, far.move_to(left=room.left)
        stage.put(answers, topleft=min(places, key=lambda place: hero.colliderect(place)).topleft)
    return low
