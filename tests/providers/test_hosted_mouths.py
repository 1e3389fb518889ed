import asyncio
import contextlib
from collections import Counter

import pytest
from support.hosted import use_stand_ins
from support.speech_servers import KEY, speaking

from offhook.audio.frames import RATE
from offhook.errors import ProviderError
from offhook.providers.registry import Voice
from offhook.providers.vendors import MOUTHS
from offhook.suite.speech import MouthSettings

VOICES = {"deepgram": "aura-2-luna-en", "elevenlabs": "a-voice"}
PROVIDERS = pytest.mark.parametrize("provider", ["deepgram", "elevenlabs"])


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch):
    use_stand_ins(monkeypatch)


@contextlib.asynccontextmanager
async def mouth_at(provider, *troubles, within_s=20, delay_s=0):
    with speaking(*troubles, delay_s=delay_s) as server:
        own = {"model": "a-model", "language": "es"} if provider == "elevenlabs" else {}
        settings = MouthSettings(provider=provider, url=server.url, requests_at_once=2, **own)
        voice, server.usage = Voice(VOICES[provider], 1.9), Counter()
        async with contextlib.aclosing(MOUTHS[provider](settings, [voice])) as mouths:
            yield mouths.mouth(voice, server.usage, within_s), server


@pytest.mark.parametrize(
    ("provider", "asked"),
    [
        ("deepgram", {"model": "aura-2-luna-en", "speed": "1.2"}),
        ("elevenlabs", {"path": "/v1/text-to-speech/a-voice", "model_id": "a-model", "language_code": "es"}),
    ],
)
async def test_speech_is_trimmed_and_paid_for_once(provider, asked):
    async with mouth_at(provider) as (mouth, server):
        lengths = [len(await mouth.speak(text)) / RATE for text in ("Ten chars.", "Ten chars.", "...")]
    assert lengths == pytest.approx([0.4, 0.4, 0], abs=0.05)
    (request,) = server.requests
    assert request.items() >= asked.items()
    assert server.usage == {"characters": 10}
    assert mouth.settings["speed"] == 1.2


@PROVIDERS
async def test_a_rate_limit_and_a_dropped_socket_are_tried_again(provider):
    async with mouth_at(provider, (429, b"Slow down", {"Retry-After": "0"}), "cut", (503, b"")) as (mouth, server):
        assert len(await mouth.speak("Hello"))
    assert len(server.requests) == 4
    assert server.usage == {"characters": 10}  # the dropped one may have been billed; the refused were not


@PROVIDERS
@pytest.mark.parametrize(
    ("troubles", "reason", "requests"),
    [
        ([(429, b"Slow down")] * 9, "at its limit", 5),
        ([(429, b"", {"Retry-After": "60"})], "at its limit", 1),
        ([(401, f"Bad key {KEY}".encode())], "_API_KEY", 1),
        ([(404, b"No such voice")], "No such voice", 1),
        ([(200, b"RIFF" + b"\x20" * 800)], "bare mu-law", 1),
        ([(200, b"\xff\xfb" * 800, {"Content-Type": "audio/mpeg"})], "bare mu-law", 1),
        ([(200, b"")] * 9, "silence", 5),
    ],
)
async def test_what_cannot_be_got_past_names_its_reason(provider, troubles, reason, requests):
    async with mouth_at(provider, *troubles) as (mouth, server):
        with pytest.raises(ProviderError, match=reason) as raised:
            await mouth.speak("Hello")
    assert len(server.requests) == requests
    assert KEY not in str(raised.value)


async def test_a_service_that_never_answers_is_given_up():
    async with mouth_at("deepgram", "stall", within_s=0.05) as (mouth, _):
        with pytest.raises(ProviderError, match="sent no speech"):
            await mouth.speak("Hello")


async def test_a_request_that_is_discarded_is_still_counted():
    async with mouth_at("deepgram", "stall") as (mouth, server):
        reply = asyncio.create_task(mouth.speak("Hello"))
        while not server.requests:
            await asyncio.sleep(0.005)
        reply.cancel()
        await asyncio.wait([reply])
    assert server.usage == {"characters": 5}


async def test_long_text_is_split_and_the_limit_on_requests_is_kept():
    async with mouth_at("deepgram", delay_s=0.02) as (mouth, server):
        await asyncio.gather(mouth.speak("word " * 500), *(mouth.speak(f"Line {number}") for number in range(6)))
    assert len(server.requests) == 8
    assert server.most_at_once <= 2
