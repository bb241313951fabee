"""A menu's picture: a heading, some text, rows that scroll, and a word about the chosen one."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.view import font, widgets
from game.view.widgets import PALE

POINTER = 8  # the room kept for it, left of each row
WIDEST, TALLEST = 264, 178
GAP = 4


class Entry(NamedTuple):
    label: str
    value: str = ""  # on the right
    icon: Surface | None = None
    detail: str = ""  # under the label
    about: str = ""  # at the menu's foot, while this one is chosen
    dim: bool = False


@lru_cache(4)
def listing(
    entries: tuple[Entry, ...], chosen: int, heading: str = "", text: str = "", most: int = TALLEST
) -> Surface:
    wordy = text or any(entry.detail or entry.about for entry in entries)
    needed = max([font.width_of(heading, 1), *map(_width, entries)])
    width = WIDEST if wordy else min(needed, WIDEST)
    head = widgets.column(
        widgets.paragraph(heading, width, font.GOLD),
        widgets.paragraph(text, width),
        widgets.clear(width, GAP * bool(entries and (heading or text))),
    )
    lines = max((len(font.wrap(one.about, 1, width)) for one in entries if one.about), default=0)
    foot = lines and lines * font.line_height(1) + GAP
    rows = [_row(entry, number == chosen, width) for number, entry in enumerate(entries)]
    body = _scrolled(rows, chosen, most - head.height - foot)
    content = widgets.column(head, body, widgets.clear(0, foot))
    if foot:
        about = widgets.paragraph(entries[chosen].about, width, PALE)
        content.blit(about, (0, content.height - foot + GAP))
    return content


def _width(entry: Entry) -> int:
    value = font.width_of(entry.value, 1) + 4 * GAP if entry.value else 0
    return (
        2 * POINTER + (widgets.ICON + 2) * bool(entry.icon) + font.width_of(entry.label, 1) + value
    )


@lru_cache(128)
def _row(entry: Entry, chosen: bool, width: int) -> Surface:
    colour = font.DIM if entry.dim else font.GOLD if chosen else font.PAPER
    label = widgets.paragraph(entry.label or " ", width - 2 * POINTER, colour)
    if entry.icon:
        label = widgets.row(widgets.icon_or_blank(entry.icon), label, gap=2)
    detail = widgets.paragraph(entry.detail, width - 2 * POINTER, PALE)
    picture = widgets.clear(width, label.height + detail.height + 2 * bool(entry.detail))
    picture.blit(widgets.column(label, detail), (POINTER, 0))
    value = font.render(entry.value, 1, colour)
    picture.blit(value, value.get_rect(midright=(width - POINTER, label.height // 2)))
    if chosen:
        picture.blit(widgets.arrow("right"), (0, 5 if entry.icon else 3))
    return picture


def _scrolled(rows: list[Surface], chosen: int, room: int) -> Surface:
    """As many whole rows as fit, the chosen one among them. Arrows say that there are more."""
    whole = widgets.column(*rows)
    if whole.height <= room:
        return whole
    first, last = 0, len(rows)
    while last - first > 1 and sum(row.height for row in rows[first:last]) > room:
        first, last = (first, last - 1) if last - 1 > chosen else (first + 1, last)
    body = widgets.clear(whole.width, max(room, rows[chosen].height))
    body.blit(widgets.column(*rows[first:last]))
    if first:
        body.blit(widgets.arrow("up"), (body.width - 7, 0))
    if last < len(rows):
        body.blit(widgets.arrow("down"), (body.width - 7, body.height - 5))
    return body


@lru_cache(4)
def panel(entries: tuple[Entry, ...], chosen: int, heading: str, text: str) -> Surface:
    return widgets.framed(listing(entries, chosen, heading, text))
