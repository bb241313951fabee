"""A condition is words that must all hold: `met-keeper !lamp-lit shard>=3`.

Each names a flag or an item. `!` turns it round, and `>=` asks for a number of them.
"""

import re
from functools import cache
from typing import NamedTuple

TERM = re.compile(r"(!?)([\w-]+)(?:>=(\d{1,9}))?")


class Term(NamedTuple):
    name: str
    least: int
    wanted: bool


@cache
def terms(condition: str) -> tuple[Term, ...]:
    found = []
    for word in re.sub(r"\s*>=\s*", ">=", condition.lower()).replace(",", " ").split():
        if not (match := TERM.fullmatch(word)):
            raise ValueError(f"{word!r} is not a condition like flag, !flag or item>=3")
        found.append(Term(match[2], int(match[3] or 1), not match[1]))
    return tuple(found)


def counted(condition: str) -> list[str]:
    """Any name may be a flag, but these must be items."""
    return [term.name for term in terms(condition) if term.least > 1]


def flag_names(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    if wrong := [name for name in names if not re.fullmatch(r"[\w-]+", name)]:
        raise ValueError(f"{wrong[0]!r} is not a flag: use letters, digits, - and _")
    return names
