"""The command line: python -m assets.bake."""

import argparse
import sys
from pathlib import Path

from assets.bake.build import bake
from assets.bake.errors import SourceError

ASSETS = Path(__file__).resolve().parents[1]


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m assets.bake", description="Bake art from its text sources."
    )
    parser.add_argument("sheets", nargs="*", help="folders of assets/source (default: all)")
    parser.add_argument("--out", type=Path, default=ASSETS, help="where to write (default: assets)")
    args = parser.parse_args()
    try:
        changed = bake(ASSETS / "source", args.out, args.sheets)
    except (SourceError, OSError) as error:
        print(f"bake: {error}", file=sys.stderr)
        return 1
    for path in changed:
        print(path)
    return 0


if __name__ == "__main__":
    sys.exit(main())
