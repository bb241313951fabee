"""The x-ray: the memory of the main plane's technique, with what was just written flashing."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from game.lab.diagram import Diagram
from game.lab.probe import Probe
from game.scroll.blocks import BlockTechnique
from game.scroll.fake import Fake
from game.scroll.regions import Regions
from game.scroll.sections import Sections
from game.scroll.technique import Technique
from game.scroll.true import TrueScroll
from game.tiled.cells import covering, scaled, squares
from game.view import font, panels

Flashes = list[tuple[Rect, float]]  # map pixels, and how strongly they are lit
NewDiagram = Callable[[Rect], Diagram]

FLASH: font.Colour = (255, 70, 160)
FLASH_FRAMES = 24
# Animated cells are written several times a second, and a full flash of them would be a strobe.
FULL_FLASH, FAINT_FLASH = 0.8, 0.25
TWO_BY_TWO = Rect(0, 0, 2, 2)
CAPTION_LINES = 5
CAPTIONS = {
    "true": "Every cell is drawn afresh on every frame. The screen (gold) starts part-way into "
    "the first cell, and the grey edge is clipped off.",
    "fake": "The old picture (gold) is shifted in memory, and only the exposed strip (pink) is "
    "drawn. Tiles are never drawn again, so they freeze.",
    "regions": "The screen (gold) wraps round four regions. Each new block of the map is written "
    "(pink) over one that is out of sight; animated cells are written in place.",
    "sections": "The map is kept as sections, and the screen is joined from their gold "
    "rectangles. New sections and animated cells are written (pink).",
}


class XRay:
    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._recent: deque[Flashes] = deque(maxlen=FLASH_FRAMES)  # the newest first
        self._frame = -1

    def draw(self, window: Surface, space: Rect) -> None:
        scroller = self._probe.scroller
        scale = panels.text_scale(window)
        step, space = font.line_height(scale), space.inflate(0, -4 * scale)
        room = Rect(space.topleft, (space.width, space.height - CAPTION_LINES * step))
        if min(room.size) < 32:
            return
        view = Rect(self._probe.camera, scroller.view)
        diagram, facts = self._diagram(partial(Diagram, window, room), view)
        lines = [
            (line, colour)
            for words, colour in ((facts, font.GOLD), (CAPTIONS[scroller.mode], font.PAPER))
            for line in font.wrap(words, scale, space.width - 12 * scale)
        ]
        for number, (line, colour) in enumerate(lines):
            text = font.render(line, scale, colour)
            y = diagram.placed.bottom + 2 * scale + number * step
            window.blit(text, text.get_rect(midtop=(space.centerx, y)))

    def _diagram(self, new: NewDiagram, view: Rect) -> tuple[Diagram, str]:
        match technique := self._probe.scroller.technique:
            case TrueScroll():
                return _true(new, technique, view)
            case Fake():
                return _fake(new, technique, view, self._flashes())
            case Regions():
                return _regions(
                    new, technique, view, self._flashes(), self._probe.scroller.area.bounds
                )
            case Sections():
                return _sections(new, technique, view, self._flashes())
        raise TypeError(f"no x-ray for {type(technique).__name__}")

    def _flashes(self) -> Flashes:
        """They fade by frames drawn, so a paused game holds still."""
        if self._frame != self._probe.frames:
            if self._frame != self._probe.frames - 1:
                self._recent.clear()
            self._frame = self._probe.frames
            self._recent.appendleft(list(_written(self._probe.scroller.technique)))
        # An area that was written twice is lit once, by the later write.
        lit = {
            tuple(area): (area, strength * (1 - age / FLASH_FRAMES))
            for age, flashes in reversed(list(enumerate(self._recent)))
            for area, strength in flashes
        }
        return list(lit.values())


def _written(technique: Technique) -> Iterator[tuple[Rect, float]]:
    for area in technique.written:
        yield area, FULL_FLASH
    if isinstance(technique, BlockTechnique):
        for cells, rows, columns in technique.redrawn:
            for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
                cell = Rect(cells.x + column, cells.y + row, 1, 1)
                yield scaled(cell, technique.atlas.cell), FAINT_FLASH


def _true(new: NewDiagram, technique: TrueScroll, view: Rect) -> tuple[Diagram, str]:
    (drawn,), cell = technique.written, technique.atlas.cell
    diagram = new(drawn)
    diagram.wash(drawn, font.DIM, 0.4)
    diagram.picture(technique.canvas.subsurface(view.move(-drawn.x, -drawn.y)), view.topleft)
    diagram.wash(view, FLASH, 0.15)  # all of it is written, all of the time
    for x in range(drawn.left, drawn.right, 2 * cell[0]):
        diagram.outline(Rect(x, drawn.y, cell[0], drawn.height), font.INK, bold=False)
    for y in range(drawn.top, drawn.bottom, 2 * cell[1]):
        diagram.outline(Rect(drawn.x, y, drawn.width, cell[1]), font.INK, bold=False)
    diagram.outline(view, font.GOLD)
    cells = covering(drawn, cell)
    start = f"{drawn.x - view.x},{drawn.y - view.y}"
    return (
        diagram,
        f"{cells.width}×{cells.height} cells from cell {cells.x},{cells.y}, drawn at {start}",
    )


def _fake(new: NewDiagram, technique: Fake, view: Rect, flashes: Flashes) -> tuple[Diagram, str]:
    diagram = new(view.inflate(technique.atlas.cell))
    diagram.picture(technique.vram, view.topleft)
    for area, strength in flashes:
        diagram.wash(area.clip(view), FLASH, strength)
    diagram.outline(view.move(technique.shift).clip(view), font.GOLD)
    dx, dy = technique.shift
    arrows = "←" * (dx < 0) + "→" * (dx > 0) + "↑" * (dy < 0) + "↓" * (dy > 0)
    return diagram, f"shifted {arrows} by {dx},{dy}" if arrows else "no shift on this frame"


def _regions(
    new: NewDiagram, technique: Regions, view: Rect, flashes: Flashes, bounds: Rect
) -> tuple[Diagram, str]:
    ring, size = technique.ring.get_rect(), technique.block_size
    diagram = new(ring)
    diagram.picture(technique.ring, (0, 0))
    read = view.move_to(topleft=(view.x % ring.width, view.y % ring.height))
    wrapped = [
        read.move(-x * ring.width, -y * ring.height).clip(ring) for x, y in squares(TWO_BY_TWO)
    ]
    world = covering(bounds, size)
    for region, square in enumerate(squares(TWO_BY_TWO)):
        place, text = scaled(Rect(square, (1, 1)), size), "empty"
        if region in technique.held:
            (x, y), _ = technique.held[region]
            block = scaled(Rect(x, y, 1, 1), size)
            for area, strength in flashes:
                diagram.wash(
                    area.clip(block).move(place.x - block.x, place.y - block.y), FLASH, strength
                )
            number = (y - world.y) * world.width + x - world.x + 1
            text = f"block {number}" if world.collidepoint(x, y) else "off the map"
        diagram.outline(place, font.INK)
        diagram.label(place, (f"region {region}: {text}", f"{region}: {text}"), wrapped)
    for part in wrapped:
        diagram.outline(part, font.GOLD)
    return diagram, f"{ring.width}×{ring.height} ring, read from {read.x},{read.y}"


def _sections(
    new: NewDiagram, technique: Sections, view: Rect, flashes: Flashes
) -> tuple[Diagram, str]:
    size = technique.block_size
    most = covering(Rect((-1, -1), view.size), size).size  # that a view can overlap
    shown = Rect(technique.in_view.topleft, most)
    diagram = new(scaled(shown, size))
    places = {position: scaled(Rect(position, (1, 1)), size) for position in squares(shown)}
    for position, place in places.items():
        if position in technique.kept:
            diagram.picture(technique.kept[position][0], place.topleft)
            diagram.wash(place, font.INK, 0.45)
    sources = technique.rectangles(view.x, view.y)
    for position, source in sources:
        corner = source.move(places[position].topleft).topleft
        diagram.picture(technique.kept[position][0].subsurface(source), corner)
    for area, strength in flashes:
        diagram.wash(area, FLASH, strength)
    for (x, y), place in places.items():
        diagram.outline(place, font.INK, bold=False)
        diagram.label(place, (f"section {x},{y}", f"{x},{y}"), [view])
    for position, source in sources:
        diagram.outline(source.move(places[position].topleft), font.GOLD)
    copies, kept = _counted(len(sources), "rectangle"), _counted(len(technique.kept), "section")
    return diagram, f"{copies} copied, {kept} kept"


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
