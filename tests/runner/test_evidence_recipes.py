"""The manual's code that fetches tool calls from hosted platforms, against stand-ins for their APIs."""

import functools
import re
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace

import httpx
import pytest

from offhook.caller.log import CallLog, Void
from offhook.record.events import ToolCall, ToolResult, of_type
from offhook.runner.evidence import Evidence
from offhook.runner.hooks import Hook
from offhook.runner.orders import Order

RECIPES = Path(__file__).parents[2] / "docs" / "recipes.md"
NOW, ARGUMENTS = 1_800_000_000, '{"day": "Friday"}'
VAPI = [
    {"role": "bot", "message": "Hello."},
    {"role": "tool_calls", "toolCalls": [{"id": "t", "function": {"name": "book", "arguments": ARGUMENTS}}]},
    {"role": "tool_call_result", "toolCallId": "t", "name": "book", "result": "full"},
]
RETELL = [
    {"role": "agent", "content": "Hello."},
    {"role": "tool_call_invocation", "tool_call_id": "t", "name": "book", "arguments": ARGUMENTS},
    {"role": "tool_call_result", "tool_call_id": "t", "content": "full", "successful": False},
]
ELEVENLABS = [
    {"role": "agent", "message": "Hello.", "tool_calls": None},
    {"role": "agent", "tool_calls": [{"request_id": "t", "tool_name": "book", "params_as_json": ARGUMENTS}]},
    {"role": "agent", "tool_results": [{"request_id": "t", "result_value": "full", "is_error": True}]},
]
# By path: a list of so many calls, or one call while it goes on and once it is over.
LISTS = {
    "/call": lambda count: [{"id": "c"}] * count,
    "/v3/list-calls": lambda count: {"items": [{"call_id": "c"}] * count},
    "/v1/convai/conversations": lambda count: {"conversations": [{"conversation_id": "c"}] * count},
}
CALLS = {
    "/call/c": [{"status": "in-progress"}, {"status": "ended", "artifact": {"messages": VAPI}}],
    "/v2/get-call/c": [{"call_status": "ongoing"}, {"call_status": "ended", "transcript_with_tool_calls": RETELL}],
    "/v1/convai/conversations/c": [{"status": "processing"}, {"status": "done", "transcript": ELEVENLABS}],
}
each_platform = pytest.mark.parametrize("platform", ["vapi", "retell", "elevenlabs"])


async def gather(platform, monkeypatch, count=1):
    """The call's log, and the first request."""
    requests = []

    def answer(request):
        requests.append(request)
        path = request.url.path
        return httpx.Response(200, json=LISTS[path](count) if path in LISTS else CALLS[path][len(requests) > 2])

    blocks = re.findall(r"(?ms)^```python\n(.*?)^```", RECIPES.read_text(encoding="utf-8"))
    module = ModuleType("platform_calls")
    exec(next(block for block in blocks if "def begin(" in block), vars(module))
    module.time = SimpleNamespace(time=lambda: NOW, sleep=lambda seconds: None)
    module.httpx = SimpleNamespace(Client=functools.partial(httpx.Client, transport=httpx.MockTransport(answer)))
    monkeypatch.setitem(sys.modules, "platform_calls", module)
    monkeypatch.setenv("AGENT_ID", "our-agent")
    monkeypatch.setenv(f"{platform.upper()}_API_KEY", "sesame")
    log, order = CallLog(), Order("dinner", 1, 1)
    await Hook("before_call", "python:platform_calls:begin").run(order, {})
    await Evidence(f"python:platform_calls:{platform}", "suite").gather(order, {}, log)
    return log, requests[0]


@each_platform
async def test_the_tool_calls_of_our_own_call_reach_the_record_once_it_is_over(platform, monkeypatch):
    log, request = await gather(platform, monkeypatch)
    assert [(use.name, use.text) for use in of_type(ToolCall, log.events)] == [("book", ARGUMENTS)]
    assert [(one.text, one.is_error) for one in of_type(ToolResult, log.events)] == [("full", platform != "vapi")]
    asked = f"{dict(request.url.params)} {request.content.decode()} {list(request.headers.values())}"
    since = "2027-01-15T07:59:58" if platform == "vapi" else str(NOW - 2)
    assert all(part in asked for part in ("our-agent", "sesame", since))


@each_platform
@pytest.mark.parametrize(("count", "reason"), [(0, "no finished call"), (2, "has had 2 calls")])
async def test_a_call_that_cannot_be_told_from_others_is_void(platform, count, reason, monkeypatch):
    with pytest.raises(Void, match=reason):
        await gather(platform, monkeypatch, count)
