"""The meters: what one scroller's frames cost, as it counted them itself."""

from statistics import fmean

import pygame
from pygame import Rect, Surface

from game.lab.probe import Probe
from game.view import font
from game.view.panels import text_scale

WIDTH, COLUMN, GRAPH_HEIGHT, MARGIN = 150, 42, 20, 3  # in the text's pixels
GRAPH_TOPS = (100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000)  # µs


def figures(probe: Probe, fps: float) -> list[tuple[str, str, str]]:
    """Rows of a name, the last frame's figure, and the mean: some modes work in bursts."""
    seconds, tiles, pixels = zip(*probe.readings, strict=True)
    work = {
        "drawing, µs": [s * 1e6 for s in seconds],
        "tiles drawn": tiles,
        "pixels copied": pixels,
    }
    held, atlas = probe.scroller.held_bytes // 1024, probe.scroller.atlas_bytes // 1024
    return [
        (f"{fps:.0f} frames/s", "now", "mean"),
        *((name, f"{each[-1]:,.0f}", f"{fmean(each):,.0f}") for name, each in work.items()),
        ("pictures, KB", f"{held:,}", ""),
        ("tile atlas, KB", f"{atlas:,}", ""),
    ]


def draw_meters(window: Surface, probe: Probe, fps: float, space: Rect) -> None:
    """In the top-right corner of `space`, and small enough to leave its middle in sight."""
    rows = figures(probe, fps)
    size = WIDTH, len(rows) * font.line_height(1) + GRAPH_HEIGHT + 3 * MARGIN
    room = max(1, space.width // (2 * size[0]), space.height // (2 * size[1]))
    scale = min(text_scale(window), room)
    step, margin = font.line_height(scale), MARGIN * scale
    plate = Rect(0, 0, size[0] * scale, size[1] * scale).move_to(topright=space.topright)
    pygame.draw.rect(window, font.INK, plate)
    inside = plate.inflate(-2 * margin, -2 * margin)
    for number, (name, *values) in enumerate(rows):
        y = inside.y + number * step
        name_colour, value_colour = (font.DIM, font.PAPER) if number else (font.PAPER, font.DIM)
        window.blit(font.render(name, scale, name_colour), (inside.x, y))
        for value, right in zip(values, (inside.right - COLUMN * scale, inside.right), strict=True):
            figure = font.render(value, scale, value_colour)
            window.blit(figure, figure.get_rect(topright=(right, y)))
    graph = inside.move_to(height=GRAPH_HEIGHT * scale).move_to(bottom=inside.bottom)
    _draw_graph(window, [reading.seconds * 1e6 for reading in probe.readings], graph, scale)


def _draw_graph(window: Surface, micros: list[float], graph: Rect, scale: int) -> None:
    """A bar of drawing time for each frame, the newest on the right."""
    # One slow frame runs off the top, so that it doesn't flatten all the others.
    usual = sorted(micros)[len(micros) * 9 // 10]
    top = next((top for top in GRAPH_TOPS if top >= 2 * usual), GRAPH_TOPS[-1])
    for age, spent in enumerate(reversed(micros), 1):
        height = max(scale, round(min(spent / top, 1) * graph.height))
        bar = graph.right - age * scale, graph.bottom - height, scale, height
        pygame.draw.rect(window, font.GOLD, bar)
    pygame.draw.rect(window, font.DIM, (graph.topleft, (graph.width, 1)))
    limit = f"{top} µs" if top < 1000 else f"{top // 1000} ms"
    window.blit(font.render(limit, scale, font.DIM), graph.move(0, scale))
