"""The keys that work on every screen: the scroll modes, the lab, the clock, sound and window."""

from typing import TYPE_CHECKING

from game.lab.inspector import Inspector
from game.scroll import MODES

if TYPE_CHECKING:
    from game.app.session import Session

SPLIT_HINT = "{next-mode}: left mode     {right-mode}: right mode     {marks}: mark differences"
NEED_A_WORLD = ("split", "right-mode", "marks", "meters", "x-ray", "debug", "pause", "step", "slow")
GISTS = {
    "true": "every cell is drawn on every frame",
    "fake": "the old picture is shifted, so tiles freeze",
    "regions": "the screen wraps round four regions",
    "sections": "the screen is joined from kept pieces",
}


def obey(session: "Session", command: str) -> None:
    bench = session.workbench
    match command:
        case _ if command in NEED_A_WORLD and not session.playing:
            session.say("That works once a game has begun")
        case "next-mode" | "previous-mode":
            bench.cycle(steps=1 if command == "next-mode" else -1)
            introduce(session, bench.mode)
        case mode if mode in MODES:
            session.choose_mode(mode)
        case "split":
            bench.toggle_split()
            session.say(session.bindings.fill(SPLIT_HINT) * bench.split)
        case "right-mode" | "marks" if not bench.split:
            obey(session, "split")
            bench.marks = command == "marks"
        case "right-mode":
            bench.cycle(side=1)
            introduce(session, bench.sides[1].mode)
        case "marks":
            bench.marks = not bench.marks
        case "meters":
            bench.meters = not bench.meters
        case "x-ray":
            bench.xray = not bench.xray
        case "debug":
            bench.inspector = None if bench.inspector else Inspector()
        case "pause":
            session.paused = not session.paused
        case "step":
            session.paused = True
            session.advance()
        case "slow":
            session.slow = not session.slow
        case "mute":
            session.speaker.toggle()
            session.say("Sound off" if session.speaker.muted else "Sound on")
        case "fullscreen":
            session.settings.fullscreen = not session.settings.fullscreen
            session.keep_settings()
        case "screenshot":
            session.wants_screenshot = True
        case "help":
            session.help = not session.help


def introduce(session: "Session", mode: str) -> None:
    session.speaker.play("mode")
    session.say(f"{mode}: {GISTS[mode]}")
