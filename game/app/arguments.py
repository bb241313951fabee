"""Turn the command's words into values. A check imports its limit only when it is used."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

Pair = tuple[int, int]


def _pair(text: str, separator: str, example: str) -> Pair:
    match = re.fullmatch(rf"\s*([-+]?\d+)\s*{separator}\s*([-+]?\d+)\s*", text)
    if not match:
        raise ArgumentTypeError(f"{text!r} is not two whole numbers like {example}")
    return int(match[1]), int(match[2])


def position(text: str) -> Pair:
    from game.tiled.limits import COORDINATE

    if max(map(abs, pair := _pair(text, ",", "120,48"))) > COORDINATE:
        raise ArgumentTypeError(f"{text} is outside the limit of ±{COORDINATE:,}")
    return pair


def view(text: str) -> Pair:
    from game.scroll import check_view

    return _size(text, check_view)


def section(text: str) -> Pair:
    from game.scroll.sections import check_section

    return _size(text, check_section)


def _size(text: str, check: Callable[[int, int], None]) -> Pair:
    size = _pair(text, "[xX×]", "320x200")
    try:
        check(*size)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
    return size


def mode(text: str) -> str:
    from game.scroll import MODES

    if (name := text.strip().lower()) not in MODES:
        raise ArgumentTypeError(f"invalid choice: {text!r} (choose from {', '.join(MODES)})")
    return name


def png(text: str) -> Path:
    """Checked first, so that a slip can't overwrite a map or waste a benchmark."""
    path = Path(text)
    if path.suffix.lower() != ".png":
        raise ArgumentTypeError(f"{text} does not end in .png")
    if not path.parent.is_dir():
        raise ArgumentTypeError(f"there is no folder {path.parent}")
    return path


def object_id(text: str) -> int | None:
    if text.strip() == "%objectid":  # what Tiled passes when nothing is selected
        return None
    if not re.fullmatch(r"\s*\d{1,10}\s*", text):
        raise ArgumentTypeError(f"{text!r} is not an object's id")
    return int(text)


def milliseconds(text: str) -> int:
    if not re.fullmatch(r"\s*\d{1,15}\s*", text):
        raise ArgumentTypeError(f"{text!r} is not a whole number of milliseconds")
    return int(text)
