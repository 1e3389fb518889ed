"""Real LiveKit sessions, with no server."""

import asyncio
import contextlib
import sys

import pytest
from support.in_process_peers import needs_peers
from support.table_booker import WRONG_BOOKING, call_for_a_table, failed, found

from offhook.errors import Blameless, Unreachable
from offhook.record.events import HandedOff
from offhook.runner import doctor
from offhook.suite.loading import load_suite

pytestmark = needs_peers("livekit")
IN_WRITING = "livekit:support.livekit_agent:in_writing:text"


@contextlib.asynccontextmanager
async def text_line(make):
    from offhook.lines.livekit.session import Session
    from offhook.lines.livekit.text import LiveKitTextLine

    line = LiveKitTextLine(Session(make, {}), "livekit:a:b:text")
    try:
        yield line
    finally:
        await line.close()


async def say(line, words):
    return await asyncio.wait_for(line.reply([{"role": "user", "content": words}]), 20)


def session_of(script):
    from livekit.agents import AgentSession
    from support.livekit_agent import Model

    return AgentSession(llm=Model(script), vad=None, turn_handling={"turn_detection": "manual"})


@pytest.mark.parametrize(("bug", "faults"), [("none", set()), ("wrong-day", WRONG_BOOKING)])
async def test_a_whole_call_as_text_fails_only_on_the_wrong_booking(tmp_path, bug, faults):
    call, transcript = await call_for_a_table(IN_WRITING, tmp_path, bug=bug)
    assert (call["status"], failed(call)) == ("valid", faults), transcript
    assert transcript.index("TOOL CALL: book_table") < transcript.index("is booked") < transcript.index("Goodbye")


@pytest.mark.speech
async def test_a_whole_call_as_audio_fails_on_the_wrong_booking(tmp_path):
    call, transcript = await call_for_a_table("livekit:support.livekit_agent:aloud", tmp_path, bug="wrong-day")
    assert call["status"] == "valid" and found(call) >= WRONG_BOOKING, transcript
    assert 'book_table {"day": "Sunday"}' in transcript


async def test_a_hand_off_and_a_failed_tool_reach_the_record_and_plugins_have_their_http_session():
    from livekit.agents import Agent, ToolError, function_tool
    from livekit.agents.utils import http_context

    class Billing(Agent):
        async def on_enter(self):
            await asyncio.sleep(0.3)
            self.session.say("Billing here.", add_to_chat_ctx=False)

    @function_tool
    async def to_billing():
        """Hand over."""
        return Billing(instructions="")

    @function_tool
    async def look_up():
        """Look up."""
        raise ToolError(f"closed: {http_context.http_session().closed}")

    def script(last):
        return (last.text_content, {}) if last.type == "message" else "Sorry."

    async with text_line(lambda: (session_of(script), Agent(instructions="", tools=[to_billing, look_up]))) as line:
        first, second = await say(line, "look_up"), await say(line, "to_billing")
    assert (first.text, first.tools[0].result, first.tools[0].is_error) == ("Sorry.", "closed: False", True)
    assert (second.text, [use.name for use in second.tools]) == ("Billing here.", ["to_billing"])
    assert [event.typed for event in line.events] == [HandedOff(to="billing")]


@pytest.mark.parametrize(("status", "kind"), [(402, Unreachable), (429, Blameless)])
async def test_a_model_that_fails_is_named_and_a_rate_limit_is_not_the_agents_fault(status, kind):
    from livekit.agents import Agent, APIStatusError

    def script(last):
        raise APIStatusError("no credit", status_code=status, retryable=False)

    async with text_line(lambda: (Agent(instructions=""), session_of(script))) as line:
        with pytest.raises(Unreachable, match="no credit") as raised:
            await say(line, "Hello.")
    assert raised.type is kind


async def test_an_agent_that_needs_its_room_is_not_blamed_and_spoils_no_other_call():
    from livekit.agents import Agent, RunContext, function_tool, get_job_context

    @function_tool
    async def job():
        """Use the job."""
        get_job_context()

    @function_tool
    async def room(context: RunContext):
        """Use the room."""
        return context.session.room_io

    def make():
        session = session_of(lambda last: (last.text_content, {}) if last.type == "message" else "Done.")
        return session, Agent(instructions="", tools=[job, room])

    async with text_line(make) as other:
        await other.reply([])
        for maker, words in [(make, "job"), (make, "room"), (get_job_context, "Hello.")]:
            async with text_line(maker) as line:
                with pytest.raises(Blameless, match="uses its job or its room"):
                    await say(line, words)
        with pytest.raises(Blameless, match="only through a room"):
            await other.press("1")
        assert (await other.reply([{"role": "user", "content": "no_such_tool"}])).text == "Done."


async def test_livekits_own_tool_hangs_up_after_the_goodbye():
    from livekit.agents import Agent
    from livekit.agents.beta.tools import EndCallTool

    session = session_of(lambda last: ("end_call", {}) if last.type == "message" else "Goodbye.")
    async with text_line(lambda: (session, Agent(instructions="", tools=[EndCallTool()]))) as line:
        last = await say(line, "That's all.")
    assert (last.text, last.hangs_up) == ("Goodbye.", True)


@pytest.mark.parametrize(
    ("make", "reason"),
    [(lambda: None, "an Agent and an AgentSession"), (lambda: 1 / 0, "Zero"), (lambda: sys.exit("no key"), "no key")],
)
async def test_a_function_that_makes_no_session_is_named(make, reason):
    async with text_line(make) as line:
        with pytest.raises(Unreachable, match=reason):
            await line.reply([])


async def test_a_session_that_was_used_before_is_refused():
    from livekit.agents import Agent

    shared = session_of(lambda last: "Hello.")
    async with text_line(lambda: (Agent(instructions=""), shared)) as line:
        await say(line, "Hello.")
    async with text_line(lambda: (Agent(instructions=""), shared)) as line:
        with pytest.raises(Unreachable, match="a new AgentSession for each call"):
            await line.reply([])


async def test_doctor_starts_an_audio_session_and_names_what_is_wrong():
    assert "for audio. It answered" in await doctor._line(load_suite(), "livekit:support.livekit_agent:waiting")
    with pytest.raises(Unreachable, match="no `tts`"):
        await doctor._line(load_suite(), IN_WRITING.removesuffix(":text"))
    with pytest.raises(Unreachable, match="an Agent and an AgentSession"):
        await doctor._line(load_suite(), "livekit:os:getcwd")
