"""Mistakes in the sources, reported with their place."""

from collections.abc import Iterator
from contextlib import contextmanager


class SourceError(Exception):
    """A source file cannot be baked."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Name `place` in any error that badly formed data causes in the block."""
    try:
        yield
    except KeyError as error:
        raise SourceError(f"{place}: {error} is missing") from error
    except (SourceError, TypeError, ValueError) as error:
        raise SourceError(f"{place}: {error}") from error
