"""The window's picture, from the back to the front."""

from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.app.journey import FADE_TICKS
from game.app.keys import HELP
from game.app.reloading import shortened
from game.view import font, hud, panels, widgets
from game.view.figures import sprites_of
from game.view.stage import SMALLEST, Stage

if TYPE_CHECKING:
    from game.app.session import Session

ALARM: font.Colour = (255, 128, 128)
FAULTS_SHOWN = 3


def paint(session: "Session", window: Surface, fps: float) -> None:
    if session.playing and session.screen != "credits":
        stage = _world(session, window, fps)
    else:
        stage = Stage(window, panels.fit(SMALLEST, window.get_rect()), SMALLEST)
        window.fill(font.INK)
        stage.put(widgets.ui_picture("title"), center=stage.rect.center)
    if top := session.top:
        top.draw(stage)
    _notes(session, window, at_top=bool(top and top.fills_bottom))
    if session.help:
        panels.table(window, HELP)


def _world(session: "Session", window: Surface, fps: float) -> Stage:
    game, journey, bench, camera = session.game, session.journey, session.workbench, session.camera
    view, assets = Rect(camera, session.view), session.content.assets
    bench.update(camera, game.time_ms, sprites_of(game, view, assets))
    bench.draw(window, fps)
    if bench.inspector:
        bench.inspector.draw(window, bench.picture_place(window), game, view)
    stage = Stage(window, bench.picture_place(window), session.view)
    foes, progress = journey.foes, game.progress
    # A map that is only walked on is left uncovered.
    at_stake = session.saves or foes or progress.items or progress.health < game.full_health
    if at_stake and not session.screens:
        hud.draw_hud(stage, game, foes, assets)
    if session.news.current and not session.top:
        hud.draw_banner(stage, stage.from_view(session.hero_in_view), *session.news.current)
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
        state = "Paused: N steps, P goes on" if session.paused else "Slow motion: O ends it"
        lines.append((state, font.PAPER))
    height = len(lines) * panels.plate_for("", scale).height
    spot = window.width // 2, 2 * scale if at_top else window.height - 2 * scale - height
    for line, colour in lines:
        spot = panels.label(window, line, colour, midtop=spot).midbottom
