"""One call: an order in, a record out."""

import asyncio
import datetime
from pathlib import Path

import offhook
from offhook.audio.clock import RealClock
from offhook.caller.director import Director
from offhook.caller.log import CallLog, Narrator
from offhook.caller.spoken import SpokenCall
from offhook.record.call import Call
from offhook.record.folder import save_call
from offhook.runner.orders import Order
from offhook.runner.speech import Speech
from offhook.runner.targets import Dial
from offhook.suite.suite import Suite


async def place(
    order: Order, suite: Suite, dial: Dial, speech: Speech, folder: Path, narrate: Narrator, stop: asyncio.Event
) -> Call:
    persona = next(persona for persona in suite.personas if persona.name == order.persona)
    started_at = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    log = CallLog(narrate)
    line, ears, mouth = dial(order), speech.ears(), speech.mouth(persona)
    spoken = SpokenCall(line, ears, mouth, Director(persona, order.seed), RealClock(), log, suite.time_limit_s)
    await spoken.run(stop)
    call = Call(
        id=order.id,
        persona=persona.name,
        status=log.status,
        reason=log.reason,
        medium="audio",
        started_at=started_at,
        duration=round(spoken.now, 2),
        ended_by=log.ended_by,
        seed=order.seed,
        # From the objects that were built, not from what was asked for.
        settings={
            "offhook": offhook.__version__,
            "line": line.settings,
            "ears": ears.settings,
            "mouth": mouth.settings,
            "time_limit_s": suite.time_limit_s,
            "persona": persona.model_dump(mode="json"),
        },
        turns=log.turns,
        events=log.events,
    )
    return await asyncio.to_thread(save_call, folder, call, spoken.audio if spoken.now else None)
