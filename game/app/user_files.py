"""Where the player's own files go, and how one is replaced without risk."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

NAME = "truescroll"


def folder(purpose: str) -> Path:
    """For `saves`, `options`, `log` or `screenshots`. One variable gathers them all."""
    if chosen := os.environ.get("TRUESCROLL_SAVES"):
        return Path(chosen)
    if purpose == "screenshots":
        return platformdirs.user_pictures_path() / NAME.capitalize()
    find: dict[str, Callable[..., Path]] = {
        "saves": platformdirs.user_data_path,
        "options": platformdirs.user_config_path,
        "log": platformdirs.user_log_path,
    }
    return find[purpose](NAME, False)


def replace(path: Path, content: bytes) -> None:
    """In one step: a crash or a full disk leaves the old file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # the user knows no draft
    finally:
        draft.unlink(missing_ok=True)
