"""The problems that were found, as text."""

import os
from pathlib import Path
from typing import NamedTuple


class Problem(NamedTuple):
    file: Path
    place: str
    cause: str
    fix: str
    is_error: bool

    def __str__(self) -> str:
        where = ": ".join(filter(None, (str(self.file), self.place)))
        # A guess at what was meant is the best fix there is.
        text = self.cause if self.cause.endswith("?") else f"{self.cause}. {self.fix}."
        line = f"{where}: {'error' if self.is_error else 'warning'}: {text}"
        return line.replace(f"{Path.cwd()}{os.sep}", "") if Path.cwd().name else line


class Report:
    def __init__(self) -> None:
        self.problems: dict[Problem, None] = {}  # in order, and each once
        self.maps = 0

    @property
    def failed(self) -> bool:
        return any(problem.is_error for problem in self.problems)

    def error(self, file: Path, place: str, cause: object, fix: str, sure: bool = True) -> None:
        """Only a warning, unless `sure`."""
        self.problems[Problem(file, place, str(cause), fix, sure)] = None

    def __str__(self) -> str:
        errors = sum(problem.is_error for problem in self.problems)
        counts = (self.maps, "map"), (errors, "error"), (len(self.problems) - errors, "warning")
        words = [f"{count} {noun}{'s' * (count != 1)}" for count, noun in counts]
        by_file = sorted(self.problems, key=lambda problem: problem.file.absolute())
        return "\n".join([*map(str, by_file), "Checked {}: {}, {}.".format(*words)])
