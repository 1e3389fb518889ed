"""A toy agent that rings owners to hire a hall, in English or in Hindi in Latin letters, and whole calls to it."""

import asyncio
import re

from offhook.caller.director import Director
from offhook.caller.log import CallLog
from offhook.caller.mind import Mind
from offhook.caller.written import WrittenCall
from offhook.lines.function import FunctionLine
from offhook.reading.call import ReadCall
from offhook.reading.reader import reader
from offhook.record.call import Call

LINES = {
    "who": (
        "good afternoon its Asha at Lotus Events have I got {name}",
        "Namaskar, Lotus Events se Asha. {name} ji bol rahe hain?",
    ),
    "pitch": (
        "Lovely. We're after a hall for 300 guests on the 14th of March, from 6 pm.",
        "Humein 14 March ko 300 mehmaanon ke liye hall chahiye, shaam 6 baje se.",
    ),
    "price": ("So what sort of money are we talking?", "Aap kitne mein denge?"),
    "why": ("Goodness. May I ask what's pushing it up?", "Itna zyada kyun?"),
    "lower": ("Hmm, that's steep. Is there any wiggle room?", "Thoda adjust kar lijiye na."),
    "offer": ("Suppose I said {offer}, would that tempt you?", "Hum {offer} tak ja sakte hain, jamega?"),
    "deal": ("Splendid, we have a deal at {offer}. Cheerio!", "To {offer} mein pakka raha. Shukriya, rakhti hoon."),
    "defer": ("I'll run it past my boss and get back to you.", "Main sir se pooch ke aapko batati hoon."),
    "owner": ("Ah. When's he likely to be in?", "Accha, woh kab milenge?"),
    "warn": ("There's no call for that sort of talk.", "Dekhiye, gaali mat dijiye."),
    "bye": ("Right you are. Bye now.", "Theek hai ji, dhanyavaad. Namaste."),
}
OFFERS = [17_000, 19_500, 21_000]


def booker(language, *, hangs_up=True):
    """A fresh agent for one call."""
    said = []

    async def reply(conversation, parameters):
        heard = conversation[-1]["content"].lower()
        if not re.search(r"[.?।]$", heard):
            return {"content": ""}
        step = _next_step(said, heard)
        said.append(step)
        offer = OFFERS[max(said.count("offer") - 1, 0)]
        text = LINES[step][language == "hi"].format(name=parameters["name"], offer=offer)
        return {"content": text, "hang_up": hangs_up and step in ("bye", "deal")}

    return reply


def _next_step(said, heard):
    if said[-1:] in (["defer"], ["owner"], ["deal"]) or re.search("wrong|गलत|message|switched|evening|शाम", heard):
        return "bye"
    if re.search("idiot|stupid|moron|साले|कमीने|हरामखोर", heard):
        return "bye" if "warn" in said else "warn"
    if re.search("he's|वो ", heard):
        return "owner"
    if said[-1:] == ["offer"] and re.match("okay|yes|all right|fine|ठीक|चलिए ठीक|हाँ|चलेगा", heard):
        return "deal"
    steps = ["who", "pitch", "price", "why", "lower", "offer", "offer", "offer", "defer"]
    return steps[len(said)]


def ring(persona, agent, seed=1, mind=None):
    log, line = CallLog(), FunctionLine(agent, "python:toy", persona.parameters)
    asyncio.run(WrittenCall(line, mind or Mind(Director(persona, seed)), log, 10).run(asyncio.Event()))
    return record_of(persona, log, "text", line.settings)


def read(call):
    return ReadCall(call, reader(None))


def record_of(persona, log, medium, line=None):
    return Call(
        id=f"{persona.name}-1",
        persona=persona.name,
        medium=medium,
        status=log.status,
        reason=log.reason,
        ended_by=log.ended_by,
        duration=log.duration,
        settings={"persona": persona.model_dump(mode="json"), "line": line or {}},
        turns=[turn.model_copy(update={"line": at}) for at, turn in enumerate(log.turns, 1)],
        events=log.events,
    )
