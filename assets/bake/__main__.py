"""The command line: python -m assets.bake."""

import argparse
import sys
from pathlib import Path

from assets.bake.build import bake
from assets.bake.errors import SourceError

ASSETS = Path(__file__).resolve().parents[1]
SOUND_FOLDERS = ("music", "sounds")


def bake_folders(source: Path, out: Path, folders: list[str]) -> list[str]:
    """Bake the named folders, or all of them, and return the files that changed."""
    sheets = [name for name in folders if name not in SOUND_FOLDERS]
    sounds = [name for name in SOUND_FOLDERS if name in folders or not folders]
    changed = bake(source, out, sheets) if sheets or not folders else []
    if sounds:
        # Imported late, so that baking pictures neither needs nor waits for libsndfile.
        from assets.bake.sound.build import bake_sound

        changed += bake_sound(source, out, sounds)
    return changed


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m assets.bake", description="Bake art and sound from their text sources."
    )
    parser.add_argument("folders", nargs="*", help="folders of assets/source (default: all)")
    parser.add_argument("--out", type=Path, default=ASSETS, help="where to write (default: assets)")
    args = parser.parse_args()
    try:
        changed = bake_folders(ASSETS / "source", args.out, args.folders)
    except (SourceError, OSError) as error:
        print(f"bake: {error}", file=sys.stderr)
        return 1
    for path in changed:
        print(path)
    return 0


if __name__ == "__main__":
    sys.exit(main())
