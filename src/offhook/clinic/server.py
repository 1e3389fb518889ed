"""The receptionist behind a Twilio Media Streams socket. It hears only audio."""

import asyncio
import base64
import contextlib
import functools
import json
import re
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qs, urlsplit

from num2words import num2words
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from offhook.audio.frames import RATE, Samples, join, silence
from offhook.audio.g711 import decode_mulaw, encode_mulaw
from offhook.clinic.receptionist import Clinic, Receptionist
from offhook.clinic.reply import Reply
from offhook.clinic.understanding import stops_inside_a_number
from offhook.errors import UsageError
from offhook.providers.ears import Failed, Phrase, SpeechStarted, SpeechStopped, add_phrase
from offhook.providers.local_ears import LocalEars
from offhook.providers.piper import PiperMouth
from offhook.providers.whisper import Whisper

VOICE = "en_US-ljspeech-medium"
_TURN_ENDS_AFTER_S = 0.8
_PHRASE_PAUSE_S = 0.45  # most turns are then read in one go, which leaves the processor to the tester
_MID_NUMBER_S = 1.8
_BARGE_IN_AFTER_S = 0.65  # longer than "mm-hm"
_PROMPT_AFTER_S = 12.0
_JUMP_IN_AFTER_S = 1.5


async def serve_clinic(
    clinic: Clinic,
    port: int,
    on_listening: Callable[[str], None],
    stop: asyncio.Event,
    log: Callable[[str], None] = lambda line: None,
) -> None:
    whisper, mouth = await asyncio.gather(asyncio.to_thread(Whisper), asyncio.to_thread(PiperMouth, VOICE, 1.08))
    try:
        answer = functools.partial(_answer, clinic, whisper, mouth, log)
        server = await serve(answer, "127.0.0.1", port, ping_interval=None)
    except OSError as error:
        raise UsageError(f"Cannot listen on port {port}: {error.strerror}.") from error
    async with server:
        on_listening(f"ws://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}/media")
        await stop.wait()


async def _answer(
    clinic: Clinic, whisper: Whisper, mouth: PiperMouth, log: Callable[[str], None], socket: ServerConnection
) -> None:
    query = parse_qs(urlsplit(socket.request.path if socket.request else "").query)
    receptionist = clinic.answer(query.get("seed", [None])[0], query.get("fault"))
    with contextlib.suppress(ConnectionClosed):  # the caller hung up
        while (message := json.loads(await socket.recv()))["event"] != "start":
            pass
        stream = message["start"]["streamSid"]
        log(f"Answered {stream!r}")
        try:
            await _Call(socket, stream, receptionist, LocalEars(whisper, _PHRASE_PAUSE_S), mouth).run()
        finally:
            log(f"Ended {stream!r}")


class _Call:
    def __init__(
        self, socket: ServerConnection, stream: str, receptionist: Receptionist, ears: LocalEars, mouth: PiperMouth
    ) -> None:
        self._socket, self._stream, self._receptionist, self._ears, self._mouth = (
            socket,
            stream,
            receptionist,
            ears,
            mouth,
        )
        self._now = 0.0  # position in the caller's audio
        self._caller_began: float | None = None
        self._unread = 0
        self._phrases: list[Phrase] = []
        self._played = asyncio.Event()

    async def run(self) -> None:
        tasks = [asyncio.create_task(work) for work in (self._receive(), self._listen(), self._talk())]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        done.pop().result()

    async def _receive(self) -> None:
        async for raw in self._socket:
            message = json.loads(raw)
            if message["event"] == "media":
                samples = decode_mulaw(base64.b64decode(message["media"]["payload"]))
                self._now += len(samples) / RATE
                self._ears.hear(samples)
            elif message["event"] == "mark":
                self._played.set()
            elif message["event"] == "stop":
                return

    async def _listen(self) -> None:
        async for event in self._ears.events():
            match event:
                case SpeechStarted(at):
                    self._caller_began = at
                case SpeechStopped():
                    self._caller_began = None
                    self._unread += 1
                case Phrase():
                    self._unread -= 1
                    if event.text:
                        add_phrase(self._phrases, event)
                case Failed(error):
                    raise error

    async def _talk(self) -> None:
        reply = self._receptionist.greet()
        while True:
            await self._say(reply)
            if reply.hangs_up:
                return
            if reply.jumps_in_with:
                await self._jump_in(reply.jumps_in_with)
            heard = await self._callers_turn()
            reply = self._receptionist.respond(heard) if heard else self._receptionist.after_silence()

    async def _jump_in(self, text: str) -> None:
        audio, began = await self._mouth.speak(text), self._now
        while self._now - began < _PROMPT_AFTER_S and not self._phrases:
            await asyncio.sleep(0.02)
            if self._caller_began is not None and self._now - self._caller_began >= _JUMP_IN_AFTER_S:
                await self._play(audio)
                return

    async def _callers_turn(self) -> str:
        began = self._now
        while True:
            await asyncio.sleep(0.02)
            if self._caller_began is not None or self._unread:
                continue
            heard = " ".join(phrase.text for phrase in self._phrases)
            quiet_s = self._now - max([began, *(phrase.end for phrase in self._phrases)])
            if quiet_s >= (_wait_after(heard) if heard else _PROMPT_AFTER_S):
                self._phrases.clear()
                return heard

    async def _say(self, reply: Reply) -> None:
        if not reply.lines:
            return
        await asyncio.sleep(reply.delay_s)
        speaking = asyncio.create_task(self._speak(reply))
        try:
            while not speaking.done():
                await asyncio.wait([speaking], timeout=0.02)
                if self._is_interrupted() and reply.yields and not reply.hangs_up:
                    speaking.cancel()
                    await self._send("clear")
                    return
        finally:
            speaking.cancel()
        speaking.result()
        # What the caller murmured meanwhile is no answer.
        self._phrases = [phrase for phrase in self._phrases if phrase.end - phrase.start >= _BARGE_IN_AFTER_S]

    async def _speak(self, reply: Reply) -> None:
        ends_at = 0.0
        for sentence in re.split(r"(?<=[.?!]) ", reply.text):
            audio = await self._mouth.speak(_aloud(sentence))
            audio = join([silence(0.25), audio]) if ends_at > time.monotonic() else audio
            await self._play(audio)
            ends_at = max(ends_at, time.monotonic()) + len(audio) / RATE
        if reply.hang_up_early_s:
            await asyncio.sleep(ends_at - reply.hang_up_early_s - time.monotonic())
            return
        self._played.clear()
        await self._send("mark", name="end")
        await self._played.wait()

    def _is_interrupted(self) -> bool:
        return self._caller_began is not None and self._now - self._caller_began >= _BARGE_IN_AFTER_S + _PHRASE_PAUSE_S

    async def _play(self, audio: Samples) -> None:
        await self._send("media", payload=base64.b64encode(encode_mulaw(audio)).decode())

    async def _send(self, event: str, **body: Any) -> None:
        await self._socket.send(
            json.dumps({"event": event, "streamSid": self._stream, **({event: body} if body else {})})
        )


def _wait_after(heard: str) -> float:
    """Longer when the caller has stopped on a word that leads to more, or part of the way through a number."""
    leads_on = re.search(r"\b(is|it's|on|at|um|uh|and|see)\W*$", heard.lower())
    return _MID_NUMBER_S if leads_on or stops_inside_a_number(heard) else _TURN_ENDS_AFTER_S


def _aloud(sentence: str) -> str:
    def digit_by_digit(number: re.Match[str]) -> str:
        return ", ".join(" ".join(group) for group in number[0].split("-"))

    sentence = re.sub(r"\d{3}-\d{3}-\d{4}", digit_by_digit, sentence)
    sentence = re.sub(
        r"(\d\d?), (19\d\d)", lambda m: f"{num2words(m[1], to='ordinal')}, {num2words(int(m[2]), to='year')}", sentence
    )
    return sentence.replace(":00", "").replace(":30", " thirty")
