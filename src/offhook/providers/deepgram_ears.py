"""Ears at Deepgram. The call's audio is kept, so that a new connection can take over where a lost one left off."""

import asyncio
import json
import ssl
from collections import Counter
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from offhook.audio.detector import Onset, SpeechDetector
from offhook.audio.frames import RATE, Samples
from offhook.audio.g711 import encode_mulaw
from offhook.errors import ProviderError
from offhook.providers.deepgram import Flux, Nova
from offhook.providers.ears import EarEvent, Failed
from offhook.providers.hosted import PAUSES_BEFORE_RETRY_S, Account, Transient
from offhook.providers.local_ears import detect_speech
from offhook.providers.phrasing import Phrasing

_CONNECT_WITHIN_S = 4.0
_STALLED_AFTER_S = 2.0  # it reports about once a second, even on silence
_LONGEST_WAIT_S = 4.0  # by then the agent has been kept waiting, and the call is no fair test
_LARGEST_PIECE = RATE // 4
_FINISHED_CODES = (1000, 1005)


class Recogniser:
    """One account and its settings, shared by a run's calls."""

    def __init__(self, account: Account, protocol: Nova | Flux) -> None:
        self.account, self.protocol = account, protocol
        self.url = account.address(protocol.path, "ws")
        # Made once, since reading the certificates would hold up the audio clock.
        self._tls = ssl.create_default_context() if self.url.startswith("wss:") else None

    async def open(self) -> ClientConnection:
        account, protocol = self.account, self.protocol
        query = {"model": protocol.model, "encoding": "mulaw", "sample_rate": RATE, **protocol.query}
        try:
            return await connect(
                f"{self.url}?{urlencode({**query, 'numerals': 'true'} if protocol.numerals else query)}",
                additional_headers={"Authorization": f"Token {account.key}"} if account.key else {},
                ssl=self._tls,
                compression=None,
                open_timeout=_CONNECT_WITHIN_S,
                close_timeout=0.2,
            )
        except InvalidStatus as error:
            answer = error.response
            said = answer.headers.get("dg-error") or bytes(answer.body).decode(errors="replace")
            raise account.refusal(answer.status_code, said, answer.headers.get("Retry-After")) from None
        except (OSError, WebSocketException) as error:
            why = account.quote(error) or type(error).__name__
            raise Transient(f"Cannot connect to Deepgram at {self.url} ({why}).") from None

    async def check(self) -> None:
        """Raise now what would void every call."""
        for pause_s in PAUSES_BEFORE_RETRY_S:
            try:
                return await (await self.open()).close()
            except Transient as trouble:
                await asyncio.sleep(min(max(pause_s, trouble.wait_s), _LONGEST_WAIT_S))
        return await (await self.open()).close()


class DeepgramEars:
    """`usage` gets the audio that is sent, twice if it is sent twice."""

    def __init__(self, recogniser: Recogniser, usage: Counter[str], detector: SpeechDetector | None = None) -> None:
        self._recogniser, self._protocol, self._usage = recogniser, recogniser.protocol, usage
        self._detector = detector or SpeechDetector()
        self._phrasing = Phrasing()
        self._frames: asyncio.Queue[Samples | None] = asyncio.Queue()
        self._events: asyncio.Queue[EarEvent | None] = asyncio.Queue()
        self._audio = bytearray()  # mu-law, so a byte is a sample
        self._flushes: list[int] = []  # the places in it at which to ask for final words
        self._more = asyncio.Event()
        self._is_complete = self._has_sent_all = False
        self._reconnections = 0

    @property
    def settings(self) -> dict[str, Any]:
        return {
            "provider": "deepgram",
            "url": self._recogniser.url,
            "model": self._protocol.model,
            "language": self._protocol.language,
            "numerals": self._protocol.numerals,
            "reconnections": self._reconnections,
        }

    def hear(self, frame: Samples) -> None:
        self._frames.put_nowait(frame)

    def finish(self) -> None:
        self._frames.put_nowait(None)

    async def events(self) -> AsyncIterator[EarEvent]:
        working = asyncio.create_task(self._work())
        try:
            while event := await self._events.get():
                yield event
        finally:
            working.cancel()

    def _report(self, events: list[EarEvent]) -> None:
        for event in events:
            self._events.put_nowait(event)

    async def _work(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._detect())
                tasks.create_task(self._recognise())
        except ExceptionGroup as errors:
            self._events.put_nowait(Failed(errors.exceptions[0]))
        self._events.put_nowait(None)

    async def _detect(self) -> None:
        """Audio is sent only once its edges are known, so that no word comes back before its speech has started."""
        flushed_for = None
        async for samples, changes in detect_speech(self._frames, self._detector):
            for change in changes:
                if isinstance(change, Onset):
                    self._report(self._phrasing.started(change.at))
                else:
                    self._report(self._phrasing.stopped(change.end))
            self._audio += encode_mulaw(samples)
            since = self._phrasing.waiting_since
            if since is not None and since != flushed_for and self._now - since >= self._protocol.flush_after_s:
                self._flushes.append(len(self._audio))
                flushed_for = since
            self._more.set()
        self._is_complete = True
        self._more.set()

    @property
    def _now(self) -> float:
        return len(self._audio) / RATE

    async def _recognise(self) -> None:
        # Not before there is audio: a phone may ring for longer than Deepgram keeps an idle socket.
        await self._more.wait()
        if not self._audio:
            return
        pauses, position = iter(PAUSES_BEFORE_RETRY_S), 0
        while True:
            final_until = self._phrasing.final_until
            try:
                await self._stream_from(position)
                self._report(self._phrasing.ended())
                return
            except Transient as trouble:
                if self._phrasing.final_until > final_until:
                    pauses = iter(PAUSES_BEFORE_RETRY_S)
                if (pause_s := next(pauses, None)) is None or trouble.wait_s > _LONGEST_WAIT_S:
                    raise
                position = min(round(self._phrasing.rewind(self._now) * RATE), len(self._audio))
                await asyncio.sleep(max(pause_s, trouble.wait_s))
            self._reconnections += 1

    async def _stream_from(self, position: int) -> None:
        self._has_sent_all = False
        async with await self._recogniser.open() as socket:
            sending = asyncio.create_task(self._send(socket, position))
            try:
                await self._receive(socket, position / RATE)
            finally:
                sending.cancel()
                await asyncio.wait([sending])
                # A closed socket is for the receiving side to explain.
                if not sending.cancelled() and not isinstance(sending.exception(), ConnectionClosed):
                    sending.result()

    async def _send(self, socket: ClientConnection, position: int) -> None:
        """Silence is sent too, so that the socket is never idle. An empty frame would close it."""
        while position < len(self._audio) or not self._is_complete:
            if position == len(self._audio):
                self._more.clear()
                await self._more.wait()
                continue
            flush = next((place for place in self._flushes if place > position), None)
            piece = bytes(self._audio[position : min(position + _LARGEST_PIECE, flush or len(self._audio))])
            await socket.send(piece)
            self._usage["recognition_ms"] += len(piece) * 1000 // RATE
            position += len(piece)
            if position == flush:
                await socket.send(json.dumps({"type": self._protocol.flush}))
        self._has_sent_all = True
        await socket.send(json.dumps({"type": "CloseStream"}))

    async def _receive(self, socket: ClientConnection, offset_s: float) -> None:
        quote = self._recogniser.account.quote
        while True:
            was_waiting = self._phrasing.is_waiting
            try:
                async with asyncio.timeout(_STALLED_AFTER_S):
                    reading = self._protocol.read(json.loads(await socket.recv()), offset_s)
            except TimeoutError:
                if was_waiting and self._phrasing.is_waiting:
                    raise Transient("Deepgram stopped answering.") from None
                continue
            except ConnectionClosed as closed:
                has_finished = closed.rcvd is not None and closed.rcvd.code in _FINISHED_CODES
                if self._has_sent_all and (has_finished or not self._phrasing.is_waiting):
                    return
                raise Transient(f"Deepgram dropped the connection ({quote(closed.rcvd or 'no reason')}).") from None
            except Transient as trouble:
                raise Transient(f"Deepgram reported an error ({quote(trouble)}).") from None
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                why = type(error).__name__
                raise ProviderError(f"{self._recogniser.url} sent something other than a transcript ({why}).") from None
            if reading:
                self._report(self._phrasing.read(reading))
