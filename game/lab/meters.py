"""The meters: what one scroller's frames cost, as it counted them itself."""

from statistics import fmean

import pygame
from pygame import Rect, Surface

from game.lab.probe import HISTORY, Probe
from game.view import font
from game.view.panels import text_scale

WIDTH, GRAPH_HEIGHT, MARGIN = HISTORY + 20, 26, 4  # in the text's pixels
GRAPH_TOPS = (100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000)  # µs


def draw_meters(window: Surface, probe: Probe, fps: float, topright: tuple[int, int]) -> None:
    micros = [reading.seconds * 1e6 for reading in probe.readings]
    last, scroller = probe.readings[-1], probe.scroller
    rows = (
        ("frames a second", f"{fps:.0f}"),
        ("drawing, mean", f"{fmean(micros):,.0f} µs"),
        ("tiles drawn", f"{last.tiles:,}"),
        ("pixels copied", f"{last.pixels:,}"),
        ("pictures held", f"{scroller.held_bytes / 1024:,.0f} KB"),
        ("tile atlas", f"{scroller.atlas_bytes / 1024:,.0f} KB"),
    )
    scale = text_scale(window)
    step, margin = font.line_height(scale), MARGIN * scale
    plate = Rect(0, 0, WIDTH * scale, len(rows) * step + GRAPH_HEIGHT * scale + 3 * margin)
    plate.topright = topright
    pygame.draw.rect(window, font.INK, plate)
    for number, (name, value) in enumerate(rows):
        y, figure = plate.y + margin + number * step, font.render(value, scale)
        window.blit(font.render(name, scale, font.DIM), (plate.x + margin, y))
        window.blit(figure, figure.get_rect(topright=(plate.right - margin, y)))

    graph = Rect(0, 0, plate.width - 2 * margin, GRAPH_HEIGHT * scale)
    graph.midbottom = plate.centerx, plate.bottom - margin
    # One slow frame runs off the top, so that it doesn't flatten all the others.
    usual = sorted(micros)[len(micros) * 9 // 10]
    top = next((top for top in GRAPH_TOPS if top >= 2 * usual), GRAPH_TOPS[-1])
    for age, spent in enumerate(reversed(micros), 1):
        height = max(scale, round(min(spent / top, 1) * graph.height))
        bar = graph.right - age * scale, graph.bottom - height, scale, height
        pygame.draw.rect(window, font.GOLD, bar)
    pygame.draw.rect(window, font.DIM, (graph.topleft, (graph.width, 1)))
    window.blit(font.render(f"{top:,} µs", scale, font.DIM), graph.topleft)
