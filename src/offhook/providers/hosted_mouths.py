"""Text to speech at a hosted service."""

import asyncio
import textwrap
from collections import Counter
from typing import Any

import httpx

from offhook.audio.frames import Samples, join
from offhook.audio.g711 import decode_mulaw
from offhook.audio.shaping import tidy
from offhook.errors import ProviderError
from offhook.providers.hosted import PAUSES_BEFORE_RETRY_S, Account, Refused, Transient
from offhook.providers.hosted_voices import HostedVoice

_MOST_CHARACTERS = 1900
_MOST_REMEMBERED = 256


class Synthesiser:
    """One account, shared by a run's calls. It keeps to the account's limit, and remembers what it has paid for."""

    def __init__(self, account: Account, requests_at_once: int) -> None:
        self._account = account
        self._turns = asyncio.Semaphore(requests_at_once)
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
                voice.url, params=voice.query, headers=voice.headers, json={**voice.body, voice.text_key: text}
            )
        except httpx.HTTPError as error:
            why = self._account.quote(error) or type(error).__name__
            raise Transient(f"The connection to {name} at {voice.settings['url']} failed ({why}).") from None
        if answer.status_code != 200:
            usage["characters"] -= len(text)
            if cause := voice.why_refused(answer.text):
                raise Refused(f"{cause} (HTTP {answer.status_code})")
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

    def __init__(self, synthesiser: Synthesiser, voice: HostedVoice, usage: Counter[str], within_s: float) -> None:
        self._synthesiser, self._voice, self._usage, self._within_s = synthesiser, voice, usage, within_s

    @property
    def settings(self) -> dict[str, Any]:
        return self._voice.settings

    async def speak(self, text: str) -> Samples:
        return await self._synthesiser.speak(self._voice, text, self._usage, self._within_s)
