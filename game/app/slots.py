"""The menus that list the saves, to load one or to write one."""

from functools import partial
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from game.app.saves import SLOTS, Save, SaveError, Saves
from game.app.screens import Menu, Message, Question, Row
from game.rules import TICKS_PER_SECOND
from game.view.listing import Entry

if TYPE_CHECKING:
    from game.app.session import Session

Found = Save | SaveError | None


def survey(saves: Saves) -> dict[str, Found]:
    found: dict[str, Found] = {}
    for slot in SLOTS:
        try:
            found[slot] = saves.read(slot)
        except SaveError as error:
            found[slot] = error
    return found


def summary(save: Save) -> str:
    place = PurePosixPath(save.map).stem.replace("-", " ").capitalize()
    minutes = save.progress.ticks // TICKS_PER_SECOND // 60
    return f"{place}, level {save.progress.level}, {minutes} min"


def _entry(slot: str, found: Found) -> Entry:
    name = "Autosave" if slot == "auto" else f"Slot {slot}"
    if isinstance(found, Save):
        return Entry(name, summary(found), about=_date(found))
    return Entry(name, "Can't be read" if found else "Empty", about=" ")


def _date(save: Save) -> str:
    try:
        return f"Saved {save.saved_at.astimezone():%Y-%m-%d %H:%M}"
    except (OverflowError, OSError, ValueError):  # a date that the local calendar can't hold
        return ""


def load_menu(session: "Session", saves: Saves) -> Menu:
    def choose(slot: str, save: Found) -> None:
        if isinstance(save, Save):
            session.keeper.load(save)
        elif before := _previous(saves, slot):
            text = f"{save} The save before it is whole: {summary(before)}."
            load = partial(session.keeper.load, before)
            session.show(Question(session, "Can't load", text, "Load the one before", load))
        else:
            session.show(Message(session, "Can't load", str(save)))

    found = survey(saves)
    rows = [
        Row(
            _entry(slot, save)._replace(dim=not save), partial(choose, slot, save) if save else None
        )
        for slot, save in found.items()
    ]
    dates = {n: save.saved_at for n, save in enumerate(found.values()) if isinstance(save, Save)}
    newest = max(dates, key=dates.__getitem__, default=0)
    return Menu(session, "Continue", lambda: rows, chosen=newest)


def _previous(saves: Saves, slot: str) -> Save | None:
    try:
        return saves.previous(slot)
    except SaveError:
        return None


def save_menu(session: "Session", saves: Saves) -> Menu:
    def write(slot: str) -> None:
        try:
            session.keeper.save(slot)
        except SaveError as error:
            session.show(Message(session, "Can't save", str(error)))
        else:
            session.screens.clear()
            session.speaker.play("save")
            session.say(f"Saved in slot {slot}")

    def choose(slot: str, save: Found) -> None:
        if isinstance(save, Save):
            heading, text = f"Replace slot {slot}?", f"It holds: {summary(save)}."
            session.show(Question(session, heading, text, "Replace", partial(write, slot)))
        else:
            write(slot)

    rows = [
        Row(_entry(slot, save), partial(choose, slot, save))
        for slot, save in survey(saves).items()
        if slot != "auto"
    ]
    return Menu(session, "Save", lambda: rows)
