"""Each platform's tool calls keep their name, arguments, result and place."""

import json

import pytest

from offhook.errors import UsageError
from offhook.importers.transcripts import read_transcript
from offhook.reading.call import ReadCall
from offhook.reading.reader import reader
from offhook.record.tools import MOST_CHARACTERS

GIVEN, GOT = {"size": 4, "name": "Lopez"}, {"success": False, "message": "Full."}
FUNCTION = {"name": "book", "arguments": json.dumps(GIVEN)}
RESULT = json.dumps(GOT)
ROWS = {
    "openai": [
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1", "function": FUNCTION}]},
        {"role": "tool", "tool_call_id": "1", "content": RESULT},
    ],
    "openai, older": [
        {"role": "assistant", "content": None, "function_call": FUNCTION},
        {"role": "function", "name": "book", "content": RESULT},
    ],
    "anthropic": [
        {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "book", "input": GIVEN}]},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": RESULT}]},
    ],
    "vapi": [
        {"role": "tool_calls", "toolCalls": [{"id": "1", "function": FUNCTION}]},
        {"role": "tool_call_result", "toolCallId": "1", "result": RESULT},
    ],
    "retell": [
        {"role": "tool_call_invocation", "tool_call_id": "1", **FUNCTION},
        {"role": "tool_call_result", "tool_call_id": "1", "content": RESULT},
    ],
    "elevenlabs": [
        {"role": "assistant", "tool_calls": [{"tool_name": "book", "params_as_json": json.dumps(GIVEN)}]},
        {"role": "assistant", "tool_results": [{"tool_name": "book", "result_value": RESULT}]},
    ],
    "livekit": [
        {"type": "function_call", "id": "item_1", "call_id": "1", **FUNCTION},
        {"type": "function_call_output", "id": "item_2", "call_id": "1", "name": "book", "output": RESULT},
    ],
    "one row": [{"role": "tool", "name": "book", "params": GIVEN, "response": GOT}],
    "two rows": [{"role": "tool_call", "name": "book", "params": GIVEN}, {"role": "tool_result", "response": GOT}],
    "listed": [{"role": "assistant", "tool_calls": [{"name": "book", "params": GIVEN, "response": GOT}]}],
}


def read(tmp_path, content):
    (tmp_path / "call").write_text(content, encoding="utf-8")
    return ReadCall(read_transcript(tmp_path / "call", None, print)[0], reader())


def export_with(rows):
    asked = [{"role": "assistant", "content": "How can I help?"}, {"role": "user", "content": "A table for four."}]
    return json.dumps([*asked, *rows, {"role": "assistant", "content": "You're booked."}], indent=1)


@pytest.mark.parametrize("platform", [*ROWS, "text"])
def test_nothing_of_a_tool_call_is_lost(tmp_path, platform):
    text = f"AGENT: Hello.\nCALLER: A table.\nTOOL CALL: book {json.dumps(GIVEN)}\nTOOL RESULT: {RESULT}\nAGENT: Done."
    call = read(tmp_path, export_with(ROWS[platform]) if platform in ROWS else text)
    (deed,) = call.deeds
    assert (deed.name, deed.arguments, deed.result, deed.place, deed.failed) == ("book", GIVEN, GOT, 2, True)
    assert deed.paired.result.name == "book" and len(call.record.turns) == 3


@pytest.mark.parametrize(
    "lines",
    [
        "TOOL CALL: book(size=4)\nTOOL RESULT: Error: no seat",
        "TOOL CALL: book(size=4)\nTOOL RESULT: book: Error: no seat",
        "TOOL: book(size=4) -> Error: no seat",
    ],
)
def test_a_result_in_plain_text_need_not_name_its_tool(tmp_path, lines):
    (deed,) = read(tmp_path, f"AGENT: Hello.\nCALLER: A table.\n{lines}\nAGENT: Done.").deeds
    assert (deed.name, deed.arguments, deed.result, deed.failed) == ("book", {"size": 4}, "Error: no seat", True)


def test_a_result_past_the_limit_is_refused(tmp_path):
    with pytest.raises(UsageError, match="over the limit"):
        read(tmp_path, export_with([{"role": "tool", "name": "book", "response": "x" * (MOST_CHARACTERS + 1)}]))
