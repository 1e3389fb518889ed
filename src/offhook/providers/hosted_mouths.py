"""Text to speech with Deepgram Aura or ElevenLabs."""

import asyncio
import textwrap
from collections import Counter
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import httpx

from offhook.audio.frames import Samples, join
from offhook.audio.g711 import decode_mulaw
from offhook.audio.shaping import tidy
from offhook.errors import ProviderError
from offhook.providers.hosted import PAUSES_BEFORE_RETRY_S, Account, Refused, Transient, aura_model

_IN_A_CALL_S = 5.0  # short of the wait that voids a call, so that the record has the service's own reason

_REQUESTS_AT_ONCE = {"Deepgram": 10, "ElevenLabs": 2}
_SLOWEST, _FASTEST = 0.7, 1.2
_MOST_CHARACTERS = 1900
_MOST_REMEMBERED = 256


@dataclass(frozen=True)
class HostedVoice:
    """How to ask for one voice."""

    settings: dict[str, Any]
    url: str
    query: dict[str, Any]
    headers: dict[str, str]
    body: dict[str, Any]


def aura_voice(account: Account, voice: str, speed: float) -> HostedVoice:
    model, url = aura_model(voice), account.address("/v1/speak", "http")
    language = voice.rpartition("-")[2]
    speed = min(max(speed, _SLOWEST), _FASTEST) if (model, language) == ("aura-2", "en") else 1.0
    query = {"model": voice, "encoding": "mulaw", "sample_rate": 8000, "container": "none"}
    return HostedVoice(
        {"provider": "deepgram", "url": url, "model": model, "voice": voice, "language": language, "speed": speed},
        url,
        query if speed == 1 else {**query, "speed": speed},
        {"Authorization": f"Token {account.key}"} if account.key else {},
        {},
    )


def elevenlabs_voice(account: Account, voice: str, speed: float, model: str, language: str | None) -> HostedVoice:
    url, speed = account.address("/v1/text-to-speech", "http"), min(max(speed, _SLOWEST), _FASTEST)
    body = {"model_id": model, "voice_settings": {"speed": speed}}
    return HostedVoice(
        {"provider": "elevenlabs", "url": url, "model": model, "voice": voice, "language": language, "speed": speed},
        f"{url}/{quote(voice, safe='')}",
        {"output_format": "ulaw_8000"},
        {"xi-api-key": account.key} if account.key else {},
        {**body, "language_code": language} if language else body,
    )


class Synthesiser:
    """One account, shared by a run's calls. It keeps to the account's limit, and remembers what it has paid for."""

    def __init__(self, account: Account, requests_at_once: int | None = None) -> None:
        self._account = account
        self._turns = asyncio.Semaphore(requests_at_once or _REQUESTS_AT_ONCE[account.vendor.name])
        # A connection is kept through the agent's turn, or each reply would wait for a handshake.
        self._client = httpx.AsyncClient(timeout=None, limits=httpx.Limits(keepalive_expiry=60))
        self._remembered: dict[str, dict[str, Samples]] = {}

    async def aclose(self) -> None:
        await self._client.aclose()

    async def speak(self, voice: HostedVoice, text: str, usage: Counter[str], within_s: float) -> Samples:
        if not any(letter.isalnum() for letter in text):
            return join([])
        known = self._remembered.setdefault(repr(voice.settings), {})
        if (audio := known.pop(text, None)) is None:
            parts = textwrap.wrap(text, _MOST_CHARACTERS)
            audio = join([await self._persist(voice, part, usage, within_s) for part in parts])
        known[text] = audio
        if len(known) > _MOST_REMEMBERED:
            del known[next(iter(known))]
        return audio

    async def _persist(self, voice: HostedVoice, text: str, usage: Counter[str], within_s: float) -> Samples:
        pauses, now = iter(PAUSES_BEFORE_RETRY_S), asyncio.get_running_loop().time
        # The turn is kept through a pause, so that a service at its limit is asked for less.
        async with self._turns:
            deadline = now() + within_s
            while True:
                try:
                    async with asyncio.timeout_at(deadline):
                        return await self._request(voice, text, usage)
                except TimeoutError:
                    raise ProviderError(f"{self._account.vendor.name} sent no speech in {within_s:g} s.") from None
                except Transient as trouble:
                    pause_s = max(next(pauses, within_s), trouble.wait_s)
                    if now() + pause_s >= deadline:
                        raise
                await asyncio.sleep(pause_s)

    async def _request(self, voice: HostedVoice, text: str, usage: Counter[str]) -> Samples:
        name = self._account.vendor.name
        # Counted first: a reply that is discarded while this is under way is billed all the same.
        usage["characters"] += len(text)
        try:
            answer = await self._client.post(
                voice.url, params=voice.query, headers=voice.headers, json={**voice.body, "text": text}
            )
        except httpx.HTTPError as error:
            why = self._account.quote(error) or type(error).__name__
            raise Transient(f"The connection to {name} at {voice.settings['url']} failed ({why}).") from None
        if answer.status_code != 200:
            usage["characters"] -= len(text)
            raise self._account.refusal(answer.status_code, answer.text, answer.headers.get("retry-after"))
        # Any bytes decode as mu-law, so another format would be played to the agent as noise.
        kind = answer.headers.get("content-type", "")
        if answer.content.startswith((b"RIFF", b"ID3")) or any(other in kind for other in ("mpeg", "json", "text/")):
            raise Refused(f"{name} sent something other than bare mu-law audio. Check the mouth's `url`.")
        if not len(audio := tidy(decode_mulaw(answer.content))):
            raise Transient(f"{name} sent silence in place of speech.")
        return audio


class HostedMouth:
    """One call's use of a voice. `usage` gets the characters that are really sent."""

    def __init__(
        self, synthesiser: Synthesiser, voice: HostedVoice, usage: Counter[str], within_s: float = _IN_A_CALL_S
    ) -> None:
        self._synthesiser, self._voice, self._usage, self._within_s = synthesiser, voice, usage, within_s

    @property
    def settings(self) -> dict[str, Any]:
        return self._voice.settings

    async def speak(self, text: str) -> Samples:
        return await self._synthesiser.speak(self._voice, text, self._usage, self._within_s)
