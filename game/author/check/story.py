"""The story files, and the flags that they share with the maps."""

from collections.abc import Iterator
from contextlib import suppress

from game.author.check.survey import Survey
from game.author.project import PROJECT, enums
from game.rules.actors import Source
from game.rules.forms import CLASSES, class_name, given_values
from game.story.conditions import flag_names, terms
from game.story.loader import conditions_in, words_in
from game.tiled import MapError, TileMap, files
from game.tiled.errors import guess, within
from game.tiled.from_json import records
from game.view.assets import ALWAYS_SHOWN, ICONS, asset_names, poses

SET_IT = "Put it in the `sets` of an object or a dialogue"


def check_story(survey: Survey) -> None:
    if not survey.folders.has_own_story:
        return
    report, assets = survey.report, survey.assets
    icons = poses(assets.sheet(ICONS))
    for name in ALWAYS_SHOWN:
        if assets.sheet(name) and (fault := assets.sheets[name].fault):
            report.error(survey.folders.assets, "", fault, "Mend the sprite's tileset")
    if not (survey.story.game.start or survey.reading.doubtful):
        cause, fix = "no map is the first", 'Put start = "MAP" in [game], for `truescroll play DIR`'
        report.error(survey.folders.story, "", cause, fix, sure=False)
    for path, part in survey.reading.parts.items():
        for fault in survey.reading.faults:
            if fault.startswith(f"{path}: "):
                report.error(
                    path, "", fault.removeprefix(f"{path}: "), "See docs/story.md for the keys"
                )
        for place, sort, name in asset_names(part):
            try:
                assets.find(sort, name)
            except MapError as error:
                report.error(path, place, error, "Name one of those")
            else:
                if sort == "sprite" and name not in ALWAYS_SHOWN and not poses(assets.sheet(name)):
                    cause = assets.sheets[name].fault or f"{name!r} has no tile with a class"
                    report.error(path, place, cause, "Mend the sprite's tileset")
        for name, item in part.items.items():
            if icons and item.icon and item.icon not in icons:
                cause = f"there is no icon {item.icon!r}{guess(item.icon, icons)}"
                report.error(path, f"items.{name}.icon", cause, "Name a class in sprites/items.tsx")
        if part.game.start and not (survey.start and survey.start.is_file()):
            report.error(path, "game.start", f"there is no map {part.game.start!r}", "Name a map")


def check_project(survey: Survey) -> None:
    path = survey.folders.maps / PROJECT
    if survey.reading.faults or not (survey.folders.has_own_story and path.is_file()):
        return
    with suppress(MapError), within(path):  # every map says so, if it can't be read
        types = records(files.read_json(path), "propertyTypes")
        listed = {str(kind.get("name")): str(kind.get("values")) for kind in types}
        for enum, names in enums(survey.story, survey.assets).items():
            if missing := [name for name in names if repr(name) not in listed.get(enum, "")]:
                cause = f"Tiled's list {enum!r} lacks {', '.join(filter(None, missing))}"
                survey.report.error(path, "", cause, "Run `truescroll project`", sure=False)


def check_flags(survey: Survey) -> None:
    """A flag that is never set makes its condition pointless, with `!` or without."""
    story = survey.story
    known = {*story.items, *survey.reading.doubtful}
    for branches in story.talk.values():
        known.update(*(flag_names(branch.sets) for branch in branches))
    for tilemap in survey.every_map:
        for _, flags in _values(tilemap, "sets"):
            with suppress(ValueError):
                known.update(flag_names(flags))
    for path in survey.broken:
        with suppress(OSError):
            known.update(words_in(path.read_bytes()))

    def unset(condition: str) -> Iterator[str]:
        with suppress(ValueError):  # has been reported
            for name in (term.name for term in terms(condition) if term.least == 1):
                if name not in known:
                    yield f"the flag {name!r} is required but never set{guess(name, known)}"

    for tilemap in survey.maps:
        for source, condition in (*_values(tilemap, "when"), *_values(tilemap, "needs")):
            for cause in unset(condition):
                survey.error(*source, cause, SET_IT)
    for path, part in survey.reading.parts.items() if survey.folders.has_own_story else ():
        for place, condition in conditions_in(part):
            for cause in unset(condition):
                survey.report.error(path, place, cause, SET_IT)


def _values(tilemap: TileMap, name: str) -> Iterator[tuple[Source, str]]:
    for layer, item in tilemap.objects():
        if class_name(item) in CLASSES and (value := given_values(item).get(name)):
            yield Source(tilemap, layer, item), str(value)
