"""Live reload: take up the files that have changed, and keep the hero where they are."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.places import Position
from game.tiled import Area, MapError, TileMap, World

if TYPE_CHECKING:
    from game.app.session import Session

NAMED = 3  # files in the note


def reload(session: "Session", changed: set[Path]) -> None:
    game, content = session.game, session.content
    needed = {tilemap.path for tilemap in game.area.maps_near(game.in_sight())}
    if not content.refresh(changed, game.area, needed):
        return
    area = content.travel.latest(game.area)
    if area is not game.area or content.story is not game.story:
        game.retell(content.story)
        try:
            session.journey.carry_on(area, _same_place(session.journey.tilemap, session, area))
        except MapError as error:
            content.travel.refuse(game.area, str(error))
    session.redraw()
    names = sorted(path.name for path in changed if content.uses(path))
    more = f" and {len(names) - NAMED} more" * (len(names) > NAMED)
    session.say(f"Reloaded {', '.join(names[:NAMED])}{more}" if names else "")


def _same_place(old: TileMap, session: "Session", area: Area) -> Position:
    """The hero goes along with a map that has been moved in its world."""
    new = (isinstance(area, World) and area.member(old.path)) or old
    x, y = session.game.hero.position
    return x + new.origin[0] - old.origin[0], y + new.origin[1] - old.origin[1]


def shortened(fault: str, folder: Path) -> str:
    """With paths from the folder of maps, to fit on the screen."""
    return fault.replace(f"{folder}{os.sep}", "")
