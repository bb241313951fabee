"""`truescroll new`: a game of one's own, with copies of the tilesets and sprites."""

import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path

from game.author.project import LAUNCHER, PROJECT, project_files
from game.view.data import ASSETS, MAPS, STORY, folders_for, own_command

STARTER = ASSETS / "starter"
STORY_FILES = ("items.toml", "enemies.toml")


def make_game(folder: Path) -> str:
    """Adds only the files that are missing. Returns what to tell the user."""
    maps = folder / MAPS.name
    made = [_create(folder / name, content) for name, content in _copies()]
    if script := _create(maps / LAUNCHER, _launcher(own_command())):
        (maps / LAUNCHER).chmod(0o755)
    for name, text in project_files(folders_for(folder)).items():
        made.append(_create(maps / name, text.encode()))
    kept = [*made, script].count(False)
    return "\n".join(
        [
            f"Made a game in {folder}." + f" Kept {kept} files that were there." * bool(kept),
            f"To edit it, open {maps / PROJECT} in Tiled. F5 there plays the open map.",
            f'To play it from its title: truescroll play "{folder}"',
        ]
    )


def _copies() -> Iterator[tuple[Path, bytes]]:
    assets, maps = Path(ASSETS.name), Path(MAPS.name)
    for source, target in (
        (ASSETS / "tilesets", assets / "tilesets"),
        (ASSETS / "sprites", assets / "sprites"),
        (MAPS / "templates", maps / "templates"),
        (STARTER / STORY.name, maps / STORY.name),
    ):
        for path in sorted(source.rglob("*.*")):
            yield target / path.relative_to(source), path.read_bytes()
    for name in STORY_FILES:
        yield maps / STORY.name / name, (STORY / name).read_bytes()
    for path in sorted(STARTER.glob("*.tmx")):
        yield maps / path.name, path.read_bytes().replace(b'source="../', b'source="../assets/')


def _create(path: Path, content: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    return True


def _launcher(command: list[str]) -> bytes:
    """One file for both shells: Windows takes a line that starts with a colon for a label."""
    unix, windows = shlex.join(command), subprocess.list2cmdline(command).replace("%", "%%")
    return (
        "#!/bin/sh\n"
        ":; # Tiled's commands run this. If Truescroll moves, delete it and run `new` again.\n"
        f':; exec {unix} "$@"\n'
        f"@chcp 65001 >nul\n@{windows} %*\n"
    ).encode()
