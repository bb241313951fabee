"""The loop's timing, against a simulated clock and display."""

from itertools import pairwise
from math import ceil
from random import Random

import pytest

from game.app.pacing import TICK, Deadlines, Pacer

SECONDS = 60
RATES = [60, 75, 120, 144]


def run(hertz, vsync, stated=None, stalls=(), jitter=0.003, works=True):
    """Each frame's ticks and the time at which it was presented. Waking up is late by `jitter`."""
    dice, now, frames = Random(hertz), 0.0, []
    pacer = Pacer(now, vsync, round(hertz) if stated is None else stated)
    while now < SECONDS:
        now += pacer.wait(now) + dice.uniform(0, jitter)
        ticks = pacer.due(now)
        now += 0.001 + dict(stalls).get(len(frames), 0)
        if vsync and works:
            now = ceil(now * hertz) / hertz
        frames.append((ticks, now))
    return frames


def gaps(frames, hertz):
    """The refreshes from each tick to the next, once the display has been measured."""
    shown = [round(time * hertz) for ticks, time in frames[150:] for _ in range(ticks)]
    return {later - earlier for earlier, later in pairwise(shown)}


@pytest.mark.parametrize("hertz", [*RATES, 30, 50, 165, 240])
@pytest.mark.parametrize("vsync", ["works", "is ignored", "is off"])
@pytest.mark.parametrize("stated", [None, 0, 60])
def test_the_game_runs_at_the_same_speed_on_any_display(hertz, vsync, stated):
    frames = run(hertz, vsync != "is off", stated, works=vsync == "works", jitter=0.002)
    assert sum(ticks for ticks, _ in frames) == pytest.approx(60 * SECONDS, rel=0.006)


@pytest.mark.parametrize("hertz", [60, 59.94, 60.1])
@pytest.mark.parametrize("stated", [None, 59, 0])
def test_at_60_hz_each_frame_advances_exactly_one_tick(hertz, stated):
    assert {ticks for ticks, _ in run(hertz, True, stated, jitter=0.008)} == {1}


@pytest.mark.parametrize(("hertz", "even"), [(60, {1}), (75, {1, 2}), (120, {2}), (144, {2, 3})])
def test_ticks_are_spread_as_evenly_as_the_refreshes_allow(hertz, even):
    assert gaps(run(hertz, True), hertz) == even


@pytest.mark.parametrize("hertz", RATES)
@pytest.mark.parametrize("vsync", [False, True])
def test_without_a_working_vsync_there_is_one_frame_a_tick_and_no_more(hertz, vsync):
    frames = run(hertz, vsync, works=False)
    assert {ticks for ticks, _ in frames[40:]} == {1}
    assert len(frames) < 60 * SECONDS + 40


def test_a_missed_refresh_is_made_up_once():
    counts = [ticks for ticks, _ in run(60, True, stalls=[(200, TICK)])]
    assert [(frame, ticks) for frame, ticks in enumerate(counts) if ticks != 1] == [(201, 2)]


@pytest.mark.parametrize("vsync", [False, True])
def test_a_long_stall_is_not_caught_up(vsync):
    assert {ticks for ticks, _ in run(60, vsync, stalls=[(200, 2)])} == {1}


@pytest.mark.parametrize("frames_a_second", [30, 59, 144])
def test_deadlines_give_sixty_ticks_a_second_however_often_they_are_asked(frames_a_second):
    moments = (frame / frames_a_second + 0.001 for frame in range(10 * frames_a_second + 1))
    assert sum(map(Deadlines(0).due, moments)) == 601
