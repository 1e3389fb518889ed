"""What every text line that is held open must do, whatever it speaks."""

import contextlib
import functools
from unittest.mock import patch

import pytest
from support.in_process_peers import needs_peers
from support.text_calls import GREETING, HOURS, dialled, reply_to, say, suite_of, whole_call
from support.twilio_text import receptionist, shorten_waits

from offhook.runner import doctor


@contextlib.asynccontextmanager
async def twilio(kind, answer):
    async with receptionist(kind, GREETING, answer) as (to, _):
        yield to


@contextlib.asynccontextmanager
async def livekit(answer):
    from support import livekit_agent

    with patch.object(livekit_agent, "receptionist", functools.partial(livekit_agent.receptionist, GREETING, answer)):
        yield "livekit:support.livekit_agent:receptionist:text"


@pytest.fixture(
    params=[
        *[pytest.param(functools.partial(twilio, kind), id=kind) for kind in ("gather", "relay", "socket")],
        pytest.param(livekit, id="livekit", marks=needs_peers("livekit")),
    ]
)
def agent(request, monkeypatch):
    """Given a function from the caller's words to the agent's, it serves an agent and gives its target."""
    shorten_waits(monkeypatch)
    return request.param


async def test_a_whole_call_is_held_to_the_agents_hang_up(agent, tmp_path):
    async with agent(reply_to) as to:
        call = await whole_call(to, tmp_path)
    assert (call.status, call.medium, call.ended_by) == ("valid", "text", "agent"), call.reason
    said = [turn.text for turn in call.turns if turn.speaker == "agent"]
    assert said == [GREETING, f"{HOURS} Is there anything else?", "Goodbye."]


async def test_words_pass_both_ways_unchanged_and_the_caller_can_hang_up_and_ring_again(agent):
    words = """Is José's "A&B" <Hangup/> 100% open, नमस्ते?"""
    async with agent(lambda heard: heard) as to:
        for _ in range(2):
            async with dialled(to) as either:
                line = await either.in_writing() if hasattr(either, "in_writing") else either
                assert (await line.reply([])).text == GREETING
                answer = await say(line, words)
                await line.close()
                await line.close()
            assert (answer.text, answer.hangs_up, line.events) == (words, False, [])


async def test_doctor_tries_it(agent):
    async with agent(reply_to) as to:
        assert "for text. It answered" in await doctor._line(suite_of(), to)
