"""Pipecat's small WebRTC transport, and the function calls that a bot reports over RTVI."""

import asyncio
import importlib.util

import pytest
from aiohttp import web
from support.in_process_peers import needs_peers, offer_server, on_loopback, webrtc_call
from support.pipecat_peer import pipecat_bot
from support.socket_agents import socket_call
from support.table_booker import WRONG_BOOKING, call_for_a_table, found

from offhook.errors import Unreachable, UsageError
from offhook.record.events import IgnoredMessage, ToolCall, ToolResult, of_type
from offhook.runner import doctor
from offhook.runner.targets import find_target
from offhook.suite.loading import load_suite


def with_aiortc(test):
    for mark in needs_peers("aiortc", "pipecat"):
        test = mark(test)
    return test


@pytest.mark.parametrize(("to", "extra"), [("http://127.0.0.1:1/api/offer", "webrtc"), ("livekit:a:b", "livekit")])
def test_a_missing_extra_says_what_to_install(monkeypatch, to, extra):
    suite = load_suite()
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(UsageError, match=f"uv sync --extra {extra}"):
        find_target(to, suite, [])


@pytest.mark.parametrize("hides_one", [False, True])
@with_aiortc
async def test_function_calls_on_the_websocket_are_kept_unless_the_bot_hides_one(hides_one):
    from pipecat.frames.frames import OutputTransportMessageUrgentFrame
    from pipecat.processors.frameworks.rtvi import models
    from pipecat.serializers.protobuf import ProtobufFrameSerializer

    call = {"tool_call_id": "1", "function_name": "book"}
    messages = [
        models.LLMFunctionCallInProgressMessage(data={**call, "arguments": {"day": "Friday"}}),
        models.LLMFunctionCallStoppedMessage(data={**call, "cancelled": False, "result": False}),
        *[models.LLMFunctionCallInProgressMessage(data={"tool_call_id": "2"})] * hides_one,
    ]
    async with socket_call("pipecat") as agent:
        for message in messages:
            frame = OutputTransportMessageUrgentFrame(message.model_dump(exclude_none=True))
            await agent.send(await ProtobufFrameSerializer().serialize(frame))
    kept = [(each.name, each.text) for kind in (ToolCall, ToolResult) for each in of_type(kind, agent.line.events)]
    assert kept == ([] if hides_one else [("book", '{"day": "Friday"}'), ("book", "false")])
    assert ["report_level" in each.name for each in of_type(IgnoredMessage, agent.line.events)] == [True] * hides_one


@with_aiortc
async def test_the_offer_has_the_parameters_and_no_stun_server_is_asked():
    async with webrtc_call(parameters={"table": "7"}) as agent, asyncio.timeout(10):
        while len(agent.messages) < 2:
            await asyncio.sleep(0.02)
        assert agent.line._peer.getTransceivers()[0].sender.transport.transport._connection.stun_server is None
    assert agent.offer["request_data"] == {"table": "7"}
    assert [message["type"] for message in agent.messages] == ["client-message", "client-ready"]


@pytest.mark.parametrize(
    ("status", "body", "reason"),
    [(401, "", "line: headers:"), (200, "<Response/>", "no `sdp`"), (200, '{"sdp": "x"}', "cannot be used")],
)
@with_aiortc
async def test_doctor_names_what_is_wrong_with_the_answer(status, body, reason):
    async def answer(request):
        return web.Response(status=status, text=body)

    async with offer_server(answer) as url:
        with pytest.raises(Unreachable, match=reason):
            await doctor._line(load_suite(), url)


@pytest.mark.speech
@with_aiortc
async def test_a_whole_call_fails_on_the_wrong_booking(tmp_path):
    with pipecat_bot("webrtc_bot") as bot, on_loopback():
        call, transcript = await call_for_a_table(f"http://{bot}/api/offer", tmp_path, bug="wrong-day")
    assert call["status"] == "valid" and found(call) >= WRONG_BOOKING, transcript
    assert 'book_table {"day": "Sunday"}' in transcript
