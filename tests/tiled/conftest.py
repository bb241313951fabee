import pygame
import pytest
from tiled_files import SHEET, write


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test works in a folder of its own, which already holds the usual sheet."""
    monkeypatch.chdir(tmp_path)
    pygame.image.save(SHEET, "sheet.png")
    write(
        "sheet.tsx", '<tileset tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>'
    )
    return tmp_path
