"""Writes baked files, leaving alone those that are up to date."""

from pathlib import Path

import numpy as np
import pygame

from assets.bake.palette import Pixels

# Text or pixels, by path under the output folder.
Files = dict[str, str | Pixels]


def read_pixels(path: Path) -> Pixels:
    image = pygame.image.load(path)
    data = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8)
    return data.reshape(image.height, image.width, 4)


def is_current(path: Path, content: str | Pixels) -> bool:
    """Pictures are compared by pixels, as PNG encoders differ from one system to the next."""
    try:
        if isinstance(content, str):
            return path.read_text(encoding="utf-8") == content
        return np.array_equal(read_pixels(path), content)
    except (FileNotFoundError, UnicodeDecodeError, pygame.error):
        return False


def write(path: Path, content: str | Pixels) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, str):
        path.write_text(content, encoding="utf-8", newline="\n")
    else:
        size = content.shape[1], content.shape[0]
        pygame.image.save(pygame.image.frombytes(content.tobytes(), size, "RGBA"), path)
