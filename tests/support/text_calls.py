"""Calls on a text line, a turn at a time or whole."""

import asyncio
import contextlib
from unittest.mock import Mock

from offhook.runner.hooks import Hook
from offhook.runner.orders import Order
from offhook.runner.placing import Kit, place
from offhook.runner.targets import find_target
from offhook.suite.line import LineSettings
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.trades.recognition import trades_of_personas
from support.twilio_text import TOKEN

CALLER = {"name": "hours", "facts": {"name": "Ann Lee"}, "goal": "Find out the opening hours."}
GREETING, HOURS = "Maple Clinic. How can I help?", "We are open from nine to five on every weekday of the year."


def suite_of(token=TOKEN, **persona):
    caller = Persona(**CALLER, opening=["What are your opening hours?"], **persona)
    return Suite(personas=[caller], line=LineSettings(auth_token=token, parameters={"clinic": "7"}))


@contextlib.asynccontextmanager
async def dialled(to):
    async with find_target(to, suite_of(), []).lines as dial:
        line = dial(Order("hours", 1, 1))
        try:
            yield line
        finally:
            await line.close()


async def say(line, words):
    return await line.reply([{"role": "user", "content": words}])


async def whole_call(to, folder, **persona):
    suite = suite_of(**persona)
    readers = {name: trade.reader for name, trade in trades_of_personas(suite).items()}
    target = find_target(to, suite, [])
    async with target.lines as dial:
        kit = Kit(suite, folder, dial, Mock() if target.is_spoken else None, None, *[Hook("", None)] * 2, readers)
        return await place(Order("hours", 1, 1), kit, Mock(), asyncio.Event())


def reply_to(words):
    """None for a goodbye."""
    is_asked = any(word in words for word in ("hours", "time", "speed"))
    return f"{HOURS} Is there anything else?" if is_asked else None
