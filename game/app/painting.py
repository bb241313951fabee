"""The window's picture, from the back to the front."""

from math import gcd
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.app.journey import FADE_TICKS
from game.app.reloading import shortened
from game.tiled.model import Size
from game.view import font, hud, panels, widgets
from game.view.figures import sprites_of
from game.view.stage import SMALLEST, Stage

if TYPE_CHECKING:
    from game.app.session import Session

PAUSED, SLOWED = "Paused: {step} steps, {pause} goes on", "Slow motion: {slow} ends it"
ALARM: font.Colour = (255, 128, 128)
FAULTS_SHOWN = 3
FLASH = 14  # levels of red for each tick that is left of a jolt


def zoom_for(session: "Session", size: Size) -> int:
    """By how much the canvas can be smaller than the window, with no detail lost."""
    window, bench = Rect((0, 0), size), session.workbench
    scale = panels.fit(SMALLEST, window).width // SMALLEST[0]
    if session.shows_world:
        view_scale = bench.picture_place(window).width // session.view[0]
        scale = 1 if bench.xray else gcd(view_scale or 1, min(scale, view_scale))
    fine_print = session.help, bench.split, bench.meters, bench.inspector, session.content.faults
    if any(fine_print):
        scale = gcd(scale, panels.text_scale(window))
    return max(scale, 1)


def paint(session: "Session", window: Surface, fps: float) -> None:
    if session.shows_world:
        stage = _world(session, window, fps)
    else:
        stage = Stage(window, panels.fit(SMALLEST, window.get_rect()), SMALLEST)
        window.fill(font.INK)
        stage.put(widgets.ui_picture("title"), center=stage.rect.center)
    if top := session.top:
        top.draw(stage)
    _notes(session, window, at_top=bool(top and top.fills_bottom))
    if session.help:
        panels.table(window, session.bindings.help())


def _world(session: "Session", window: Surface, fps: float) -> Stage:
    game, journey, bench, camera = session.game, session.journey, session.workbench, session.camera
    view, assets, settings = Rect(camera, session.view), session.content.assets, session.settings
    bench.update(camera, game.time_ms, sprites_of(game, view, assets, settings.flashes))
    bench.draw(window, fps)
    place = bench.picture_place(window.get_rect())
    if game.fight.jolt and settings.flashes:
        window.fill((FLASH * game.fight.jolt, 0, 0), place, pygame.BLEND_RGB_ADD)
    if bench.inspector:
        bench.inspector.draw(window, place, game, view)
    stage = Stage(window, place, session.view)
    foes, progress = journey.foes, game.progress
    # A map that is only walked on is left uncovered.
    at_stake = session.saves or foes or progress.items or progress.health < game.full_health
    if at_stake and not session.screens:
        hud.draw_hud(stage, game, foes, assets)
    if session.news.current and not session.top:
        words = map(session.bindings.fill, session.news.current)
        hud.draw_banner(stage, stage.from_view(session.hero_in_view), *words)
    if journey.darkness:
        light = 255 * (FADE_TICKS - journey.darkness) // FADE_TICKS
        window.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
    return stage


def _notes(session: "Session", window: Surface, at_top: bool) -> None:
    """Along the bottom if it is free, because the meters and the modes' names are at the top."""
    scale, lines = panels.text_scale(window), []
    faults = session.content.faults[:FAULTS_SHOWN]
    for text, colour in (*((fault, ALARM) for fault in faults), (session.note, font.GOLD)):
        if text:
            short = shortened(text, session.content.folders.maps)
            lines += [(line, colour) for line in font.wrap(short, scale, window.width - 8 * scale)]
    if session.paused or session.slow:
        state = PAUSED if session.paused else SLOWED
        lines.append((session.bindings.fill(state), font.PAPER))
    height = len(lines) * panels.plate_for("", scale).height
    spot = window.width // 2, 2 * scale if at_top else window.height - 2 * scale - height
    for line, colour in lines:
        spot = panels.label(window, line, colour, midtop=spot).midbottom
