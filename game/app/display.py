"""The window. The game draws on a small canvas, which is scaled to it by a whole number."""

import os
import sys
import time
from pathlib import Path

import pygame
from pygame import Event, Rect, Surface, Window
from pygame._sdl2 import error as RendererError  # noqa: N812
from pygame._sdl2.video import Renderer, Texture

from game.app.errors import NoDisplayError
from game.app.settings import Settings
from game.scroll.pixels import opaque_surface
from game.tiled.model import Size
from game.view import font, panels
from game.view.data import ICON
from game.view.stage import SMALLEST

DESKTOP_SHARE = 0.8
TRIAL_FRAMES = 60
SLOWEST_GPU = 0.005  # seconds of processor time a frame; past it, the driver only imitates one


class Display:
    def __init__(self, view: Size, settings: Settings) -> None:
        self._view, self._settings = view, settings
        self._trusted = _may_have_gpu()
        self._canvas, self._zoom = opaque_surface((1, 1)), 1
        self._trial: list[float] = []
        self._maximised = False  # apart from fullscreen, on leaving which SDL forgets it
        try:
            _start_video()
            self._open()
        except pygame.error as error:
            raise NoDisplayError(f"can't open a window: {error}") from None

    @property
    def vsync(self) -> bool:
        return isinstance(self._presenter, _Gpu)

    @property
    def size(self) -> Size:
        """In the screen's own pixels, of which a HiDPI screen has several to a point."""
        return self._presenter.size

    def handle(self, event: Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self._shape[0]:
            self._maximised = event.type == pygame.WINDOWMAXIMIZED

    def follow_settings(self) -> None:
        if self._wants_gpu != self._asked_for_gpu:
            del self._presenter  # a window can't change between a renderer and a surface
            self.window.destroy()
            self._open()
        elif self._shape != (self._settings.fullscreen, self._settings.scale):
            self._reshape()

    def canvas(self, zoom: int) -> Surface:
        width, height = (max(side // zoom, 1) for side in self.size)
        if zoom > 1:  # even, so that the view is in the very middle
            width -= width % 2 * (width > self._view[0])
            height -= height % 2 * (height > self._view[1])
        if self._canvas.size != (width, height):
            self._canvas = opaque_surface((width, height))
        self._zoom = zoom
        return self._canvas

    def present(self, fresh: bool = True) -> None:
        """Without `fresh`, the canvas is as it was last time."""
        placed = Rect(0, 0, self._canvas.width * self._zoom, self._canvas.height * self._zoom)
        placed.center = Rect((0, 0), self.size).center
        start = time.process_time()
        self._presenter.show(self._canvas, placed, fresh)
        if self.vsync and len(self._trial) < TRIAL_FRAMES:
            self._trial.append(time.process_time() - start)
            self._trusted = sum(self._trial[1:]) < SLOWEST_GPU * TRIAL_FRAMES

    @property
    def _wants_gpu(self) -> bool:
        return self._settings.gpu and self._trusted

    def _open(self) -> None:
        self.window = Window("Truescroll", self._window_size(), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST
        self.window.set_icon(pygame.image.load(ICON))
        pygame.key.stop_text_input()  # or a held letter brings up an input method
        self._asked_for_gpu, self._shape = self._wants_gpu, (False, self._settings.scale)
        self._presenter: _Gpu | _Software
        try:
            self._presenter = (_Gpu if self._wants_gpu else _Software)(self.window)
        except (pygame.error, RendererError):
            self._presenter = _Software(self.window)
        self.follow_settings()

    def _reshape(self) -> None:
        fullscreen, scale = self._settings.fullscreen, self._settings.scale
        if scale != self._shape[1] or not fullscreen:
            self.window.set_windowed()
        if scale != self._shape[1]:
            self.window.restore()
            self.window.size = self._window_size()
            self.window.position = pygame.WINDOWPOS_CENTERED
            self._maximised = False
        if fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self._maximised:
            self.window.maximize()
        pygame.mouse.set_visible(not fullscreen)
        self._shape = fullscreen, scale

    def _window_size(self) -> Size:
        (width, height), (across, down) = self._view, pygame.display.get_desktop_sizes()[0]
        room = min(across / width, down / height)
        scale = max(1, int(min(self._settings.scale or DESKTOP_SHARE * room, room)))
        return min(width * scale, across), min(height * scale, down)


class _Gpu:
    def __init__(self, window: Window) -> None:
        self._renderer = Renderer(window, accelerated=1, vsync=True)
        self._renderer.draw_color = font.INK
        self._texture: Texture | None = None

    @property
    def size(self) -> Size:
        return self._renderer.get_viewport().size

    def show(self, canvas: Surface, placed: Rect, fresh: bool) -> None:
        if not self._texture or self._texture.get_rect().size != canvas.size:
            self._texture = Texture(self._renderer, canvas.size, streaming=True, scale_quality=0)
            fresh = True
        if fresh:
            self._texture.update(canvas)
        self._renderer.clear()
        self._texture.draw(dstrect=placed)
        self._renderer.present()


class _Software:
    def __init__(self, window: Window) -> None:
        if pygame.display.get_driver() == "x11":  # or SDL goes through OpenGL, ten times slower
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = window

    @property
    def size(self) -> Size:
        return self._window.get_surface().size

    def show(self, canvas: Surface, placed: Rect, fresh: bool) -> None:
        surface = self._window.get_surface()
        panels.letterbox(surface, placed)
        panels.show(surface, canvas, placed)
        self._window.flip()


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    for system in ("X11", "WAYLAND"):  # how the desktop matches the window with its launcher
        os.environ.setdefault(f"SDL_VIDEO_{system}_WMCLASS", "truescroll")
    pygame.display.init()
    # With no screen SDL falls back to a driver that shows nothing, and the game would hang.
    if (
        pygame.display.get_driver() in ("offscreen", "dummy")
        and "SDL_VIDEODRIVER" not in os.environ
    ):
        raise NoDisplayError("there is no display to open a window on; `render` needs none")


def _may_have_gpu() -> bool:
    """Without a card, Linux still offers OpenGL, which is slow both to start and to use."""
    if sys.platform != "linux" or "SDL_RENDER_DRIVER" in os.environ:
        return True
    return any(any(Path("/dev").glob(name)) for name in ("dri/renderD*", "nvidia*", "dxg"))
