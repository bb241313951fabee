"""Check that the sprites, sounds and tunes that a story names are there, before play needs them."""

from game.story import Story
from game.tiled import MapError
from game.view.data import ASSETS

FOLDERS = {"sprite": "sprites/*.tsx", "sound": "sounds/*.wav", "tune": "music/*.ogg"}


def check_assets(story: Story) -> None:
    wanted = [("game.person", "sprite", story.game.person)]
    for name, item in story.items.items():
        wanted.append((f"items.{name}.sound", "sound", item.sound))
    for name, kind in story.enemies.items():
        wanted.append((f"enemies.{name}.sprite", "sprite", kind.sprite))
        wanted.append((f"enemies.{name}.shot_sprite", "sprite", kind.shot_sprite))
        wanted.append((f"enemies.{name}.music", "tune", kind.music))
    known = {sort: {path.stem for path in ASSETS.glob(files)} for sort, files in FOLDERS.items()}
    for place, sort, name in wanted:
        if name and name not in known[sort]:
            there = ", ".join(sorted(known[sort]))
            raise MapError(f"{place}: there is no {sort} {name!r}; the {sort}s are {there}")
