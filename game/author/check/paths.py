"""Files that can't be read, and the paths by which files name each other."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.author.check.survey import Survey, kind_of
from game.tiled import MapError, files
from game.tiled.errors import guess, within
from game.tiled.world import entries_of

Reference = tuple[str, str, str]  # a place, the sort of file, and its path as written
NEEDED = ("map", "tileset", "template", "picture")  # without which a file can't be loaded


def check_paths(survey: Survey) -> None:
    walk = _Walk(survey)
    for key, path in survey.chosen.items():
        explained = walk.misses_files(path, kind_of(path))
        if key in survey.broken and not explained:
            fix = "Mend it, and save it from Tiled" if path.exists() else "Check the path"
            survey.report.error(path, "", survey.broken[key], fix)


class _Walk:
    def __init__(self, survey: Survey) -> None:
        self._report, self._seen = survey.report, dict[Path, bool]()
        self._names_in = cache(_names_in)

    def misses_files(self, path: Path, kind: str) -> bool:
        """Report on each path in a file, and in its tilesets and templates."""
        if (key := path.resolve()) not in self._seen:
            self._seen[key] = False
            with suppress(MapError), within(path):  # the loader says what is wrong with it
                found = [self._follow(path, *one) for one in _references(path, kind)]
                self._seen[key] = any(found)
        return self._seen[key]

    def _follow(self, owner: Path, place: str, sort: str, written: str) -> bool:
        target = files.named(written, owner.parent)
        if not target.exists():
            if sort in NEEDED:
                hint = guess(target.name, self._names_in(target.parent))
                cause = f"there is no {sort} {written!r}{hint}"
                self._report.error(owner, place, cause, "Put it back, or locate it in Tiled")
            return sort in NEEDED
        if (meant := self._as_on_disk(written, owner.parent)) != written.strip().replace("\\", "/"):
            cause = f"the letter case of {written!r} works on Windows, but not in Tiled on Linux"
            self._report.error(owner, place, cause, f"Write {meant!r}")
        if sort in ("tileset", "template"):
            return self.misses_files(Path(os.path.normpath(target)), sort)
        return False

    def _as_on_disk(self, written: str, folder: Path) -> str:
        """Asks the folders for their names, so that it finds the fault on Windows too."""
        parts = written.strip().replace("\\", "/").split("/")
        for number, part in enumerate(parts):
            if part not in (names := self._names_in(folder)):
                alike = (
                    name for name in names if files.folded(Path(name)) == files.folded(Path(part))
                )
                parts[number] = next(alike, part)
            folder /= parts[number] or "/"
        return "/".join(parts)


def _names_in(folder: Path) -> set[str]:
    return {path.name for path in folder.iterdir()} if folder.is_dir() else set()


def _references(path: Path, kind: str) -> Iterator[Reference]:
    if kind == "world":
        return (("", "map", entry.file) for entry in entries_of(path))
    return _named_in(files.read_tree(path, kind), "")


def _named_in(node: Element, place: str) -> Iterator[Reference]:
    if node.tag in ("object", "tile") and node.get("id"):
        place = f"{node.tag} {node.get('id')}"
    is_path = node.get("type") == "file" or node.get("name", "").lower() in ("map", "music")
    for tag, sort, written in (
        ("tileset", "tileset", node.get("source")),
        ("image", "picture", node.get("source")),
        ("object", "template", node.get("template")),
        ("property", "file", is_path and node.get("value")),
    ):
        if node.tag == tag and written:
            yield place, sort, written
    for child in node if node.tag != "data" else ():
        yield from _named_in(child, place)
