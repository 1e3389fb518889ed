"""The limit of a load test, against a pretended machine that falls behind with too many calls."""

import pytest

from offhook.runner.load_limit import LOOKS_EVERY_S, LoadLimit, redial_after_s


def calls_up(asked, late_s, seconds):
    """At each look, when every place wants to dial from the start."""
    limit, up, seen = LoadLimit(asked), 0, []
    for look in range(round(seconds / LOOKS_EVERY_S)):
        now = look * LOOKS_EVERY_S
        limit.observe(now, up, late_s(now, up))
        up = min(up, limit.ceiling)
        up += limit.admits(now, up, is_redial=False)
        seen.append(up)
    return seen


def test_a_machine_that_keeps_up_gets_all_that_was_asked():
    assert calls_up(200, lambda now, up: 0.01, 10)[-1] == 200


def test_no_call_is_added_once_we_are_strained():
    assert max(calls_up(1000, lambda now, up: 0.05 * (up >= 120), 60)) == 120


def test_calls_are_shed_while_the_machine_is_busy_and_come_back_after():
    seen = calls_up(200, lambda now, up: 0.3 * (10 < now < 30 and up > 100), 80)
    assert 80 <= seen[round(17 / LOOKS_EVERY_S)] <= 100
    assert seen[-1] == 200


def test_one_hitch_sheds_nothing():
    assert min(calls_up(50, lambda now, up: 0.4 * (5 < now < 5.1), 10)[100:]) == 50


def test_calls_that_end_together_are_dialled_again_over_ten_seconds():
    limit = LoadLimit(200)
    redials = sum(limit.admits(60 + look * LOOKS_EVERY_S, 0, is_redial=True) for look in range(250))
    assert redials == pytest.approx(100, abs=2)


def test_a_place_whose_calls_keep_failing_dials_ever_more_slowly():
    assert [redial_after_s(failures) for failures in (0, 1, 2, 4, 5000)] == [1, 2, 4, 16, 16]
