"""A text agent's own report of a transfer."""

import asyncio

import pytest
from support.calls import outcome, patient

from offhook.caller.director import Director
from offhook.caller.log import CallLog
from offhook.caller.mind import Mind
from offhook.caller.written import WrittenCall
from offhook.lines.line import Written
from offhook.record.call import Call
from offhook.record.tools import ToolUse


class Line:
    def __init__(self, **last):
        self._turns = [Written("How can I help?"), Written("I'm transferring you to a colleague now. Goodbye.", **last)]

    async def reply(self, conversation):
        return self._turns.pop(0)


@pytest.mark.parametrize(
    ("last", "is_a_dead_end"),
    [
        ({"transfers": True}, False),
        ({"hangs_up": True, "tools": [ToolUse(name="transferToHuman", result={"ok": True})]}, False),
        ({"hangs_up": True, "tools": [ToolUse(name="transfer_to_human", result={"error": "no one is free"})]}, True),
        ({"hangs_up": True, "tools": [ToolUse(name="transfer_funds", result="ok")]}, True),
        ({"hangs_up": True}, True),
    ],
)
def test_a_transfer_that_went_through_is_no_dead_end(last, is_a_dead_end):
    log = CallLog()
    asyncio.run(WrittenCall(Line(**last), Mind(Director(patient("angry-manager"), 1)), log, 5).run(asyncio.Event()))
    call = Call(id="c", medium="text", turns=log.turns, events=log.events, ended_by=log.ended_by)
    assert bool(outcome("dead-end-transfer", call).findings) == is_a_dead_end
