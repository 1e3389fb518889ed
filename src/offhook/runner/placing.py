"""One call: an order in, a record out."""

import asyncio
import datetime
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import offhook
from offhook.audio.clock import RealClock
from offhook.audio.frames import Samples
from offhook.audio.impairments import Impairments
from offhook.billing.usage import usage_of
from offhook.caller.director import Director
from offhook.caller.habits import Habits
from offhook.caller.improviser import Improviser
from offhook.caller.log import CallLog, Narrator, Void
from offhook.caller.mind import Mind
from offhook.caller.spoken import SpokenCall
from offhook.caller.written import WrittenCall
from offhook.errors import Unreachable
from offhook.lines.line import AudioLine, EitherLine, Interruptible, TextLine
from offhook.providers.chat import Chat
from offhook.reading.reader import Reader
from offhook.record.call import Call
from offhook.record.events import Behaved, Conditions
from offhook.record.folder import save_call
from offhook.runner.evidence import Evidence
from offhook.runner.hooks import Hook
from offhook.runner.orders import Order
from offhook.runner.speech import Speech
from offhook.runner.targets import Dial
from offhook.suite.persona import Behaviours, Persona
from offhook.suite.suite import Suite

_TEXT_MODEL_WITHIN_S = 60  # nobody is kept waiting on a text line
_SLOW_SPEECH = 0.9


@dataclass(frozen=True)
class Kit:
    """What the calls of a run share. None of it holds anything of one call."""

    suite: Suite
    folder: Path
    dial: Dial
    speech: Speech | None  # None on a text line
    chat: Chat | None
    before: Hook
    after: Hook
    readers: dict[str, Reader]  # by persona, that of its trade
    evidence: Evidence | None = None
    habits: Habits = field(default_factory=Habits)


async def place(
    order: Order, kit: Kit, narrate: Narrator, stop: asyncio.Event, stand_in: Persona | None = None
) -> Call:
    """A `stand_in` calls in the persona's place, with its line and its voice."""
    persona = stand_in or next(persona for persona in kit.suite.personas if persona.name == order.persona)
    started_at = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    log = CallLog(narrate)
    # From the objects that are built, not from what was asked for.
    settings: dict[str, Any] = {
        "offhook": offhook.__version__,
        "persona": persona.model_dump(mode="json"),
        "model": kit.chat.settings if kit.chat else None,
        "time_limit_s": kit.suite.time_limit_s,
    }
    audio, speech = None, kit.speech
    try:
        await kit.before.run(order, persona.facts)
        line = kit.dial(order)
        if isinstance(line, EitherLine):
            settings.update(line=line.settings)
            if in_writing := await _in_writing(line, stop):
                line, speech = in_writing, None
        if speech:
            audio = await _speak(cast(AudioLine, line), order, persona, kit, speech, log, settings, stop)
        else:
            await _write(cast(TextLine, line), order, persona, kit, log, settings, stop)
    except (Void, Unreachable) as error:
        log.fail(error)
    try:
        if kit.evidence and log.turns:  # before `after_call` clears it away
            await kit.evidence.gather(order, persona.facts, log)
    except Void as error:
        log.fail(error)
    try:
        await kit.after.run(order, persona.facts)
    except Void as error:
        log.fail(error)
    call = Call(
        id=order.id,
        persona=persona.name,
        status=log.status,
        reason=log.reason,
        medium="audio" if speech else "text",
        started_at=started_at,
        duration=log.duration,
        ended_by=log.ended_by,
        seed=order.seed,
        settings=settings,
        usage=usage_of(log.usage, log.duration, log.events),
        turns=log.turns,
        events=log.events,
    )
    return await asyncio.to_thread(save_call, kit.folder, call, audio)


async def _in_writing(line: EitherLine, stop: asyncio.Event) -> TextLine | None:
    """A stopped run does not wait for the answer."""
    if not stop.is_set():
        asking, stopping = asyncio.create_task(line.in_writing()), asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([asking, stopping], return_when=asyncio.FIRST_COMPLETED)
            if asking.done():
                return asking.result()
        finally:
            asking.cancel()
            stopping.cancel()
    raise Void("The run was stopped before this call was answered.")


async def _speak(
    line: AudioLine,
    order: Order,
    persona: Persona,
    kit: Kit,
    speech: Speech,
    log: CallLog,
    settings: dict[str, Any],
    stop: asyncio.Event,
) -> Samples | None:
    ears, mouth = speech.ears(log.usage), speech.mouth(persona, log.usage)
    mind = _mind(order, persona, kit, kit.suite.model.within_s, log.usage)
    if conditions := persona.conditions.model_dump(exclude_defaults=True):
        log.note(Conditions(**conditions), 0)
    if persona.voice.speed < _SLOW_SPEECH:
        log.note(Behaved(name="speaks_slowly"), 0)
    impairments = Impairments(order.seed, **persona.conditions.model_dump())
    call = SpokenCall(line, ears, mouth, mind, RealClock(), log, kit.suite.time_limit_s, impairments, kit.habits)
    await call.run(stop)
    settings.update(line=line.settings, ears=ears.settings, mouth=mouth.settings)
    return call.audio if call.now else None


async def _write(
    line: TextLine,
    order: Order,
    persona: Persona,
    kit: Kit,
    log: CallLog,
    settings: dict[str, Any],
    stop: asyncio.Event,
) -> None:
    left_out = set(Behaviours.NEED_AUDIO) - ({"interrupts"} if isinstance(line, Interruptible) else set())
    in_writing = persona.behaviours.model_copy(update=dict.fromkeys(left_out, 0))
    persona = persona.model_copy(update={"behaviours": in_writing})
    mind = _mind(order, persona, kit, _TEXT_MODEL_WITHIN_S, log.usage)
    await WrittenCall(line, mind, log, kit.suite.time_limit_s).run(stop)
    settings.update(line=line.settings)


def _mind(order: Order, persona: Persona, kit: Kit, within_s: float, usage: Counter[str]) -> Mind:
    director, chat = Director(persona, order.seed, kit.readers[persona.name]), kit.chat
    return Mind(director, Improviser(chat, director.knowledge, order.seed, within_s, usage) if chat else None)
