"""PyInstaller's recipe for a folder that runs without Python: `pyinstaller game/standalone.spec`"""

import re
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

ROOT = Path(SPECPATH).parent  # noqa: F821, as PyInstaller defines it
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
WHEEL = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
LICENCE_NAMES = ("licen", "copying", "lgpl", "authors", "notice")
# The libraries mention these, but the game never uses them. readline would bring the GPL.
UNUSED = ["_hashlib", "bz2", "cffi", "curses", "lzma", "readline", "setuptools", "ssl", "tkinter"]
DEVELOPERS_ONLY = ["mypy", "pyscroll", "pytest", "soundfile"]
NATIVE = re.compile(r"\.(so\.[\d.]+|dll|dylib)$")
README = """Each file here holds the licences of one part of this program.

pygame-ce brings the libraries below. Its package has no texts for them: see docs/licenses in
pygame-ce's source. They are separate files in _internal, so each can be replaced.
"""


def game_files():
    """The same files as in the wheel, and in the same places."""
    left_out = [ROOT / name for name in WHEEL["exclude"]]
    for source, target in WHEEL["sources"].items():
        for path in (ROOT / source).rglob("*"):
            if path.is_file() and not any(map(path.is_relative_to, left_out)):
                yield str(path), str(target / path.parent.relative_to(ROOT / source))


def licences(modules):
    """Of Python, of PyInstaller's starter, and of each library that these modules come from."""
    homes = sysconfig.get_path("stdlib"), sys.base_prefix
    yield "Python", [path for home in homes for path in Path(home).glob("LICENSE*")]
    owners = metadata.packages_distributions()
    used = {owner for name in modules for owner in owners.get(name.partition(".")[0], ())}
    for name in used - {"truescroll"} | {"pyinstaller"}:
        yield name, [file.locate() for file in metadata.files(name) if is_licence(file)]


def is_licence(file):
    return file.name.lower().startswith(LICENCE_NAMES) and file.suffix not in (".py", ".pyc")


def write_licences(folder, modules):
    folder.mkdir()
    for name, paths in licences(modules):
        if not paths:
            raise SystemExit(f"{name} has no licence file to include")
        (folder / f"{name}.txt").write_bytes(b"\n\n".join(path.read_bytes() for path in paths))
    native = (file.name for file in metadata.files("pygame-ce") if NATIVE.search(file.name))
    (folder / "README.txt").write_text("\n".join([README, *sorted(native), ""]), "utf-8")


found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[*game_files()],
    excludes=UNUSED + DEVELOPERS_ONLY,
)
# A graphics driver fails to load beside a C++ library that is older than the system's.
found.exclude_system_libraries(list_of_exceptions=["*expat*", "*ffi*", "*python*"])
modules = PYZ(found.pure)
consoles = {"truescroll": True} | ({"truescroll-gui": False} if sys.platform == "win32" else {})
programs = [
    EXE(modules, found.scripts, name=name, console=console, exclude_binaries=True)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, found.binaries, found.datas, name="truescroll")
write_licences(Path(folder.name, "licences"), [name for name, *_ in found.pure])
