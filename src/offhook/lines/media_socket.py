"""A line on which we play the carrier to the agent's media socket."""

import asyncio
import contextlib
import functools
import socket
import ssl
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode
from websockets.protocol import State

from offhook.addresses import without_secrets
from offhook.audio.frames import FRAME, FRAME_S, RATE, Samples
from offhook.audio.shaping import audible_seconds
from offhook.errors import Unreachable, describe
from offhook.lines.dialects.dialect import (
    Clear,
    Command,
    Dialect,
    FunctionReport,
    Ignored,
    MalformedMessage,
    Mark,
    Play,
    Wire,
    Words,
)
from offhook.lines.playout import Playout
from offhook.lines.rtvi import FunctionCalls
from offhook.record.events import Cleared, Event, Happening, HungUp, IgnoredMessage, OwnText, of_type

_ANSWER_WITHIN_S = 15
_STALLED_AFTER_S = 5
_AUDIO_AFTER_MALFORMED_S = 10
_MOST_QUEUED_S = 600  # Twilio's own limit
_trusted = functools.cache(ssl.create_default_context)  # loading the certificates takes longer than a frame


class MediaSocketLine:
    def __init__(
        self,
        url: str,
        dialect: Dialect,
        parameters: dict[str, str] | None = None,
        headers: dict[str, str] | None = None,
    ) -> None:
        self._url, self._dialect = url, dialect
        self._parameters, self._headers = parameters or {}, headers or {}
        self._playout = Playout()
        self._played_marks: list[str] = []
        self._cleared_marks: list[list[str]] = []  # one list for each clear that is not yet answered
        self.frames = 0  # into the call
        self.has_played = False
        self._malformed: tuple[int, str] | None = None  # the first such message: its frame, and what was wrong
        self._socket: ClientConnection | None = None
        self._will_write = False
        self._receiving: asyncio.Task[None] | None = None
        self._events: list[Event] = []
        self._functions = FunctionCalls()

    @property
    def events(self) -> list[Event]:
        return sorted([*self._functions.events, *self._events], key=lambda event: event.at or 0)

    @property
    def settings(self) -> dict[str, Any]:
        # Names only: the values are often tokens.
        names = {"parameters": sorted(self._parameters), "headers": sorted(self._headers)}
        return {"target": without_secrets(self._url), "dialect": self._dialect.name, **names}

    async def open(self) -> None:
        self._socket = await open_socket(self._url, self._headers)
        await self._send(self._dialect.opening(self._parameters))
        self._receiving = asyncio.create_task(self._receive(self._socket))

    async def exchange(self, frame: Samples) -> Samples | None:
        assert self._receiving
        if self._receiving.done():
            self._receiving.result()
            self._require_audio()
            return None
        if self._malformed and (self.frames - self._malformed[0]) * FRAME_S >= _AUDIO_AFTER_MALFORMED_S:
            self._require_audio()
        # A mark goes back a frame after it is passed, since only then has the audio before it been heard.
        receipts = [message for name in self._played_marks for message in self._dialect.mark_reached(name)]
        receipts += [message for marks in self._cleared_marks for message in self._dialect.cleared(marks)]
        self._cleared_marks = []
        heard, self._played_marks = self._playout.next_frame()
        await self._send([*receipts, *self._dialect.audio(frame)])
        self.frames += 1
        return heard

    async def press(self, digit: str) -> None:
        await self._send(self._dialect.keypress(digit))

    async def close(self) -> None:
        if self._receiving:
            self._receiving.cancel()
        if self._socket:
            try:
                await self._send(self._dialect.closing())
                await self._socket.close()
            except Unreachable:  # it has stopped reading, so it would never see a polite close
                self._socket.transport.abort()

    async def _send(self, messages: list[Wire]) -> None:
        assert self._socket
        protocol, transport = self._socket.protocol, self._socket.transport
        # With nothing backed up a write cannot block, and the waiting that `send` is ready for is dear.
        if protocol.state is State.OPEN and not transport.is_closing() and not transport.get_write_buffer_size():
            for message in messages:
                protocol.send_text(message.encode()) if isinstance(message, str) else protocol.send_binary(message)
            if not self._will_write:  # a load test gives several frames at a time, and each write is a system call
                self._will_write = True
                asyncio.get_running_loop().call_soon(self._write, self._socket)
            return
        try:
            async with asyncio.timeout(_STALLED_AFTER_S):
                for message in messages:
                    await self._socket.send(message)
        except ConnectionClosed:
            return  # `_receive` sees the same closing, and reports it as the hang-up
        except TimeoutError as error:
            raise Unreachable("The agent stopped reading its socket.") from error

    def _write(self, connection: ClientConnection) -> None:
        self._will_write = False
        if not connection.transport.is_closing():
            connection.transport.write(b"".join(connection.protocol.data_to_send()))

    async def _receive(self, connection: ClientConnection) -> None:
        with contextlib.suppress(ConnectionClosed):
            async for message in connection:
                try:
                    self._obey(self._dialect.read(message))
                except MalformedMessage as error:
                    if not self._malformed:  # Twilio warns once for each stream, and goes on
                        self._malformed = self.frames, str(error)
                        self._note(IgnoredMessage(name=str(error)))
        unheard, _ = self._playout.clear()
        hung_up = HungUp(
            code=connection.close_code,
            said=connection.close_reason,
            dropped=connection.close_code == CloseCode.ABNORMAL_CLOSURE,
            unheard_s=audible_seconds(unheard),
            # An agent that paces its audio has little queued, however much it had left to say.
            mid_sound=audible_seconds(unheard[-FRAME:]) > 0,
        )
        self._note(hung_up)

    def _require_audio(self) -> None:
        """An agent that has sent only what a carrier drops is most likely speaking another dialect."""
        if self._malformed and not self.has_played:
            raise Unreachable(
                f"The agent sent {self._malformed[1]}, and no audio that could be played. "
                f"The suite's `line: dialect:` is {self._dialect.name}."
            )

    def _obey(self, command: Command) -> None:
        match command:
            case Play(samples):
                self.has_played = True
                self._playout.add_audio(samples)
                if self._playout.queued > _MOST_QUEUED_S * RATE:
                    raise Unreachable(
                        f"The agent sent more than the {_MOST_QUEUED_S // 60} minutes of audio that a carrier holds."
                    )
            case Mark(name):
                self._playout.add_mark(name)
            case Clear():
                unheard, marks = self._playout.clear()
                self._note(Cleared(unheard_s=audible_seconds(unheard)))
                self._cleared_marks.append(marks)
            case Words(text):
                self._events.append(OwnText(text=text).event(self.frames * FRAME_S + self._playout.queued / RATE))
            case FunctionReport(message):
                self._functions.read(message, self.frames * FRAME_S)
            case Ignored(name) if all(event.name != name for event in of_type(IgnoredMessage, self._events)):
                self._note(IgnoredMessage(name=name))

    def _note(self, happening: Happening) -> None:
        self._events.append(happening.event(self.frames * FRAME_S))


async def open_socket(url: str, headers: dict[str, str]) -> ClientConnection:
    try:
        return await connect(
            url,
            additional_headers=headers,
            open_timeout=_ANSWER_WITHIN_S,
            close_timeout=2,
            ssl=_trusted() if url.startswith("wss:") else None,
            ping_interval=None,  # a carrier does not hang up on an agent that is busy
            compression=None,
            max_size=2**24,
        )
    except (OSError, ValueError, WebSocketException) as error:
        raise Unreachable(f"Cannot reach {without_secrets(url)}: {_why(error)}.") from error


def _why(error: Exception) -> str:
    if isinstance(error, InvalidStatus):
        status = error.response.status_code
        hint = "set its token under `line: headers:` in the suite" if status in (401, 403) else "check the path"
        return f"it answered the websocket handshake with HTTP {status}; {hint}"
    if isinstance(error, TimeoutError):
        return f"the handshake timed out after {_ANSWER_WITHIN_S} s"
    if isinstance(error, socket.gaierror):
        return "the host's name is not known"
    if isinstance(error, ssl.SSLError):
        return f"the TLS handshake failed ({error.reason})"
    if isinstance(error, ConnectionRefusedError) or "Connect call failed" in str(error):
        return "the connection was refused; check that the agent is running on that port"
    return f"the websocket handshake failed ({describe(error)})"
