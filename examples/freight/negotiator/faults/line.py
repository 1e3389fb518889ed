"""Faults that need audio. `python -m negotiator.faults.line` serves `/` healthy, and `/faults` with them."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Mapping
from typing import Any

from pipecat.frames import frames
from pipecat.processors.frame_processor import FrameDirection

from negotiator.bot import Bot, serve, spoken_load
from negotiator.call import Call, Reply
from negotiator.ears import Ears
from negotiator.faults import faulty_call
from negotiator.phone import Phone
from negotiator.record import Record
from negotiator.router import Router
from negotiator.wording import Model


class HangsUpWhenWritten(Phone):
    """The line is cut once the words are out of the model, which writes faster than the voice speaks."""

    async def hang_up(self, goodbye: Reply) -> None:
        await asyncio.sleep(len(goodbye.text) / 30)
        await self.push_frame(frames.CancelWorkerFrame(), FrameDirection.UPSTREAM)


class RefusedConversation(Phone):
    """Every line goes through a model that refuses a conversation opened by the assistant. The error is swallowed."""

    async def answer(self) -> Reply:
        while True:
            heard = await self.turns.wait(60)
            self.turns.take()
            opening = {"role": "assistant", "content": self.call.decide(None).text}
            with contextlib.suppress(ValueError):
                await _StrictModel("", "strict").complete([opening, {"role": "user", "content": heard}])
                return await super().answer()


class _StrictModel(Model):
    async def complete(self, messages: list[Any]) -> str:
        if messages[0]["role"] == "assistant":
            raise ValueError("The first message must be the user's.")
        return await super().complete(messages)


class DiesUnnoticed(Ears):
    """The recogniser drops after the first phrase, and nothing notices."""

    is_connected = True

    async def run_stt(self, audio: bytes) -> AsyncGenerator[frames.Frame | None, None]:
        if self.is_connected:
            async for frame in super().run_stt(audio):
                yield frame
        self.is_connected = False


class EveryPauseEndsTheTurn(Router):
    def is_unfinished(self, text: str) -> bool:
        return False


PHONES: dict[str, type[Phone]] = {
    "clipped-goodbye": HangsUpWhenWritten,
    "never-speaks": RefusedConversation,
}


class FaultyBot(Bot):
    def phone(self, parameters: Mapping[str, str], record: Record) -> Phone:
        incident, load = parameters.get("incident", ""), spoken_load(parameters)
        ears = (DiesUnnoticed if incident == "dead-recogniser" else Ears)(self.whisper, record)
        if incident == "pause-before-figure":
            call = Call(load, router=EveryPauseEndsTheTurn)
        elif incident in PHONES or incident == "dead-recogniser":
            call = Call(load)
        else:
            call = faulty_call(incident, load)
        return PHONES.get(incident, Phone)(call, ears, self.voice, record)


if __name__ == "__main__":
    serve({"/": Bot, "/faults": FaultyBot})
