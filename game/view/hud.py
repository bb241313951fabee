"""Hearts, purse, keys and level, a boss's health, and the news banner."""

from functools import lru_cache

from pygame import Surface

from game.rules import Game
from game.rules.enemies import Enemy
from game.tiled.model import Size
from game.view import font, widgets
from game.view.assets import Assets
from game.view.stage import Stage

HEARTS = ("heart-empty", "heart-half", "heart-full")
HEARTS_A_ROW, HEART_STEP = 10, 12
KEY_ENDING = "key"  # items whose names end so are counted beside the purse
BAR = (110, 7)
BLOOD: font.Colour = (214, 72, 72)
BANNER_WIDTH, BANNER_TOP, BANNER_BOTTOM = 280, 34, 18

Tally = tuple[Surface | None, int]  # an icon and a number


def draw_hud(stage: Stage, game: Game, foes: list[Enemy], assets: Assets) -> None:
    progress, items, money = game.progress, game.story.items, game.story.game.money
    counted = [money, *(name for name in progress.items if name.endswith(KEY_ENDING))]
    counts = tuple(
        (assets.icon(items[name].icon), progress.items.get(name, 0))
        for name in counted
        if name in items
    )
    hearts = tuple(map(assets.icon, HEARTS))
    status = _status(hearts, progress.health, game.full_health, counts, progress.level)
    stage.put(status, topleft=(2, 1))
    if boss := next((foe for foe in foes if foe.kind.boss), None):
        bar = _boss_bar(boss.name or boss.kind.name, boss.health, boss.kind.health)
        stage.put(bar, topright=(stage.rect.right - 5, 2))


@lru_cache(4)
def _status(
    icons: tuple[Surface | None, ...], health: int, full: int, counts: tuple[Tally, ...], level: int
) -> Surface:
    count = min(full // 2, 3 * HEARTS_A_ROW)
    rows = -(-count // HEARTS_A_ROW)
    hearts = widgets.clear(HEART_STEP * min(count, HEARTS_A_ROW) + 4, HEART_STEP * rows + 2)
    for number in range(count):
        heart = widgets.icon_or_blank(icons[max(0, min(health - 2 * number, 2))])
        y, x = divmod(number, HEARTS_A_ROW)
        hearts.blit(heart, (HEART_STEP * x, HEART_STEP * y))
    level_label = widgets.row(widgets.clear(2, 1), widgets.outlined(f"Lv {level}", font.GOLD))
    return widgets.column(hearts, widgets.row(level_label, *(tally(*c) for c in counts), gap=2))


def tally(icon: Surface | None, count: int) -> Surface:
    return widgets.row(widgets.icon_or_blank(icon), widgets.outlined(str(count)), gap=-2)


@lru_cache(2)
def _boss_bar(name: str, health: int, full: int) -> Surface:
    bar = widgets.clear(*BAR)
    bar.fill(font.PAPER)
    inside = bar.fill(font.INK, bar.get_rect().inflate(-2, -2))
    bar.fill(BLOOD, inside.move_to(width=max(1, inside.width * health // full)))
    return widgets.column(widgets.outlined(name), bar)


def draw_banner(stage: Stage, hero: Size, heading: str, text: str) -> None:
    """Above the window's notes, or under the hearts if the hero is down there."""
    picture = _banner(heading, text)
    spot = picture.get_rect(midbottom=stage.rect.move(0, -BANNER_BOTTOM).midbottom)
    stage.put(picture, midtop=(spot.centerx, spot.top if hero[1] < spot.top else BANNER_TOP))


@lru_cache(2)
def _banner(heading: str, text: str) -> Surface:
    parts = (heading, font.GOLD), (text, font.PAPER)
    lines = (widgets.paragraph(words, BANNER_WIDTH, colour) for words, colour in parts)
    content = widgets.column(*lines)
    # No frame, or it would look like a talk that waits for a press.
    plate = widgets.clear(content.width + 12, content.height + 6)
    plate.fill((*font.INK, 200))
    plate.blit(content, (6, 3))
    return plate
