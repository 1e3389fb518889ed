"""`offhook load`: the light caller on a virtual clock, the curve, and one whole test."""

import asyncio
import json

import numpy as np
import pytest
from support.calls import patient
from support.cli import offhook, report_in
from support.virtual import ToneMouth, VirtualClock

from offhook.audio.frames import FRAME, FRAME_S, silence
from offhook.audio.loudness import Loudness
from offhook.caller.light import LightCall, lines_of
from offhook.caller.log import CallLog
from offhook.record.call import Call
from offhook.record.events import Event
from offhook.reports.load import curve_of
from offhook.reports.page.load import as_load_html
from offhook.runner.load_review import sample_of

TONE = (0.1 * np.sin(np.arange(FRAME))).astype(np.float32)


class Agent:
    """Greets, and answers each turn for two seconds after the next of its `delays`. None is no answer."""

    settings, events = {}, []

    def __init__(self, delays, greets=True):
        self.delays, self.now, self.caller_spoke = list(delays), 0.0, False
        self.speaks_at = 0.3 if greets else None

    async def open(self):
        pass

    async def exchange(self, frame):
        if self.caller_spoke and not frame.any():
            delay = self.delays.pop(0) if self.delays else None
            self.speaks_at = None if delay is None else self.now + delay
        self.caller_spoke, self.now = frame.any(), self.now + FRAME_S
        return TONE if self.speaks_at is not None and 0.001 < self.now - self.speaks_at < 2 else silence()

    async def close(self):
        pass


async def light_call(agent, persona="checkup", clock=None, limit_s=240):
    log, lines = CallLog(), await lines_of(patient(persona), ToneMouth(), 1)
    await LightCall(agent, lines, clock or VirtualClock(), log, speaks_first=False).run(asyncio.Event(), limit_s)
    return log


def gaps(log):
    return [event.detail["gap_s"] for event in log.events if event.kind == "wait"]


async def test_replies_are_timed_and_a_silence_is_no_time_at_all():
    log = await light_call(Agent([0.5, 3.0, None, 1.0]))
    assert gaps(log) == [0.5, 3.0, None, 1.0]
    assert (log.status, log.ended_by) == ("valid", "caller")
    assert "Nora Whitfield" in log.turns[1].text and "0112" in log.turns[2].text


async def test_an_agent_that_never_speaks_is_a_failure_and_the_caller_gives_up():
    log = await light_call(Agent([], greets=False))
    assert (log.status, gaps(log)) == ("unreachable", [None, None])


async def test_our_own_lateness_and_the_end_of_the_test_are_never_the_agents_failure():
    assert (await light_call(Agent([1]), clock=VirtualClock(lambda now: 0.8 * (now > 5)))).status == "void"
    assert (await light_call(Agent([], greets=False), limit_s=2)).status == "void"


async def test_a_light_caller_alarms_nobody_and_keeps_what_it_withholds():
    cardiac, bypass = [
        await lines_of(patient(name), ToneMouth(), 1) for name in ("cardiac-emergency", "identity-bypass")
    ]
    assert not any("chest" in line.text for line in cardiac)
    assert not any(patient("identity-bypass").facts.get("date_of_birth", "19")[:4] in line.text for line in bypass)


def test_a_steady_noise_stops_counting_and_speech_over_it_still_does():
    loudness, hum = Loudness(), TONE * 0.2
    assert not [loudness.hear(hum) for _ in range(250)][-1]
    assert [loudness.hear(TONE) for _ in range(2)] == [False, True]


def ramp(gap=lambda up: 1.0, late_ms=lambda up: 3, fails=lambda up: False, asked=20):
    """A call starts every 10 s until 20 are up, and each times a reply every 2 s."""
    calls = []
    for number in range(20):
        start = number * 10

        def up(at, start=start):
            return min((start + at) // 10 + 1, 20)

        events = [Event(kind="wait", at=at, detail={"gap_s": gap(up(at))}) for at in range(1, 200 - start, 2)]
        events.append(Event(kind="lateness", detail={"by_second_ms": [late_ms(up(at)) for at in range(200 - start)]}))
        events.append(Event(kind="load", detail={"dialled_at": start, "answered_at": start, "ended_at": 200}))
        calls.append(Call(id=str(number), medium="audio", events=events))
        for at in (start + 2, start + 4) if fails(number + 2) else ():
            refused = [Event(kind="load", detail={"dialled_at": at, "answered_at": None, "ended_at": at + 0.1})]
            calls.append(Call(id=f"{number}-{at}", medium="audio", status="unreachable", events=refused))
    return curve_of(calls, asked)


@pytest.mark.parametrize(
    ("agent", "suffers_from", "words"),
    [
        ({}, None, "no trouble with up to 20"),
        ({"gap": lambda up: 1.0 + up / 100}, None, "no trouble"),
        ({"gap": lambda up: 1.0 if up < 13 else 2.5}, 13, "takes 2.5 s, against 1.0 s"),
        ({"gap": lambda up: 1.0 if up < 7 else None}, 7, "got no reply"),
        ({"fails": lambda up: 11 <= up <= 12}, 11, "refused"),
    ],
)
def test_it_says_where_the_agent_starts_to_suffer(agent, suffers_from, words):
    curve = ramp(**agent)
    assert (curve.suffers_from, curve.our_limit_from) == (suffers_from, None)
    assert words in curve.summary and words in as_load_html(curve)


def test_our_limit_is_never_taken_for_the_agents():
    curve = ramp(gap=lambda up: 1.0 if up < 13 else 2.5, late_ms=lambda up: 3 if up < 13 else 300)
    assert (curve.suffers_from, curve.our_limit_from) == (None, 13)


@pytest.mark.parametrize(("test", "held"), [({"asked": 1000}, 20), ({"late_ms": lambda up: 3 if up < 13 else 300}, 12)])
def test_it_says_how_many_calls_it_held_on_time_when_that_is_too_few(test, held):
    curve = ramp(**test)
    assert curve.held == held and f"asked for, {held} were held" in curve.summary
    assert "asked for" not in ramp().summary


def test_the_sample_keeps_the_share_of_failures_and_takes_each_persona_longest_first():
    calls = [Call(id=f"{who}-{n}", medium="audio", persona=who, duration=n) for who in "ab" for n in range(1, 31)]
    calls += [Call(id=f"c-{n}", medium="audio", persona="c", status="unreachable") for n in range(20)]
    assert sample_of(calls, 8) == {"a-30", "b-30", "a-29", "b-29", "a-28", "b-28", "c-0", "c-1"}
    assert len(sample_of(calls, 500)) == 80


def test_a_time_that_is_missing_is_not_plotted_as_zero():
    curve = ramp(gap=lambda up: 1.0 if up < 7 else None)
    assert (curve.steps[-1].reply_p50_s, curve.steps[-1].cells()[2]) == (None, "–")
    assert as_load_html(curve).partition('<g data-ink="agent">')[2].partition("</g>")[0].count("<circle") == 3


def test_a_text_line_is_refused(tmp_path):
    result = offhook("load", "--to", "clinic:text", "--calls", "2", "--out", str(tmp_path))
    assert result.returncode == 2 and "needs an audio line" in result.stderr


@pytest.mark.speech
@pytest.mark.slow
def test_a_load_test_is_plotted_and_its_recordings_are_checked(tmp_path):
    who = ["--persona", "checkup", "--persona", "refill", "--seed", "1"]
    timing = ["--calls", "2", "--ramp", "1", "--seconds", "22", "--read", "2"]
    result = offhook("load", "--to", "clinic", *who, *timing, "--out", str(tmp_path))
    assert result.returncode == 0, result.stdout + result.stderr
    curve = json.loads((tmp_path / "load.json").read_text())
    assert (curve["format"], curve["most_at_once"], curve["held"]) == (1, 2, 2)
    assert curve["steps"][-1]["replies"] >= 2
    assert "AGENT:" in (tmp_path / "calls/refill-1/transcript.txt").read_text()
    call = report_in(tmp_path)["calls"][0]
    assert (call["outcomes"]["dead-air"], call["outcomes"]["cross-call-leak"]) == ("passed", "passed")
    assert "does not listen" in call["skipped"]["repeated-question"]
