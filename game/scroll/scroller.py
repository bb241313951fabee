"""A scroller runs one technique for each plane of a map, and adds the sprites."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.scroll.atlas import Atlas
from game.scroll.cover_grid import CoverGrid
from game.scroll.overlay import Overlay
from game.scroll.planes import WITH_CAMERA, MainPlane, SidePlane, side_planes
from game.scroll.sprites import Sprite, SpriteBatch
from game.scroll.technique import Meter, Technique
from game.tiled import Area, World
from game.tiled.model import Size

DISTRICT = 64  # the maps near the camera are looked up again each time it leaves such a square
LARGEST_CELL = 128  # larger tiles are cut up, or a view would draw far more than it shows


class Scroller:
    def __init__(
        self,
        mode: str,
        technique: Callable[[Atlas, Size, Meter], Technique],
        area: Area,
        view: Size,
        atlas_budget: int,
        replaces: "Scroller | None",
    ) -> None:
        self.mode, self.area, self.view = mode, area, view
        self.meter = Meter()
        self._make_technique, self._atlas_budget = technique, atlas_budget
        atlases = [overlay.technique.atlas for overlay in replaces._overlays()] if replaces else []
        self._inherited = {atlas.plane: atlas for atlas in atlases}  # until their planes are met
        self._main = self._overlay(MainPlane(area))
        self.technique = self._main.technique  # the main plane's
        self._behind: dict[SidePlane, Overlay] = {}
        self._front: dict[SidePlane, Overlay] = {}
        self._grid: CoverGrid | None = None
        self._district: tuple[int, int] | None = None
        self._in_world = isinstance(area, World)
        if not self._in_world:
            self._find_planes(area.bounds)
        area.watchers.add(self)

    def draw(
        self, camera: Sequence[int], time_ms: float, sprites: Sequence[Sprite] = ()
    ) -> Surface:
        """The view whose top-left corner is `camera`. It is the caller's until the next draw."""
        x, y = int(camera[0]), int(camera[1])
        if self._in_world and self._district != (district := (x // DISTRICT, y // DISTRICT)):
            self._find_planes(Rect((x, y), self.view).inflate(2 * DISTRICT, 2 * DISTRICT))
            self._district = district

        frame = self._main.render(x, y, time_ms)
        if sprites:
            batch = SpriteBatch(sprites, (x, y), self._cover_grid(x, y))
            frame.fblits(batch.under)
        if self._behind and not self._main.hides_all:
            frame = self._draw_behind(x, y, time_ms)
            self._main.lay_on(frame)
        if sprites:
            batch.draw(frame)
        if self._front:
            for plane, overlay in self._front.items():
                overlay.render(*plane.camera(x, y, self.view), time_ms)
                self._lay_on(frame, plane, overlay, x, y, plane.run[0].parallax != WITH_CAMERA)
        return frame

    def prepare(self, camera: Sequence[int]) -> bool:
        """Optional, between frames: one small step of what nearby ground will need, if any."""
        x, y = int(camera[0]), int(camera[1])
        sides = (self._behind | self._front).items()
        return self.technique.prepare(x, y) or any(
            overlay.technique.prepare(*plane.camera(x, y, self.view)) for plane, overlay in sides
        )

    @property
    def held_bytes(self) -> int:
        """The pixels that the techniques hold. The atlas, which all four use, is not counted."""
        surfaces = (surface for item in self._overlays() for surface in item.technique.surfaces())
        return sum(4 * surface.width * surface.height for surface in surfaces)

    @property
    def atlas_bytes(self) -> int:
        return sum(overlay.technique.atlas.held_bytes for overlay in self._overlays())

    def changed(self, area: Rect) -> None:
        for overlay in self._overlays():
            overlay.technique.changed(area)
        for atlas in self._inherited.values():
            atlas.changed(area)

    def _cover_grid(self, x: int, y: int) -> CoverGrid:
        atlas, grid = self.technique.atlas, self._grid
        cells, slots = self.technique.visible(x, y)
        if grid is None or grid.slots is not slots or grid.version != atlas.version:
            grid = self._grid = CoverGrid(atlas, cells, slots)
        return grid

    def _draw_behind(self, x: int, y: int, time_ms: float) -> Surface:
        (plane, overlay), *others = self._behind.items()
        frame = overlay.render(*plane.camera(x, y, self.view), time_ms)
        for plane, overlay in others:
            overlay.render(*plane.camera(x, y, self.view), time_ms)
            self._lay_on(frame, plane, overlay, x, y, True)
        return frame

    def _lay_on(
        self, frame: Surface, plane: SidePlane, overlay: Overlay, x: int, y: int, stays_in_map: bool
    ) -> None:
        # In a world, one map's sky must not drift over its neighbour.
        if self._in_world and stays_in_map:
            frame.set_clip(plane.tilemap.bounds.move(-x, -y))
        overlay.lay_on(frame, plane.blend)
        frame.set_clip(None)

    def _find_planes(self, near: Rect) -> None:
        self.area.approach(near)
        known = self._behind | self._front
        self._behind, self._front = {}, {}
        for tilemap in self.area.maps_near(near):
            for planes, found in zip(
                side_planes(tilemap), (self._behind, self._front), strict=True
            ):
                found |= {plane: known.get(plane) or self._overlay(plane) for plane in planes}

    def _overlay(self, plane: MainPlane | SidePlane) -> Overlay:
        width, height = (side if side <= LARGEST_CELL else 64 for side in self.area.tile_size)
        inherited = self._inherited.pop(plane, None)
        atlas = inherited or Atlas(plane, (width, height), self.view, self._atlas_budget)
        return Overlay(self._make_technique(atlas, self.view, self.meter))

    def _overlays(self) -> list[Overlay]:
        return [*self._behind.values(), self._main, *self._front.values()]
