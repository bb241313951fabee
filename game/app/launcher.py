"""An entry in the Linux applications menu, as freedesktop.org's Desktop Entry spec has it."""

import re
import sys
from pathlib import Path

import platformdirs

from game.view.data import ICON, own_command


def _files() -> tuple[Path, Path]:
    if sys.platform != "linux":
        raise OSError("launchers are for Linux; on Windows, make a shortcut to truescroll-gui.exe")
    data = platformdirs.user_data_path()
    return data / "applications" / "truescroll.desktop", data / "icons" / "truescroll.png"


def add() -> str:
    entry, icon = _files()
    fields = {
        "Type": "Application",
        "Name": "Truescroll",
        "Comment": "An RPG that shows what true pixel scrolling is",
        "Exec": " ".join(map(_quoted, [*own_command(), "play", "--popup"])),
        "Icon": str(icon),
        "Terminal": "false",
        "Categories": "Game;RolePlaying;",
        "StartupWMClass": "truescroll",
    }
    lines = (f"{key}={value}\n".replace("\\", "\\\\") for key, value in fields.items())
    for path, content in (
        (icon, ICON.read_bytes()),
        (entry, "".join(["[Desktop Entry]\n", *lines]).encode()),
    ):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return f"Added {entry}"


def remove() -> str:
    entry, icon = _files()
    said = f"Removed {entry}" if entry.exists() else f"There is no launcher at {entry}"
    for path in (entry, icon):
        path.unlink(missing_ok=True)
    return said


def _quoted(word: str) -> str:
    escaped = re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%")
    return f'"{escaped}"'
