import asyncio
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.hosted import use_stand_ins
from support.speech_servers import HUM, KEY, Speaker, listening

from offhook.audio.frames import RATE
from offhook.providers import deepgram_ears
from offhook.providers.deepgram import protocol_for
from offhook.providers.deepgram_ears import DeepgramEars, Recogniser
from offhook.providers.ears import Failed, Phrase, Resumed, SpeechStarted, SpeechStopped, TurnOver
from offhook.providers.hosted import Account
from offhook.providers.phrasing import Phrasing, Reading, Word
from offhook.providers.vendors.deepgram import DEEPGRAM

MODELS = pytest.mark.parametrize("model", ["nova-3", "flux-general-en"])
FIRST, SECOND = "Thanks for calling Maple Street Clinic this morning.", "What is your name?"
SCRIPT = (0.5, FIRST, 1.5, SECOND, 1.5)


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch):
    use_stand_ins(monkeypatch)


async def hear(model, script=SCRIPT, language="en", numerals=False, phrases_before_the_end=0, **behaviour):
    """The line stays open, and silent, until that many phrases with words have come."""
    speaker, usage, events = Speaker(), Counter(), []
    audio = speaker.say(*script)
    async with listening(speaker, **behaviour) as server, asyncio.timeout(30):
        account = Account.from_environment(DEEPGRAM, server.url)
        ears = DeepgramEars(Recogniser(account, protocol_for(model, language, numerals)), usage)

        async def play():
            for at in range(0, len(audio), 800):
                ears.hear(audio[at : at + 800])
                while len(ears._audio) < min(at + 800, len(audio)):  # or the detector would take it all at once
                    await asyncio.sleep(0)
            while len(words(events)) < phrases_before_the_end:
                await asyncio.sleep(0.005)
            ears.finish()

        playing = asyncio.create_task(play())
        async for event in ears.events():
            events.append(event)
        playing.cancel()
    server.usage, server.settings, server.seconds = usage, ears.settings, len(audio) / RATE
    if not any(isinstance(event, Failed) for event in events):
        assert_one_phrase_follows_each_stop(events)
    return events, server


def words(events):
    return [event.text for event in events if isinstance(event, Phrase) and event.text]


def assert_one_phrase_follows_each_stop(events):
    owed = 0
    for event in events:
        owed += isinstance(event, SpeechStopped) - isinstance(event, Phrase)
        assert owed >= 0
    assert owed == 0


@MODELS
@pytest.mark.parametrize("ends_turns", [True, False])
async def test_words_are_gathered_into_phrases_with_our_own_times(model, ends_turns):
    events, server = await hear(model, ends_turns=ends_turns, phrases_before_the_end=2)
    assert words(events) == [FIRST, SECOND]
    times = [time for event in events if isinstance(event, Phrase) for time in (event.start, event.end)]
    assert times == pytest.approx([0.5, 2.9, 4.4, 5.6], abs=0.06)
    assert server.usage["recognition_ms"] == server.seconds * 1000


@pytest.mark.parametrize(("model", "hints"), [("nova-3", 0), ("flux-general-en", 1)])
async def test_only_an_ending_that_flux_heard_by_itself_is_a_hint(model, hints):
    events, _ = await hear(model, (0.5, FIRST, 1.5, SECOND, 1.5), phrases_before_the_end=2)
    assert [event.at > 5.6 for event in events if isinstance(event, TurnOver)] == [True] * hints


@MODELS
async def test_breaths_a_long_speech_and_a_hang_up_in_mid_sentence_lose_no_word(model):
    long = " ".join(f"w{number}" for number in range(40))
    events, _ = await hear(model, (0.2, "Your number is", 0.4, "five five", 0.3, "five.", 1.0, long))
    assert " ".join(words(events)) == f"Your number is five five five. {long}"


async def test_flux_words_without_times():
    events, _ = await hear("flux-general-en", times_words=False, ends_turns=False)
    assert words(events) == [FIRST, SECOND]


@MODELS
async def test_a_noise_gets_an_empty_phrase_before_the_next_words(model):
    events, _ = await hear(model, (0.5, bytes([HUM]) * 3200, 2.5, SECOND, 1.0), phrases_before_the_end=1)
    assert [event.text for event in events if isinstance(event, Phrase)] == ["", SECOND]


@MODELS
@pytest.mark.parametrize(
    "troubles",
    [[("cut", 0.6)], [("close", 2.6)], [("cut", 3.0)], [("cut", 4.9), 429, 503], [429], [("cut", 2), ("cut", 3)]],
    ids=str,
)
async def test_a_lost_connection_loses_no_word_and_repeats_none(model, troubles):
    events, server = await hear(model, troubles=list(troubles))
    assert words(events) == [FIRST, SECOND]
    assert server.settings["reconnections"] == len(troubles)
    assert server.usage["recognition_ms"] >= server.seconds * 1000 - 500


@MODELS
async def test_a_recogniser_that_goes_quiet_is_replaced(model, monkeypatch):
    monkeypatch.setattr(deepgram_ears, "_STALLED_AFTER_S", 0.3)
    events, _ = await hear(model, troubles=[("stall", 1.0)])
    assert words(events) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("model", "troubles", "reason", "connections"),
    [
        ("nova-3", [429] * 9, "at its limit", 5),
        ("nova-3", [("close", 0)] * 9, "NET-0000", 5),
        ("flux-general-en", [("error", 0)] * 9, "INTERNAL_SERVER_ERROR", 5),
        ("nova-3", [("<html>", 0)], "other than a transcript", 1),
        ("nova-3", [('{"type": "Results"}', 0)], "other than a transcript", 1),
        ("nova-3", [402], "credit", 1),
        ("nova-9", [], "No such model", 1),
    ],
)
async def test_what_cannot_be_got_past_is_a_failure_with_its_reason(model, troubles, reason, connections):
    events, server = await hear(model, troubles=troubles)
    assert reason in str(events[-1].error)
    assert KEY not in str(events[-1].error)
    assert len(server.queries) == connections


async def test_a_call_that_is_never_answered_opens_no_socket():
    events, server = await hear("nova-3", ())
    assert events == server.queries == []


@pytest.mark.parametrize(
    ("model", "asked"),
    [("nova-3", {"path": "/v1/listen", "language": "es"}), ("flux-general-multi", {"language_hint": "es"})],
)
async def test_language_and_numerals_are_asked_for_and_recorded(model, asked):
    _, server = await hear(model, (0.2,), language="es", numerals=True)
    assert server.queries[0].items() >= {**asked, "numerals": "true"}.items()
    assert server.settings.items() >= {"model": model, "language": "es", "numerals": True}.items()
    assert server.settings["url"] == server.url.replace("http", "ws") + server.queries[0]["path"]


def test_words_that_our_detector_missed_are_kept():
    events = Phrasing().read(Reading([Word("Hello?", 1.0, 1.4)], 2.0, is_final=True))
    assert events == [SpeechStarted(1.0), SpeechStopped(1.4), Phrase("Hello?", 1.0, 1.4)]


def test_a_click_keeps_nobody_waiting():
    phrasing = Phrasing()
    phrasing.started(1.0)
    assert phrasing.stopped(1.04) == [SpeechStopped(1.04), Phrase("", 1.0, 1.0)]
    assert not phrasing.is_waiting


def test_a_hint_is_taken_back_and_a_stale_one_is_never_given():
    phrasing = Phrasing()
    phrasing.started(0.0), phrasing.stopped(1.0)
    assert phrasing.read(Reading([Word("Yes?", 0, 1)], 1.3, True, "over"))[-1] == TurnOver(1.3)
    assert phrasing.read(Reading([Word("Or", 1.5, 1.7)], 1.8, False, "resumed")) == [Resumed(1.8)]
    phrasing.started(1.5), phrasing.stopped(2.0), phrasing.started(3.0), phrasing.stopped(4.0)
    assert phrasing.read(Reading([Word("Or?", 1.5, 2)], 2.3, True, "over")) == [Phrase("Or?", 1.5, 2.0)]


@given(st.lists(st.tuples(st.sampled_from(["edge", "tentative", "final"]), st.floats(0.05, 2)), max_size=30))
def test_in_any_order_each_stop_gets_one_phrase_and_each_word_comes_once(steps):
    phrasing, now, is_speaking, said, events = Phrasing(), 0.0, False, [], []
    for step, seconds in [*steps, ("final", 1)]:
        word, now = Word(f"w{len(said)}", now, now + seconds), now + seconds
        if step == "edge":
            events += phrasing.stopped(now) if is_speaking else phrasing.started(now)
            is_speaking = not is_speaking
        else:
            said += [word.text] * (step == "final")
            events += phrasing.read(Reading([word], now, step == "final"))
    events += (phrasing.stopped(now) if is_speaking else []) + phrasing.ended()
    assert_one_phrase_follows_each_stop(events)
    assert " ".join(words(events)).split() == said
