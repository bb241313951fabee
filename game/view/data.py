"""Where the shipped assets and maps are: inside an installed package, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"
MAPS = ROOT / "maps"
START_MAP = MAPS / "island.world"
STORY = MAPS / "story"
