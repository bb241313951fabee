"""`truescroll check`: every mistake that can be found without playing."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from game.author.check.objects import check_objects
from game.author.check.paths import check_paths
from game.author.check.reach import check_reach
from game.author.check.report import Report
from game.author.check.story import check_flags, check_project, check_story
from game.author.check.survey import Survey, tiled_files
from game.tiled import MapError, files
from game.tiled.properties import Project
from game.view.data import STORY, folders_for


def check(paths: Sequence[Path]) -> Report:
    report = Report()
    chosen: dict[Path, None] = {}
    for path in (files.named(str(path), Path()) for path in paths):
        path = _whole_game(path) or path
        found = tiled_files(path) if path.is_dir() else [path]
        if not found:
            report.error(path, "", "there are no maps in this folder", "Name a folder of maps")
        chosen |= dict.fromkeys(found)
    homes = {folder: folders_for(folder / "*") for folder in {path.parent for path in chosen}}
    for folders, group in groupby(
        sorted(chosen, key=lambda path: homes[path.parent]), lambda path: homes[path.parent]
    ):
        try:
            Project(folders.maps)
        except MapError as error:  # it would be the fault of every map
            report.error(folders.maps, "", error, "Mend the project, or delete it and run `new`")
        else:
            _check_together(Survey(folders, list(group), report))
    return report


def _whole_game(path: Path) -> Path | None:
    """The folder of maps, if `path` is a part of a story or the project: all maps depend on it."""
    story = path if path.is_dir() else path.parent
    if path.suffix == ".tiled-project":
        return path.parent
    is_story = story.absolute().name == STORY.name and (path == story or path.suffix == ".toml")
    return story.absolute().parent if is_story and path.exists() else None


def _check_together(survey: Survey) -> None:
    """Files of one game, or of one folder."""
    check_paths(survey)
    check_story(survey)
    check_project(survey)
    for tilemap in survey.maps:
        check_objects(survey, tilemap)
    check_flags(survey)
    check_reach(survey)
