"""Bakes each source folder that has a sheet.toml."""

from collections.abc import Sequence
from pathlib import Path

from assets.bake.errors import SourceError, located
from assets.bake.files import Files, is_current, write
from assets.bake.font import bake_font
from assets.bake.library import Library, read_table
from assets.bake.palette import read_palette
from assets.bake.sheets import bake_collection, bake_sheet

KINDS = {"sheet": bake_sheet, "collection": bake_collection, "font": bake_font}


def build(source: Path, names: Sequence[str] = ()) -> Files:
    """Bake the named folders, or all of them, in memory."""
    palette = read_palette(source / "palette.txt")
    files: Files = {}
    for name in names or sorted(path.parent.name for path in source.glob("*/sheet.toml")):
        path = source / name / "sheet.toml"
        sheet, library = read_table(path), Library(path.parent)
        with located(path):
            if sheet["kind"] not in KINDS:
                raise SourceError(f"kind must be one of: {', '.join(KINDS)}")
            output = Path(sheet["output"])
            if output.anchor or ".." in output.parts:
                raise SourceError("output must stay inside the assets folder")
            baked = KINDS[sheet["kind"]](sheet, library, palette)
            if taken := sorted(baked.keys() & files.keys()):
                raise SourceError(f"another sheet also writes {taken[0]}")
        files |= baked
    return files


def bake(source: Path, out: Path, names: Sequence[str] = ()) -> list[str]:
    """Bring the baked files up to date, and return those that changed."""
    files = build(source, names)
    changed = [name for name, content in files.items() if not is_current(out / name, content)]
    for name in changed:
        write(out / name, files[name])
    return changed
