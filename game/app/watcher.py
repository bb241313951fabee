"""Hears of changed files from the system, on a thread of its own."""

import os
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from watchdog.events import FileSystemEvent
    from watchdog.observers.api import BaseObserver, ObservedWatch

QUIET_TICKS = 2  # a save is several events, and sometimes several files
LONGEST_TICKS = 12  # a file that is written without end must not hold back the rest


class Watcher:
    def __init__(self, root: Path) -> None:
        """Folders from `root` down are also watched for being replaced."""
        self._root, self.fault = root.resolve(), ""
        self._folders: dict[str, ObservedWatch | None] = {}
        self._observer: BaseObserver | None = None
        self._heard: SimpleQueue[str] = SimpleQueue()
        self._changed: set[Path] = set()
        self._quiet = self._waited = 0

    def add(self, file: str) -> None:
        """Its folder is watched, since saving by rename puts a new file in its place."""
        if os.path.dirname(file) in self._folders:  # noqa: PTH120, as this is called very often
            return
        folders = [parent for parent in Path(file).parents if parent.is_dir()]
        for folder in map(str, [folders[0], *(f for f in folders if f.is_relative_to(self._root))]):
            if folder not in self._folders:
                self._folders[folder] = None
                self._watch(folder)

    def start(self) -> None:
        from watchdog.observers import Observer  # after the first frame: it is slow to import

        self._observer = Observer()
        self._observer.start()
        for folder in list(self._folders):
            self._watch(folder)

    def stop(self) -> None:
        if self._observer:
            self._observer.stop()
            self._observer.join()
        self._observer = None

    def _watch(self, folder: str) -> None:
        if not self._observer:
            return
        from watchdog import events

        handler = events.FileSystemEventHandler()
        handler.on_any_event = self._hear  # type: ignore[method-assign]
        # Not opening, or every reading would be heard as a change.
        kinds = [f"{a}{b}" for a in ("File", "Dir") for b in ("Created", "Moved", "Deleted")]
        wanted = [getattr(events, f"{kind}Event") for kind in (*kinds, "FileModified")]
        try:
            self._folders[folder] = self._observer.schedule(handler, folder, event_filter=wanted)
        except OSError as error:
            self.fault = f"No live reload for {folder}: {error.strerror}"

    def _hear(self, event: "FileSystemEvent") -> None:
        for path in filter(None, (event.src_path, event.dest_path)):
            self._heard.put(str(path))

    def tick(self) -> set[Path] | None:
        """The files that have changed, once they have come to rest."""
        if self._heard.empty() and not self._changed:
            return None
        self._quiet, self._waited = self._quiet + 1, self._waited + 1
        while not self._heard.empty():
            self._changed.add(Path(self._heard.get()))
            self._quiet = 0
        if self._quiet < QUIET_TICKS and self._waited < LONGEST_TICKS:
            return None
        changed, self._changed, self._waited = self._changed, set(), 0
        for folder in map(Path, list(self._folders)):  # one that goes takes its watch along
            if not changed.isdisjoint((folder, *folder.parents)):
                if (watch := self._folders.pop(str(folder))) and self._observer:
                    self._observer.unschedule(watch)
                self.add(str(folder / "*"))
        return changed
