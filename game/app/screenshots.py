"""Screenshots, as the window showed them."""

from datetime import datetime
from io import BytesIO

import pygame
from pygame import Surface

from game.app import user_files


def save_screenshot(canvas: Surface, zoom: int) -> str:
    name = f"truescroll-{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3]
    path = user_files.folder("screenshots") / f"{name}.png"
    pygame.image.save(pygame.transform.scale_by(canvas, zoom), picture := BytesIO(), "png")
    user_files.replace(path, picture.getvalue())
    return f"Saved {path}"
