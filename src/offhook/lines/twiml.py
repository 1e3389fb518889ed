"""A text line to a webhook that leaves speech to Twilio: <Say>, <Gather> and <ConversationRelay>."""

import asyncio
import dataclasses
import re
from collections.abc import Iterator
from typing import Any

from offhook.addresses import without_secrets
from offhook.errors import Blameless
from offhook.language.quantities import figures
from offhook.lines.call_markup import Gather, Redirect, Relay, Step, Stream, Verb
from offhook.lines.line import Message, Written
from offhook.lines.relay import RelayLine
from offhook.lines.webhook_requests import Webhook, blaming_the_answer
from offhook.record.events import Event, IgnoredMessage, Keypress, Transfer

_MOST_POLLS = 60  # redirects that each follow a <Pause>, in one turn
_POLL_S = 1.0
_FEWEST_KEYED = 3


class TwimlLine:
    """`steps` are those of an answer that the webhook has given already."""

    def __init__(self, webhook: Webhook, steps: Iterator[Step] | None = None) -> None:
        self._webhook, self._steps = webhook, steps or iter([Redirect(webhook.url, "POST")])
        self._listening: Gather | RelayLine | None = None
        self._relays: list[RelayLine] = []
        self._said: list[str] = []
        self._events: list[Event] = []

    @property
    def settings(self) -> dict[str, Any]:
        # A relay's agent may end the call on a timer, which a line with no clock does not wait for.
        kind = {"dialect": "relay"} if self._relays else {"dialect": "gather", "can_hang_up": True}
        return {"target": without_secrets(self._webhook.url), **kind}

    @property
    def events(self) -> list[Event]:
        return [*(event for relay in self._relays for event in relay.events), *self._events]

    async def reply(self, conversation: list[Message]) -> Written:
        with blaming_the_answer():
            match self._listening:
                case RelayLine() as relay:
                    return await self._after(relay, await relay.reply(conversation))
                case Gather() as gather:
                    return await self._speak(gather, conversation[-1]["content"])
            greeting = await self._go_on()
        # Someone who picks up speaks first, and a relay with no greeting is waiting for that.
        is_waiting = conversation and not greeting.text and not greeting.hangs_up
        return await self.reply(conversation) if is_waiting else greeting

    async def press(self, keys: str) -> Written:
        with blaming_the_answer():
            if isinstance(listening := self._listening, RelayLine):
                return await self._after(listening, await listening.press(keys))
            assert listening
            digits = keys.partition(listening.finishing_key)[0] if listening.finishing_key else keys
            is_heard = digits and listening.hears_keys
            return await self._gathered(listening, {"Digits": digits[: listening.most_keys]} if is_heard else {})

    def interrupt_after(self, seconds: float) -> None:
        if isinstance(self._listening, RelayLine):
            self._listening.interrupt_after(seconds)

    async def close(self) -> None:
        for relay in self._relays:
            await relay.close()

    async def _speak(self, gather: Gather, words: str) -> Written:
        if gather.hears_speech:
            return await self._gathered(gather, {"SpeechResult": words, "Confidence": "0.95"})
        if keys := _as_keys(words, gather.most_keys):
            self._events.append(Keypress(keys=keys).event())
            return await self._gathered(gather, {"Digits": keys})
        answer = await self._gathered(gather, {})
        if answer.hangs_up or (isinstance(self._listening, Gather) and not self._listening.hears_speech):
            raise Blameless(
                "The agent's <Gather> takes only keys, and the caller had none to press. "
                'For it to hear words, it needs input="speech".'
            )
        return answer

    async def _gathered(self, gather: Gather, fields: dict[str, str]) -> Written:
        self._webhook.redirects = 0
        if fields or gather.acts_on_nothing:
            self._steps = await self._webhook.ask(gather.action, fields)
        return await self._go_on()

    async def _after(self, relay: RelayLine, answer: Written) -> Written:
        self._said.append(answer.text)
        if not relay.ending:
            self._webhook.redirects = 0
            return dataclasses.replace(answer, text=self._take_said())
        return await self._go_on(relay.ending)

    async def _go_on(self, for_the_action: dict[str, str] | None = None) -> Written:
        """Take the verbs as far as one that listens, or to the end of the call."""
        self._listening, has_paused, polls = None, False, 0
        while True:
            match step := next(self._steps, None):
                case None | Verb("Hangup" | "Reject"):
                    break
                case Verb("Dial" | "Enqueue" | "Refer"):
                    self._events.append(Transfer(to=step.text).event())
                    break
                case Verb():
                    has_paused |= step.silent_s > 0
                    self._play(step)
                case Redirect():
                    # <Pause> and <Redirect> is how an agent waits for a slow model, so that takes real time.
                    if has_paused and polls < _MOST_POLLS:
                        self._webhook.redirects, has_paused, polls = 0, False, polls + 1
                        await asyncio.sleep(_POLL_S)
                    self._steps = await self._webhook.ask(step, for_the_action)
                case Gather():
                    for prompt in step.prompts:
                        self._play(prompt)
                    self._listening, self._webhook.is_answered = step, True
                    return Written(self._take_said())
                case Relay():
                    return await self._connect(step)
                case Stream():
                    raise Blameless(
                        "The agent's webhook answered with a <Stream>, whose audio a call that began as text cannot "
                        "take. Give --to the http:// address that answers with it, or its socket."
                    )
            for_the_action = None
        return Written(self._take_said(), hangs_up=True)

    async def _connect(self, relay: Relay) -> Written:
        webhook, (url, headers) = self._webhook, self._webhook.socket(relay.url)
        line = RelayLine(dataclasses.replace(relay, url=url), webhook.carrier, webhook.call_id, headers)
        self._relays.append(line)
        self._listening, webhook.is_answered = line, True
        return await self._after(line, await line.reply([]))

    def _play(self, verb: Verb) -> None:
        if verb.tag == "Say":
            self._said.append(verb.text)
        elif verb.tag == "Record":
            raise Blameless("The agent's webhook answered with a <Record>, for which a text line has no audio.")
        elif verb.tag != "Pause" and (event := IgnoredMessage(name=f"<{verb.tag}>").event()) not in self._events:
            self._events.append(event)

    def _take_said(self) -> str:
        said, self._said = " ".join(filter(None, self._said)), []
        return said


def _as_keys(words: str, wanted: int | None) -> str:
    """The one number in what the caller said, which a person would have keyed in."""
    numbers = [re.sub(r"\D", "", run) for run in re.findall(r"[0-9](?:[ ,-]*[0-9])*", figures(words))]
    keys = numbers[0] if len(numbers) == 1 else ""
    return keys if len(keys) >= _FEWEST_KEYED and wanted in (None, len(keys)) else ""
