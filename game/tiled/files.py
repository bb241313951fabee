"""Find the files that a map names, and read them as XML trees whatever their format."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.tiled import limits, sources
from game.tiled.errors import MapError
from game.tiled.from_json import to_tree

JSON_SUFFIXES = {".json", ".tmj", ".tsj", ".tj"}
CELL_LIST = re.compile(rb'("data"\s*:\s*)\[(\s*\d[\d,\s]*+)\]')
XML_CELL = rb'<tile(?: gid="\d++")? ?/>'
XML_CELL_RUN = re.compile(XML_CELL + rb"(?:\s*+" + XML_CELL + rb")++")
XML_BATCH = 1 << 16  # bytes


def join(folder: Path, reference: str) -> Path:
    return folder / reference.strip().replace("\\", "/")


def find(path: Path) -> Path:
    """The file meant, forgiving letter case and accent encoding as Windows and macOS do."""
    if path.exists() or path.parent == path:
        return path
    folder = find(path.parent)
    if (folder / path.name).exists() or not folder.is_dir():
        return folder / path.name
    matches = sorted(entry for entry in folder.iterdir() if folded(entry) == folded(path))
    if len(matches) > 1:
        raise MapError(f"the name could mean {' or '.join(match.name for match in matches)}")
    return matches[0] if matches else path


def named(value: object, folder: Path) -> Path:
    """The file that a property names, whether its type is file or string."""
    return find(value if isinstance(value, Path) else join(folder, str(value)))


def visible_names(folder: Path, pattern: str = "*") -> list[str]:
    """Leaves out dot-files: macOS puts a ._twin beside each file in archives and on sticks."""
    return sorted(path.name for path in folder.glob(pattern) if not path.name.startswith("."))


def folded(path: Path) -> str:
    return unicodedata.normalize("NFC", path.name).casefold()


def check_file(path: Path) -> None:
    sources.note(path)
    size = path.stat().st_size
    if not path.is_file():
        raise MapError("this is not a file")
    if size == 0:
        raise MapError("the file is empty")
    limits.check("bytes in the file", size, limits.FILE_BYTES)


def parse_json(path: Path) -> object:
    check_file(path)
    # Cells are read as CSV text: a Python int for each would take ten times the memory.
    text = CELL_LIST.sub(rb'\1"\2"', path.read_bytes())
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise MapError(f"{place}: broken or cut-off JSON ({error.msg})") from None
    except UnicodeDecodeError as error:
        raise MapError(f"not a Tiled file, or not saved as UTF-8 ({error.reason})") from None


def read_json(path: Path) -> dict[str, Any]:
    document = parse_json(path)
    if not isinstance(document, dict):
        raise MapError("this JSON is not a Tiled file")
    return document


def read_tree(path: Path, tag: str) -> Element:
    """Read a `map`, `tileset` or `template`."""
    if path.suffix.lower() in JSON_SUFFIXES:
        return to_tree(read_json(path), tag)
    root = read_xml(path)
    if root.tag != tag:
        raise MapError(f"this is not a Tiled {tag}: it starts with <{root.tag}>")
    return root


def read_xml(path: Path) -> Element:
    check_file(path)
    parser = ElementTree.XMLParser()
    try:
        with path.open("rb") as file:
            while batch := file.read(XML_BATCH):
                parser.feed(XML_CELL_RUN.sub(_as_one_element, batch))
        return parser.close()
    except (ElementTree.ParseError, LookupError) as error:
        raise MapError(f"not a Tiled file, or a broken or cut-off one ({error})") from None


def _as_one_element(run: re.Match[bytes]) -> bytes:
    """A run of cells, with CSV for its gid: an element for each would take gigabytes."""
    cells = run[0].replace(b"<tile/", b"0").replace(b"<tile /", b"0").replace(b">", b",")
    return b'<tile gid="%s"/>' % cells.translate(None, b'<tile gid="/')[:-1]
