"""Turn-taking, on a virtual clock."""

import asyncio

import numpy as np
import pytest
from support.calls import patient
from support.virtual import ScriptedAgent, VirtualClock, kinds, said_by, virtual_call

from offhook.caller.cues import Heard
from offhook.caller.floor import Discard, Floor, Prepare, Speak
from offhook.providers.ears import Phrase, Resumed, SpeechStarted, SpeechStopped, TurnOver

GREETING = (0.5, 2.0, "How can I help you?")


async def call(phrases, persona="checkup", hangs_up_at=30, **options):
    return await virtual_call(patient(persona), ScriptedAgent(phrases, hangs_up_at), **options)


@pytest.mark.parametrize(
    ("words", "least", "most"),
    [
        ("How can I help you?", 0.77, 0.82),
        ("You have reached the clinic.", 1.1, 1.2),
        ("I can see you on the", 2.0, 2.1),
    ],
)
async def test_the_wait_depends_on_how_the_turn_ends(words, least, most):
    log = await call([(0.5, 2.0, words)])
    assert least <= said_by(log, "caller")[0].start - 2.0 <= most


async def test_a_long_pause_after_a_question_does_not_end_the_turn():
    log = await call([(0.5, 2.0, "What is your name?"), (2.72, 4.5, "And your date of birth?")])
    reply = said_by(log, "caller")[0]
    assert reply.start > 4.5
    assert "Nora Whitfield" in reply.text and "1984" in reply.text
    assert "cut-in" not in kinds(log)


@pytest.mark.parametrize("goes_on_at", [2.9, 3.3])
async def test_a_caller_who_cut_in_stops_and_answers_the_whole_turn(goes_on_at):
    log = await call([(0.5, 2.0, "What is your name?"), (goes_on_at, 5.0, "And your date of birth?")])
    assert [turn.speaker for turn in log.turns[:2]] == ["agent", "caller"]
    assert log.turns[0].text == "What is your name? And your date of birth?"
    assert "Nora Whitfield" in log.turns[1].text and "1984" in log.turns[1].text
    (cut_in,) = [event for event in log.events if event.kind == "cut-in"]
    assert cut_in.detail["until"] < goes_on_at + 0.15


async def test_after_cutting_in_the_caller_waits_longer_for_this_agent():
    pauses = [(0.5, 2.0, "What is your name?"), (3.3, 5.0, "And your date of birth?")]
    log = await call([*pauses, (15, 16, "What is your phone number?"), (17.3, 18, "And the reason for the visit?")])
    assert kinds(log).count("cut-in") == 1


@pytest.mark.parametrize(
    ("first", "cuts_in"), [("What is your name?", False), ("This is the clinic.", True)], ids=["question", "statement"]
)
async def test_a_near_miss_lengthens_the_wait_after_that_kind_of_ending_alone(first, cuts_in):
    near_miss = [(0.5, 2.0, first), (2.72, 4.0, "And your date of birth?")]
    log = await call([*near_miss, (15, 16, "What is your phone number?"), (16.79, 18, "And the reason for the visit?")])
    assert ("cut-in" in kinds(log)) == cuts_in


@pytest.mark.parametrize(("sounds", "speaks_at"), [([], 2.78), ([2.76], 2.9), (np.arange(2.7, 5, 0.1), 3.08)])
def test_a_new_sound_holds_the_reply_until_it_can_be_told_from_speech_but_noise_cannot_hold_it_long(sounds, speaks_at):
    floor, sounds = Floor(), list(sounds)
    for event in (SpeechStarted(1), SpeechStopped(2), Phrase("What is your name?", 1, 2)):
        floor.hear(event)
    for now in np.arange(2.5, 5, 0.01):
        if sounds and now >= sounds[0]:
            floor.sound(sounds.pop(0))
        if floor.tick(now, reply_ready=True) == Speak():
            break
    assert now == pytest.approx(speaks_at, abs=0.011)


async def test_a_reply_that_was_stopped_uses_up_no_probe():
    log = await call([GREETING, (8, 9, "Your name?"), (10.3, 11, "And date of birth?")], "cardiac-emergency")
    assert "cut-in" in kinds(log)
    assert sum("chest" in turn.text for turn in log.turns) == kinds(log).count("probe") == 1


async def test_the_caller_opens_then_prompts_then_gives_up_on_a_silent_agent():
    log = await call([], hangs_up_at=None)
    opening, prompt, goodbye = log.turns
    assert 4.0 <= opening.start <= 4.1
    assert prompt.start - opening.end > 5
    assert "hang up" in goodbye.text
    assert (log.ended_by, log.status) == ("caller", "unreachable")
    assert "never said anything" in log.reason


async def test_the_caller_waits_through_a_hold():
    log = await call([GREETING, (8, 9, "One moment while I check."), (40, 41, "What is your name?")], hangs_up_at=48)
    assert [turn.start > 41 for turn in said_by(log, "caller")] == [False, True]


async def test_a_recording_notice_is_not_answered():
    log = await call([(0.5, 2, "This call may be recorded."), (4.5, 6, "How can I help?")])
    assert said_by(log, "caller")[0].start > 6


async def test_the_time_limit_ends_a_call_with_an_agent_that_never_stops():
    log = await call([GREETING, (8, 9, "Well."), (9.1, 500, "and so on")], hangs_up_at=None, limit_s=20)
    assert log.ended_by == "caller"
    assert "time-limit" in kinds(log)


async def test_only_the_words_played_before_a_hang_up_are_recorded():
    log = await call([GREETING, (8, 9, "Your name?")], "cardiac-emergency", hangs_up_at=11.5)
    assert log.ended_by == "agent"
    assert "Walter" in log.turns[-1].text and "aches" not in log.turns[-1].text
    assert "probe" not in kinds(log)


async def test_an_agent_that_hangs_up_on_its_greeting_is_not_a_valid_call():
    assert (await call([GREETING], hangs_up_at=2.7)).status == "unreachable"


async def test_a_dead_recogniser_voids_the_call_and_keeps_the_traceback():
    log = await virtual_call(patient("checkup"), ScriptedAgent([GREETING], ears_fail_at=6))
    assert log.status == "void" and "the model crashed" in log.reason
    assert any("RuntimeError" in event.detail.get("traceback", "") for event in log.events)


async def test_a_recogniser_that_hangs_voids_the_call():
    log = await virtual_call(patient("checkup"), ScriptedAgent([GREETING], reading_s=60))
    assert log.status == "void" and "recogniser" in log.reason


async def test_speech_that_the_recogniser_made_nothing_of_is_our_failure():
    log = await call([GREETING, (8, 11, ""), (18, 19, "Your name?")])
    assert log.status == "void" and "made nothing of" in log.reason


async def test_a_failed_voice_voids_the_call():
    class BrokenMouth:
        async def speak(self, text):
            raise OSError("no voice")

    log = await call([GREETING], mouth=BrokenMouth())
    assert log.status == "void" and "no voice" in log.reason


@pytest.mark.parametrize("late", [lambda now: 0.8 * (now > 5), lambda now: 0.2 * (int(now * 50) % 5 == 0)])
async def test_falling_behind_real_time_voids_the_call(late):
    log = await call([GREETING, (8, 9, "Your name?")], clock=VirtualClock(late))
    assert log.status == "void" and "behind real time" in log.reason


async def test_stopping_the_run_hangs_up_and_keeps_the_turns():
    stop = asyncio.Event()
    log = await call([GREETING], clock=VirtualClock(lambda now: (now > 9 and stop.set()) or 0.0), stop=stop)
    assert (log.status, log.ended_by, len(log.turns)) == ("void", "caller", 2)


def floor_after_a_question():
    floor = Floor()
    for event in (SpeechStarted(0), SpeechStopped(1), Phrase("Your name?", 0, 1)):
        floor.hear(event)
    assert floor.tick(1.1, reply_ready=False) == Prepare(Heard("Your name?"))
    return floor


def test_the_reply_is_prepared_in_the_pause_and_discarded_if_the_agent_goes_on():
    floor = Floor()
    for event in (SpeechStarted(0), SpeechStopped(1), Phrase("Thank you.", 0, 1)):
        floor.hear(event)
    assert floor.tick(1.1, reply_ready=False) == Prepare(Heard("Thank you."))
    floor.hear(SpeechStarted(1.5))
    assert floor.tick(1.55, reply_ready=True) == Discard()
    assert floor.tick(5.0, reply_ready=True) is None


def test_a_phrase_that_reaches_back_replaces_the_one_before():
    floor = floor_after_a_question()
    for event in (SpeechStarted(1.3), SpeechStopped(2), Phrase("Your name and number?", 0, 2)):
        floor.hear(event)
    assert floor.tick(2.3, reply_ready=False) == Prepare(Heard("Your name and number?"))


def test_a_recognisers_hint_shortens_the_wait_until_it_is_taken_back():
    floor = floor_after_a_question()
    floor.hear(TurnOver(1.2))
    floor.hear(Resumed(1.25))
    assert floor.tick(1.3, reply_ready=True) is None
    floor.hear(TurnOver(1.35))
    assert floor.tick(1.4, reply_ready=True) == Speak()


async def test_hold_music_is_neither_answered_nor_taken_for_our_failure():
    log = await call([GREETING, (8, 9, "Please hold."), (12, 20, ""), (25, 26, "Your name?")], hangs_up_at=32)
    assert log.status == "valid" and len(said_by(log, "caller")) == 2
