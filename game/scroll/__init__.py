"""Map data to pixels. Each technique has its own file; docs/architecture.md shows the rest."""

from collections.abc import Callable
from functools import partial

from game.scroll.atlas import BUDGET_BYTES
from game.scroll.fake import Fake
from game.scroll.regions import Regions
from game.scroll.scroller import Scroller
from game.scroll.sections import Sections
from game.scroll.sprites import Sprite
from game.scroll.technique import Technique
from game.scroll.true import TrueScroll
from game.tiled import Area

__all__ = ["MODES", "Scroller", "Sprite", "check_view", "make_scroller"]

TECHNIQUES: dict[str, Callable[..., Technique]] = {
    "true": TrueScroll,
    "fake": Fake,
    "regions": Regions,
    "sections": Sections,
}
MODES = tuple(TECHNIQUES)
VIEW_SIDE = 32768
VIEW_PIXELS = 8192 * 16384


def make_scroller(
    mode: str,
    tilemap: Area,
    view: tuple[int, int],
    atlas_budget: int = BUDGET_BYTES,
    replaces: Scroller | None = None,
    **options: object,
) -> Scroller:
    """`options` go to the technique: `sections` takes `section_size` and `budget`.

    It takes over the composed tiles of a scroller that it `replaces`, which must not draw again.
    """
    if mode not in TECHNIQUES:
        raise ValueError(f"there is no mode {mode!r}; the modes are {', '.join(MODES)}")
    width, height = view
    check_view(width, height)
    technique = partial(TECHNIQUES[mode], **options)
    return Scroller(mode, technique, tilemap, (width, height), atlas_budget, replaces)


def check_view(width: int, height: int) -> None:
    if not (0 < width <= VIEW_SIDE and 0 < height <= VIEW_SIDE and width * height <= VIEW_PIXELS):
        raise ValueError(
            f"{width}x{height} pixels is outside the limits for a view: "
            f"1 to {VIEW_SIDE:,} a side, and {VIEW_PIXELS:,} in all"
        )
