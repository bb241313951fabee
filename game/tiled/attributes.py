"""Typed XML attributes, with errors that name the attribute."""

import re
from collections.abc import Collection
from xml.etree.ElementTree import Element

from pygame import Color

from game.tiled import limits
from game.tiled.errors import MapError, excerpt


def to_number(text: str, name: str, limit: int = limits.COORDINATE) -> float:
    try:
        value = float(text)
    except ValueError:
        raise MapError(f"{name} is {excerpt(text)}, not a number") from None
    if not abs(value) <= limit:  # true of NaN too
        raise MapError(f"{name} is {excerpt(text)}, outside the limit of ±{limit:,}")
    return value


def number(node: Element, name: str, default: float = 0) -> float:
    text = node.get(name)
    return default if text is None else to_number(text, name)


def whole(
    node: Element,
    name: str,
    default: int | None = None,
    least: int = -limits.COORDINATE,
    most: int = limits.COORDINATE,
) -> int:
    """An integer attribute, which is required unless it has a default."""
    text = node.get(name)
    if text is None:
        if default is None:
            raise MapError(f"{name} is missing")
        return default
    value = to_number(text, name, max(most, limits.COORDINATE))
    if not (value.is_integer() and least <= value <= most):
        raise MapError(f"{name} is {excerpt(text)}, not a whole number from {least:,} to {most:,}")
    return int(value)


def to_bool(text: str, name: str) -> bool:
    word = text.strip().lower()
    if word not in ("1", "true", "0", "false", ""):
        raise MapError(f"{name} is {excerpt(text)}, not true or false")
    return word in ("1", "true")


def boolean(node: Element, name: str, default: bool = False) -> bool:
    text = node.get(name)
    return default if text is None else to_bool(text, name)


def choice(node: Element, name: str, options: Collection[str]) -> str:
    """One of `options`; the first is the default."""
    word = node.get(name, "").strip().lower() or next(iter(options))
    if word not in options:
        raise MapError(f"{name} is {excerpt(word)}, not one of {', '.join(options)}")
    return word


def to_colour(text: str, name: str) -> Color | None:
    """Tiled writes RRGGBB or AARRGGBB, mostly after a #, and nothing for an unset colour."""
    digits = text.strip().removeprefix("#")
    if not digits:
        return None
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
        raise MapError(f"{name} is {excerpt(text)}, not a colour such as #ff8800")
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return Color(red, green, blue, alpha)


def colour(node: Element, name: str) -> Color | None:
    return to_colour(node.get(name, ""), name)


def class_of(node: Element) -> str:
    """Tiled 1.9 writes `class` where the others write `type`."""
    return (node.get("class") or node.get("type") or "").strip()
