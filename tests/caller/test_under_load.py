"""Being quick, and fair to the agent when our own side is slow, on a virtual clock."""

import asyncio
import itertools

import pytest
from support.calls import patient
from support.virtual import ScriptedAgent, ToneMouth, VirtualClock, kinds, said_by, virtual_call

from offhook.caller.habits import Habits
from offhook.grading.pipeline import grade
from offhook.record.call import Call, Turn
from offhook.record.events import Behaved, Cleared, Stalled, UnreadSpeech
from offhook.suite.suite import Suite

GREETING = (0.5, 2.0, "How can I help you?")


class SlowMouth(ToneMouth):
    """Openers are kept, as a real voice keeps them."""

    def __init__(self, agent, seconds):
        self.agent, self.seconds, self.asked = agent, seconds, []

    async def speak(self, text):
        self.asked.append(text)
        until = self.agent.frames + 50 * self.seconds * (len(text.split()) > 2)
        while self.agent.frames < until:
            await asyncio.sleep(0)
        return await super().speak(text)


async def call(phrases, voice_s=0, hangs_up_at=14, reading_s=0.1, **options):
    agent = ScriptedAgent(phrases, hangs_up_at, reading_s=reading_s)
    return await virtual_call(patient("checkup"), agent, mouth=SlowMouth(agent, voice_s), **options)


def habits_of(silences, voice_s=None):
    habits = Habits()
    for silence_s in silences:
        habits.new_turn().silence_s = silence_s
    if voice_s:
        habits.voice_took(voice_s, 50)
    return habits


def gap(log, after=2.0):
    return said_by(log, "caller")[0].start - after


@pytest.mark.parametrize("known_s", [None, 1.2])
async def test_a_slow_voice_makes_a_turn_late_and_leaves_no_hole_in_it(known_s):
    log = await call([GREETING], voice_s=1.2, habits=habits_of([], known_s))
    spans = said_by(log, "caller")[0].spans
    assert log.status == "valid" and gap(log) > 1.4
    assert all(after[0] - before[1] < 0.3 for before, after in itertools.pairwise(spans))


async def test_a_voice_that_is_known_to_keep_up_starts_before_the_turn_is_whole():
    quick = await call([GREETING], voice_s=0.25, reading_s=0.5, habits=habits_of([], 0.2))
    assert gap(quick) < 0.83 < gap(await call([GREETING], voice_s=0.25, reading_s=0.5))


async def test_a_voice_that_stalls_inside_a_turn_voids_the_call():
    log = await call([GREETING], voice_s=3, reading_s=0.5, habits=habits_of([], 0.2))
    assert log.status == "void" and "middle of a turn" in log.reason


@pytest.mark.parametrize(
    ("phrases", "options", "slips"),
    [
        ([GREETING], {}, False),
        ([GREETING], {"voice_s": 3}, True),
        ([GREETING], {"reading_s": 3}, True),
        ([GREETING, (3.9, 5, "Are you there?")], {"voice_s": 1.8}, True),
        ([GREETING], {"clock": VirtualClock(lambda now: 0.4 * (3.2 < now < 3.25))}, True),
        ([GREETING], {"clock": VirtualClock(lambda now: 0.4 * (1.2 < now < 1.25))}, False),
        ([GREETING, (8, 8.9, "")], {}, True),
    ],
)
async def test_a_late_reply_held_up_audio_and_unread_speech_are_recorded_as_our_slips(phrases, options, slips):
    log = await call(phrases, **options)
    assert log.status == "valid" and bool({"stall", "unread-speech"} & set(kinds(log))) == slips


def findings(check, turns, events):
    lines = [
        Turn(speaker=speaker, text=text, start=start, end=end, line=line)
        for line, (speaker, start, end, text) in enumerate(turns, 1)
    ]
    record = Call(id="call", medium="audio", turns=lines, events=events, duration=lines[-1].end + 2)
    (outcome,) = [one for one in grade([record], Suite()) if one.check == check]
    return outcome.result, [finding.sure for finding in outcome.findings]


@pytest.mark.parametrize(
    ("slip", "sure"),
    [
        (Stalled(reason="late").event(2), False),
        (UnreadSpeech(until=7).event(6), False),
        (Stalled(reason="late").event(30), True),
    ],
)
def test_a_finding_that_our_slip_may_have_caused_is_unsure(slip, sure):
    turns = [
        ("agent", 0, 2, "How can I help?"),
        ("caller", 3, 5, "What are your hours?"),
        ("agent", 12, 14, "Nine to five."),
        ("caller", 15, 17, "And where are you?"),
        ("agent", 18, 20, "On Main Street."),
        ("caller", 33, 34, "Goodbye."),
    ]
    assert findings("dead-air", turns, [slip])[1] == [sure]


@pytest.mark.parametrize(
    ("answer", "events", "expected"),
    [
        ((8.1, "We open at nine."), [Cleared(unheard_s=6.5).event(8.04)], ("failed", [True])),
        ((8.3, "We open at nine on weekdays and"), [], ("skipped", [False])),
        ((8.3, "We open at nine."), [Cleared(unheard_s=0).event(8.4)], ("passed", [])),
        ((14, "We open at nine, and close at five."), [], ("passed", [])),
        ((7, "We open at nine."), [], ("skipped", [])),
    ],
)
def test_an_agent_should_talk_on_through_a_murmur(answer, events, expected):
    turns = [("caller", 3, 5, "What are your hours?"), ("agent", 5.6, *answer), ("caller", 16, 17, "Thanks.")]
    murmur = Behaved(name="backchannels", until=8.4, said="Uh-huh.").event(8)
    assert findings("stops-for-murmur", turns, [murmur, *events]) == expected


@pytest.mark.parametrize(
    ("silences", "wait_s"),
    [([0.25] * 5, 0.78), ([0.25] * 20, 0.41), ([0.25] * 30 + [0.9], 0.78), ([0.9] + [0] * 100, 0.4)],
)
async def test_an_agent_that_never_rests_inside_a_turn_is_answered_sooner(silences, wait_s):
    assert gap(await call([GREETING], hangs_up_at=6, habits=habits_of(silences))) == pytest.approx(wait_s, abs=0.03)


async def test_one_long_rest_undoes_that_for_the_rest_of_the_run():
    habits, rests = habits_of([0.25] * 20), [(0.5, 2, "What is your name?"), (2.7, 4, "And your date of birth?")]
    logs = [await call(rests, hangs_up_at=9, habits=habits) for _ in range(2)]
    assert [kinds(log).count("cut-in") for log in logs] == [1, 0]


async def test_a_pause_that_we_keep_cutting_in_on_is_waited_out_in_later_calls():
    habits, rests = Habits(), [(0.5, 2, "What is your name?"), (3.2, 4, "And your date of birth?")]
    logs = [await call(rests, hangs_up_at=9, habits=habits) for _ in range(3)]
    assert [kinds(log).count("cut-in") for log in logs] == [1, 1, 0]


async def test_a_reply_begun_on_the_words_so_far_is_kept_if_the_rest_changes_nothing():
    turn = [(0.5, 2, "How can I help you?"), (2.3, 5, "We are glad that you called.")]
    assert gap(await call(turn, voice_s=2), after=5) < 1.15
