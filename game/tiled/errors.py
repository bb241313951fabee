"""One error type, whose text collects the places that it passes on its way up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class MapError(Exception):
    """A map can't be read. The text is `file: place: cause`."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Put `place` in front of whatever goes wrong with the input inside the block."""
    try:
        yield
    except (MapError, ValueError) as error:
        raise MapError(f"{place}: {error}") from error
    except OSError as error:
        raise MapError(f"{place}: {error.strerror or error}") from error
    except RecursionError as error:
        raise MapError(f"{place}: nested too deeply") from error
    except MemoryError as error:
        raise MapError(f"{place}: too large for the memory that is free") from error


def excerpt(text: object) -> str:
    """Quote a piece of the input, short enough for one line."""
    whole = str(text)
    return repr(whole if len(whole) <= 40 else whole[:40] + "...")


@contextmanager
def collecting(faults: list[str], place: object) -> Iterator[None]:
    """As `within`, but the fault is added to a list, and the work goes on."""
    try:
        with within(place):
            yield
    except MapError as error:
        faults.append(str(error))


def likeliest(word: str, known: Iterable[str], likeness: float = 0.7) -> str | None:
    return next(iter(get_close_matches(word, known, 1, likeness)), None)


def guess(word: str, known: Iterable[str]) -> str:
    """The end of a message about a name that is not known."""
    return f"; did you mean {meant!r}?" if (meant := likeliest(word, known)) else ""
