"""Sharing the processor among calls."""

import asyncio
import threading

import numpy as np
import pytest

from offhook.audio.detector import Onset, Segment
from offhook.audio.frames import RATE, join, silence
from offhook.audio.shaping import until_a_pause
from offhook.caller.phrases import split_opener
from offhook.providers import local_ears
from offhook.providers.deadlines import DeadlinePool, within
from offhook.providers.ears import Phrase, SpeechStopped, add_phrase
from offhook.providers.piper import PiperMouth
from offhook.providers.whisper import Whisper
from offhook.runner.governor import Governor


async def test_the_nearest_deadline_is_served_first_as_it_stands_at_the_choice_and_cancelled_work_never():
    pool, gate, done = DeadlinePool(1), threading.Event(), []
    dues = {"blocker": -1, "late": 3, "soon": 1, "moved": 0, "cancelled": 0.5}

    def ask(name):
        return asyncio.create_task(pool.run(lambda: gate.wait() and done.append(name), lambda: dues[name]))

    tasks = {name: ask(name) for name in dues}
    await asyncio.sleep(0)
    dues["moved"] = 2
    tasks["cancelled"].cancel()
    await asyncio.wait([tasks.pop("cancelled")])
    gate.set()
    await asyncio.gather(*tasks.values())
    assert done == ["blocker", "soon", "moved", "late"]


async def test_a_models_error_reaches_the_call_and_lateness_is_told_once():
    pool = DeadlinePool(1)
    with pytest.raises(ZeroDivisionError):
        await pool.run(lambda: 1 / 0, within(60))
    assert await pool.run(lambda: "read", within(-2)) == "read"
    assert pool.overdue_s() >= 2
    assert pool.overdue_s() == 0


def limits(governor, seconds, strain=lambda now, live: (0, 0)):
    seen = []
    for now in range(seconds):
        governor.observe(now, governor.limit, *strain(now, governor.limit))
        seen.append(governor.limit)
    return seen


def test_a_calm_machine_is_given_calls_by_steps_up_to_the_most():
    assert list(dict.fromkeys(limits(Governor(3, 8), 60))) == [3, 4, 6, 8]


def test_growth_stops_at_the_first_signs_of_strain():
    assert max(limits(Governor(3, 16), 300, lambda now, live: (0, 0.1 * live))) == 3


@pytest.mark.parametrize("strain", [(0.15, 0), (0, 1.5)], ids=["the clock slips", "the models fall behind"])
def test_strain_takes_a_call_off_and_it_is_long_in_coming_back(strain):
    seen = limits(Governor(12, 12), 60, lambda now, live: strain if now == 5 else (0, 0))
    assert (seen[4], seen[5], seen[34], seen[-1]) == (12, 11, 11, 12)


def test_one_call_is_always_allowed():
    assert limits(Governor(3, 3), 10, lambda now, live: (1, 1))[-1] == 1


class CountingWhisper:
    """Reads a clip as its length in seconds."""

    def __init__(self):
        self.readings = []

    async def transcribe_live(self, samples, due, is_wanted):
        if is_wanted():
            self.readings.append(len(samples) / RATE)
            return "Words."
        return None


@pytest.mark.parametrize(
    ("spans", "readings"),
    [
        ([(0, 1), (1.3, 3.3)], [3]),  # put off, since the speaker went on at once
        ([(0, 1), (1.3, 1.35)], [1.05]),  # and read even though only a click followed
        ([(0, 1), (1.8, 3.8)], [1, 2]),
        ([(0, 4), (4.3, 6.3)], [4, 2]),  # a whole sentence is not read twice
        ([(0, 4), (4.3, 5.3)], [4, 5]),  # but a fragment is read with what came before
    ],
)
async def test_ears_that_are_behind_read_no_more_than_they_must_and_lose_nothing(monkeypatch, spans, readings):
    async def detect(frames, detector):
        yield None, [edge for a, b in spans for edge in (Onset(a), Segment(a, b, silence(b - a)))]

    monkeypatch.setattr(local_ears, "detect_speech", detect)
    whisper, phrases = CountingWhisper(), []
    events = [event async for event in local_ears.LocalEars(whisper).events()]
    assert whisper.readings == pytest.approx(readings)
    assert sum(isinstance(e, Phrase) for e in events) == sum(isinstance(e, SpeechStopped) for e in events)
    for phrase in (event for event in events if isinstance(event, Phrase) and event.text):
        add_phrase(phrases, phrase)
    assert (phrases[0].start, phrases[-1].end) == (0, spans[-1][1])


@pytest.mark.speech
async def test_a_short_window_reads_each_sentence_once_and_speech_is_made_once():
    whisper, mouth = Whisper(), PiperMouth("en_US-john-medium")
    first, second = await mouth.speak("Thank you for calling."), await mouth.speak("How can I help you today?")
    text = whisper.read(join([silence(0.2), first, silence(0.4), second, silence(0.1)])).lower()
    assert (text.count("for calling"), text.count("help you")) == (1, 1)
    assert np.shares_memory(await mouth.speak("Thank you for calling."), first)


@pytest.mark.speech
def test_silence_after_a_phrase_is_not_filled_with_its_words_again():
    whisper, mouth = Whisper(), PiperMouth("en_US-bryce-medium")
    for text, word in [("Hello, who's this?", "this"), ("My rate is about", "about"), ("Ramesh speaking.", "speaking")]:
        assert whisper.read(join([silence(0.4), mouth.render(text), silence(1.2)])).lower().count(word) == 1


@pytest.mark.parametrize(("pause_s", "kept_s"), [(0.3, 0.42), (0.12, 0.92)])
def test_a_lone_word_keeps_its_stops_and_loses_what_is_muttered_after_it(pause_s, kept_s):
    sound = np.full(round(0.4 * RATE), 0.1, np.float32)
    assert len(until_a_pause(join([sound, silence(pause_s), sound]))) / RATE == pytest.approx(kept_s)


def test_a_two_word_answer_is_ready_whole_so_that_a_busy_machine_leaves_no_hole_in_it():
    assert split_opener("Yes, please.") == ("Yes, please.", "")
    assert split_opener("Yes, that would be great.") == ("Yes,", "that would be great.")
