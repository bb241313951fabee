"""Which files a thing was read from, so that it can be read again when one of them changes."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Generic, TypeVar

from game.tiled.errors import MapError

T = TypeVar("T")
Listener = Callable[[str], object]

_listeners: ContextVar[tuple[Listener, ...]] = ContextVar("listeners", default=())


def note(path: Path | str) -> None:
    """This file is about to be read. `folder/*.toml` stands for all such files, new ones too."""
    if listeners := _listeners.get():
        real = os.path.realpath(path)
        for listener in listeners:
            listener(real)


@contextmanager
def noting(*listeners: Listener | None) -> Iterator[None]:
    token = _listeners.set((*_listeners.get(), *filter(None, listeners)))
    try:
        yield
    finally:
        _listeners.reset(token)


class Kept(Generic[T]):
    """The last good reading of something, and why there is no newer one."""

    def __init__(
        self, read: Callable[[], T], watch: Listener | None = None, fallback: T | None = None
    ) -> None:
        """Raises MapError if the first reading fails, unless there is a `fallback`.

        `watch` is told of every file that is tried.
        """
        self._read, self._watch = read, watch
        self.files: set[str] = set()
        self.fault = ""
        if fallback is None:
            self._take()
        else:
            self.value = fallback
            self.reread()

    def use(self) -> T:
        """The value, as a part of something else that is being read."""
        for listener in _listeners.get():
            for file in self.files:
                listener(file)
        return self.value

    def reads(self, path: Path) -> bool:
        """This file, or one in this folder."""
        pattern, inside = path.with_name(f"*{path.suffix.lower()}"), f"{path}{os.sep}"
        files = self.files.copy()  # a world adds to them from its own thread
        return bool(files & {str(path), str(pattern)}) or any(f.startswith(inside) for f in files)

    def depends_on(self, changed: set[Path]) -> bool:
        """Any change may mend a fault, such as a missing picture under another spelling."""
        return bool(self.fault) or any(map(self.reads, changed))

    def reread(self) -> bool:
        try:
            self._take()
        except MapError as error:
            self.fault = str(error)
        return not self.fault

    def _take(self) -> None:
        files: set[str] = set()
        with noting(files.add, self._watch):
            self.value = self._read()
        self.files, self.fault = files, ""


def unchanged(shelf: dict[Path, Kept[T]], changed: set[Path]) -> dict[Path, Kept[T]]:
    return {key: kept for key, kept in shelf.copy().items() if not kept.depends_on(changed)}
