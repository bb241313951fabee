"""One map's classes, properties, doors and music."""

from collections.abc import Iterable, Iterator

from game.author.check.survey import Survey
from game.rules.actors import Source
from game.rules.doors import Door
from game.rules.forms import CLASSES, TABLES, class_name, given_values, to_form
from game.rules.people import patrol
from game.rules.start import spawn_named
from game.story.conditions import counted
from game.tiled import MapError, MapObject, TileMap
from game.tiled.errors import guess, likeliest
from game.tiled.properties import Properties

ALIKE = 0.75  # how like a known word another must be, to be taken for a slip
Fault = tuple[object, str, bool]  # a cause, a fix, and whether it is surely a mistake


def check_objects(survey: Survey, tilemap: TileMap) -> None:
    _check_map(survey, tilemap)
    for layer, item in tilemap.objects():
        source = Source(tilemap, layer, item)
        for fault in _known(survey, source) if class_name(item) in CLASSES else _unknown(item):
            survey.error(*source, *fault)


def _check_map(survey: Survey, tilemap: TileMap) -> None:
    try:
        survey.assets.tune_of(tilemap)
    except MapError as error:
        tunes = ", ".join(survey.assets.files("tune"))
        survey.report.error(tilemap.path, "music", error, f"Name a sound file, or one of {tunes}")
    owners = [("", tilemap.properties, ["music"])]
    for layer in tilemap.layers:
        owners.append((f"layer {layer.name!r}", layer.properties, ["solid", "overhead"]))
    for tileset in tilemap.tiles.tilesets:
        for tile in (tile for tile in tileset.tiles.values() if tile.own_properties):
            owners.append((f"tileset {tileset.name!r}, tile {tile.id}", tile.properties, ["solid"]))
    for place, properties, known in owners:
        for slip in _slips(properties, known):
            survey.report.error(tilemap.path, place, slip, "", survey.folders.has_own_story)


def _slips(properties: Properties, known: Iterable[str]) -> Iterator[str]:
    for name in properties:
        if (word := name.strip().lower()) not in known and (meant := likeliest(word, known, ALIKE)):
            yield f"the game reads no property {name!r}; did you mean {meant!r}?"


def _unknown(item: MapObject) -> Iterator[Fault]:
    """It may be another game's, unless it also has the properties of one of ours."""
    meant = likeliest(class_name(item), CLASSES, ALIKE)
    if meant and not (item.tile and item.type == item.tile.type):
        sure = bool(CLASSES[meant].vital) and CLASSES[meant].fits(item)
        yield f"the game has no class {item.type!r}; did you mean {meant!r}?", "", sure


def _known(survey: Survey, source: Source) -> Iterator[Fault]:
    item, name = source.item, class_name(source.item)
    kind, given = CLASSES[name], given_values(item)
    slips = [*_slips(item.properties, [*kind.properties, "solid"])]
    yield from ((slip, "", True) for slip in slips)
    if not kind.fits(item):
        ours = survey.folders.has_own_story
        if kind.needs_tile and not item.tile:
            yield f"a {name} must be a tile object", f"Place templates/{name}.tx instead", ours
        elif not slips and name != "breakable" and item.type != (item.tile and item.tile.type):
            wanted = " or ".join(f"`{one}`" for one in kind.vital.split())
            yield f"this {name} does nothing", f"Give it {wanted}", ours
        return
    for key, value in given.items():
        try:
            form = to_form({key: value}, survey.story)
            patrol(source, form.path)
        except (MapError, ValueError) as error:
            if not _may_be_defined(survey, key, str(value)):
                fix = (
                    f"Add it to the story, or change `{key}`"
                    if key in TABLES
                    else f"Change `{key}`"
                )
                yield error, fix, True
    if name == "door":
        yield from _door(survey, Door(source.tilemap, item))


def _may_be_defined(survey: Survey, key: str, value: str) -> bool:
    """In a story file that can't be read."""
    try:
        names = [value] if key in TABLES else counted(value) if key in ("when", "needs") else []
    except ValueError:
        return False
    return not survey.reading.doubtful.isdisjoint(names)


def _door(survey: Survey, door: Door) -> Iterator[Fault]:
    try:
        target = door.target
        if not target.exists():
            maps = (path.name for path in target.parent.glob("*.*") if path.suffix == target.suffix)
            cause = f"it leads to {target.name}, which is not there{guess(target.name, maps)}"
            yield cause, "Make that map, or change `map`", True
        elif fault := survey.broken.get(target.resolve()):
            if not survey.is_chosen(target):
                yield (
                    f"it leads to {target.name}, which can't be read: {fault}",
                    "Mend that map",
                    True,
                )
        elif opened := survey.opened.get(target.resolve()):
            spawn_named(door.says("to"), opened[1])
        else:
            yield f"it leads to {target.name}, which is not a map that opens", "Change `map`", True
    except MapError as error:
        yield error, "Add that spawn there, or change `to`", True
