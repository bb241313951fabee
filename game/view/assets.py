"""Sprites, sounds and tunes by name: a game's own, else the shipped ones."""

from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from pygame import Surface

from game.story import Story
from game.tiled import Loader, MapError, Tile, TileMap, Tileset, files
from game.tiled.errors import guess
from game.tiled.properties import value_of
from game.tiled.sources import Kept, Listener
from game.view.data import ASSETS

SORTS = {"sprite": ("sprites", "*.tsx"), "sound": ("sounds", "*.wav"), "tune": ("music", "*.ogg")}
ICONS = "items"  # the sheet that holds them
ALWAYS_SHOWN = (ICONS, "hero", "sword")


@lru_cache(256)
def poses(sheet: Tileset) -> dict[str, Tile]:
    """A sheet's tiles by class. An animation's frames may share one, and the first holds it."""
    return {tile.type: tile for _, tile in sorted(sheet.tiles.items(), reverse=True)}


class Assets:
    def __init__(
        self, folder: Path = ASSETS, loader: Loader | None = None, watch: Listener | None = None
    ) -> None:
        self._folders, self._loader, self._watch = (ASSETS, folder), loader or Loader(), watch
        self.sheets: dict[str, Kept[Tileset]] = {}

    def files(self, sort: str) -> dict[str, Path]:
        name, pattern = SORTS[sort]
        return {
            file.rpartition(".")[0].lower(): folder / file
            for folder in (root / name for root in dict.fromkeys(self._folders))
            for file in files.visible_names(folder, pattern)
        }

    def find(self, sort: str, name: str) -> Path:
        if name not in (known := self.files(sort)):
            hint = guess(name, known) or f"; the {sort}s are {', '.join(sorted(known))}"
            raise MapError(f"there is no {sort} {name!r}{hint}")
        return known[name]

    def sheet(self, name: str) -> Tileset:
        """An empty one, with a fault in `sheets`, if it has never been readable."""
        if name not in self.sheets:
            read = partial(self._read_sheet, name)
            self.sheets[name] = Kept(read, self._watch, fallback=Tileset(name, (1, 1)))
        return self.sheets[name].value

    def _read_sheet(self, name: str) -> Tileset:
        return self._loader.tileset(self.find("sprite", name))

    def icon(self, name: str) -> Surface | None:
        tile = poses(self.sheet(ICONS)).get(name)
        return tile.image if tile else None

    def tune_of(self, tilemap: TileMap) -> Path | None:
        """A tune by its name, else a file."""
        if not (value := value_of(tilemap.properties, "music")):
            return None
        name, tunes = str(value).strip().lower(), self.files("tune")
        if (tune := tunes.get(name) or tilemap.file_named(value)).is_file():
            return tune
        raise MapError(f"there is no tune or file {tune.name!r}{guess(name, tunes)}")


def asset_names(story: Story) -> Iterator[tuple[str, str, str]]:
    """The place, sort and name of all that a story asks for."""
    wanted = [("game.person", "sprite", story.game.person)]
    wanted += [(f"items.{name}.sound", "sound", item.sound) for name, item in story.items.items()]
    for name, kind in story.enemies.items():
        wanted.append((f"enemies.{name}.sprite", "sprite", kind.sprite))
        wanted.append((f"enemies.{name}.shot_sprite", "sprite", kind.shot_sprite))
        wanted.append((f"enemies.{name}.music", "tune", kind.music))
    return (one for one in wanted if one[2])
