"""A text line on which we play Twilio's ConversationRelay to the agent's socket."""

import asyncio
import contextlib
import json
import uuid
from typing import Any

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from offhook.addresses import without_secrets
from offhook.errors import Unreachable
from offhook.lines.call_markup import Relay
from offhook.lines.carrier import Carrier
from offhook.lines.dialects.dialect import MalformedMessage
from offhook.lines.dialects.messages import read_json, text_at
from offhook.lines.dialects.twilio import ACCOUNT
from offhook.lines.line import Message, Written
from offhook.lines.media_socket import open_socket
from offhook.record.events import Event, HandedOff, HungUp, IgnoredMessage, Transfer

# Nothing in the protocol says that a turn is over: "One moment." is marked `last` too. So we wait for more.
FIRST_WORD_S = 15.0
MORE_S = 3.0
MORE_AFTER_A_QUESTION_S = 0.3
_WORDS_A_SECOND = 2.5
_MOST_CHARACTERS = 100_000  # of one turn
_TO_A_PERSON = "live-agent-handoff"  # the reason code in Twilio's own examples


def relay_at(url: str, carrier: Carrier) -> "RelayLine":
    headers = {**carrier.headers, **carrier.signature(url, {})}
    return RelayLine(Relay(url), carrier, carrier.dialect().call_id, headers, is_whole_call=True)


class RelayLine:
    """Unless it `is_whole_call`, a webhook decides what follows the session."""

    def __init__(
        self, relay: Relay, carrier: Carrier, call_id: str, headers: dict[str, str], *, is_whole_call: bool = False
    ) -> None:
        self._relay, self._carrier, self._call_id, self._headers = relay, carrier, call_id, headers
        self._is_whole_call, self._language = is_whole_call, relay.language
        self._socket: ClientConnection | None = None
        self._session = f"VX{uuid.uuid4().hex}"
        self._said, self._is_last, self._has_spoken = relay.greeting, True, False
        self._is_interruptible, self._interrupt_s = relay.is_interruptible, 0.0
        self._malformed: str | None = None
        self.ending: dict[str, str] = {}  # once the session is over, what the <Connect>'s action is told
        self.events: list[Event] = []

    @property
    def settings(self) -> dict[str, Any]:
        names = {"parameters": sorted(self._parameters), "headers": sorted(self._headers)}
        return {"target": without_secrets(self._relay.url), "dialect": "relay", **names}

    @property
    def _parameters(self) -> dict[str, str]:
        return {**self._relay.parameters, **self._carrier.parameters}

    async def reply(self, conversation: list[Message]) -> Written:
        if not self._socket:
            await self._open()
            self._said += " "
            greeting = await self._turn(MORE_S)
            if greeting.text or greeting.hangs_up or not conversation:
                return greeting
        prompt = {"voicePrompt": conversation[-1]["content"], "lang": self._language, "last": True}
        await self._send("prompt", **prompt)
        return await self._turn(FIRST_WORD_S)

    async def press(self, keys: str) -> Written:
        if not self._relay.hears_keys:
            self._ignore('a keypress, since the <ConversationRelay> has no dtmfDetection="true"')
            return await self._turn(MORE_S)
        for key in keys:
            await self._send("dtmf", digit=key)
        return await self._turn(FIRST_WORD_S)

    def interrupt_after(self, seconds: float) -> None:
        self._interrupt_s = seconds

    async def close(self) -> None:
        if self._socket:
            await self._socket.close()

    async def _open(self) -> None:
        self._socket, parties = await open_socket(self._relay.url, self._headers), self._carrier.parties
        call = {"sessionId": self._session, "accountSid": ACCOUNT, "callSid": self._call_id, "parentCallSid": ""}
        await self._send(
            "setup",
            **call,
            **{"from": parties.caller, "to": parties.called, "forwardedFrom": "", "callerName": ""},
            callType="PSTN",
            direction="outbound-api" if self._carrier.is_outbound else "inbound",
            callStatus="IN-PROGRESS" if self._carrier.is_outbound else "RINGING",
            customParameters=self._parameters,
        )

    async def _turn(self, first_word_s: float) -> Written:
        now, heard_words = asyncio.get_running_loop().time, round(self._interrupt_s * _WORDS_A_SECOND)
        since, is_cut = now(), False
        while not self.ending:
            before = self._said
            if is_cut := bool(heard_words and self._is_interruptible and len(before.split()) > heard_words):
                await self._interrupt(heard_words)
                break
            is_asking = self._is_last and before.rstrip().endswith("?")
            wait_s = MORE_AFTER_A_QUESTION_S if is_asking else MORE_S if before.strip() else first_word_s
            if not await self._receive(since + wait_s - now()):
                break
            since = since if self._said == before else now()
        said, self._said, self._interrupt_s = " ".join(self._said.split()), "", 0
        if self._malformed and not self._has_spoken and not said:
            raise Unreachable(f"The agent sent {self._malformed}, and no text that ConversationRelay could say.")
        if self.ending:
            await self.close()
        return Written(said, hangs_up=bool(self.ending), is_cut=is_cut and not self.ending)

    async def _interrupt(self, words: int) -> None:
        heard = " ".join(self._said.split()[:words])
        milliseconds = round(self._interrupt_s * 1000)
        await self._send("interrupt", utteranceUntilInterrupt=heard, durationUntilInterruptMs=milliseconds)
        # What is on its way belongs to the turn that was cut, and would be taken for the next.
        while not self.ending and await self._receive(MORE_AFTER_A_QUESTION_S if self._is_last else MORE_S):
            pass
        self._said = self._said if self.ending else heard

    async def _receive(self, within_s: float) -> bool:
        assert self._socket
        try:
            async with asyncio.timeout(within_s):
                self._obey(read_json(await self._socket.recv(), "ConversationRelay"))
        except TimeoutError:
            return False
        except ConnectionClosed:
            code = self._socket.close_code
            self.events.append(HungUp(code=code, dropped=code == CloseCode.ABNORMAL_CLOSURE).event())
            self._end(SessionStatus="failed", ErrorCode="64105", ErrorMessage="WebSocket Ended")
        except MalformedMessage as error:  # Twilio says so, and goes on
            self._malformed = self._malformed or str(error)
            self._ignore(self._malformed)
            await self._send("error", description=f"Invalid message received: {error}")
        if len(self._said) > _MOST_CHARACTERS:
            raise Unreachable(f"The agent sent more than {_MOST_CHARACTERS:,} characters in one turn.")
        return True

    def _obey(self, data: Any) -> None:
        match text_at(data, "type"):
            case "text":
                token = text_at(data, "token").encode(errors="replace").decode()
                self._is_last, self._has_spoken = data.get("last") is True, True
                self._said += f"{token} " if self._is_last else token
                self._is_interruptible = bool(data.get("interruptible", self._relay.is_interruptible))
            case "end":
                handed = text_at(data, "handoffData") if data.get("handoffData") is not None else ""
                if handed:
                    self.events.append(HandedOff(data=handed).event())
                if self._is_whole_call and _TO_A_PERSON in handed:
                    self.events.append(Transfer().event())
                self._end(SessionStatus="ended", **({"HandoffData": handed} if handed else {}))
            case "language":
                self._language = str(data.get("transcriptionLanguage") or self._language)
            case "play" | "sendDigits" as unheard:
                self._ignore(unheard)
            case other:
                raise MalformedMessage(f"a message of the type {other[:40]!r}")

    def _end(self, **how: str) -> None:
        self.ending = {"SessionId": self._session, **how}

    def _ignore(self, name: str) -> None:
        if (event := IgnoredMessage(name=name).event()) not in self.events:
            self.events.append(event)

    async def _send(self, kind: str, **fields: Any) -> None:
        assert self._socket
        with contextlib.suppress(ConnectionClosed):  # `_receive` sees the same closing, after any last words
            await self._socket.send(json.dumps({"type": kind, **fields}))
