"""Grouped bars on a log scale, drawn in the game's own font."""

from math import ceil, log10

from pygame import Surface

from game.view import font

Bars = dict[str, float]
Panel = dict[str, Bars]  # by the group's name

COLUMNS, WIDTH, NAMES, VALUES, MARGIN = 3, 330, 52, 48, 10  # the last four in pixels
COLOURS = {
    "true": font.GOLD,
    "ours": font.GOLD,
    "fake": (255, 120, 170),
    "regions": (110, 200, 255),
    "sections": (130, 220, 140),
    "pyscroll": font.PAPER,
}


def bar_chart(title: str, panels: dict[str, Panel]) -> Surface:
    longest = max(max(bars.values()) for panel in panels.values() for bars in panel.values())
    pictures = [_panel(name, panel, log10(1 + longest)) for name, panel in panels.items()]
    top, height = 3 * MARGIN, max(picture.height for picture in pictures) + MARGIN
    chart = Surface((COLUMNS * WIDTH + MARGIN, top + ceil(len(pictures) / COLUMNS) * height))
    chart.fill(font.INK)
    chart.blit(font.render(title, 1), (MARGIN, MARGIN))
    for number, picture in enumerate(pictures):
        row, column = divmod(number, COLUMNS)
        chart.blit(picture, (MARGIN + column * WIDTH, top + row * height))
    return chart


def _panel(title: str, groups: Panel, decades: float) -> Surface:
    step = font.line_height(1) - 2
    lines = 2 + sum(len(bars) + 1.5 for bars in groups.values())
    picture = Surface((WIDTH - MARGIN, int(lines * step)))
    picture.fill(font.INK)
    picture.blit(font.render(title, 1, font.GOLD))
    y = step
    for group, bars in groups.items():
        picture.blit(font.render(group, 1), (0, y := y + step // 2))
        for name, value in bars.items():
            y += step
            length = max(1, round(log10(1 + value) / decades * (picture.width - NAMES - VALUES)))
            picture.blit(font.render(name, 1, font.DIM), (4, y))
            picture.fill(COLOURS.get(name, font.DIM), (NAMES, y + 3, length, step - 4))
            picture.blit(font.render(f"{value:,.0f}", 1, font.DIM), (NAMES + length + 4, y))
        y += step
    return picture
