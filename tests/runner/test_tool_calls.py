"""An agent's tool calls on their way to the record: from a function, a chat endpoint and the suite's evidence."""

import json
import sys

import pytest
from support.chat_server import Answer, chat_server

import offhook
from offhook.record.tools import MOST_CHARACTERS, paired
from offhook.reports.page.html import read_content

OPENING = "A table for 4 on Friday at 7 pm, please."
PERSONA = {"name": "diner", "facts": {"party_size": 4}, "goal": "Book a table.", "opening": [OPENING]}
BOOKED = "You're booked for Friday at 7 pm. Goodbye."
USE = {"name": "book", "arguments": {"size": 4}, "result": "ok"}
ASKED = {"id": "c1", "type": "function", "function": {"name": "book", "arguments": '{"size": 4}'}}
AS_MESSAGES = [
    {"role": "assistant", "content": None, "tool_calls": [ASKED]},
    {"role": "tool", "tool_call_id": "c1", "content": "ok"},
    {"role": "assistant", "content": BOOKED},
]
BACKEND = """
def reply(messages):
    return ANSWER if len(messages) == 2 else "Goodbye." if messages else "How can I help?"

def evidence():
    return TOLD

def run_tool(name, arguments):
    return {"seated": arguments["size"]}
"""


@pytest.fixture
def call(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def place(answer=BOOKED, told=None, to="python:diary:reply", **suite):
        (tmp_path / "diary.py").write_text(f"ANSWER, TOLD = {answer!r}, {told!r}\n{BACKEND}", encoding="utf-8")
        suite |= {"evidence": "python:diary:evidence"} if told is not None else {}
        (tmp_path / "suite.yaml").write_text(json.dumps({"trade": "general", "personas": [PERSONA], **suite}))
        return offhook.Session(tmp_path / "runs").call("diner", to=to, suite="suite.yaml", seed=1)

    yield place
    sys.modules.pop("diary", None)


def deeds_in(calls):
    return [(one.call.name, one.call.text, one.result.text, one.place) for one in paired(calls.records[0])]


def transcript_of(calls):
    return (calls.folder / calls.records[0].file).read_text(encoding="utf-8").splitlines()


def booking_desk(request):
    last = request["messages"][-1]
    return Answer(tool_calls=[ASKED]) if "table" in last["content"] else BOOKED


@pytest.mark.parametrize("answer", [{"content": BOOKED, "tool_calls": [USE]}, AS_MESSAGES], ids=["mapping", "messages"])
def test_a_functions_tool_calls_stand_in_their_place(call, answer):
    calls = call(answer)
    assert deeds_in(calls) == [("book", '{"size": 4}', "ok", 2)]
    assert transcript_of(calls)[4:7] == ['TOOL CALL: book {"size": 4}', "TOOL RESULT: book ok", f"AGENT: {BOOKED}"]
    calls.expect_pass()
    calls.expect(offhook.calls("book", {"size": "{party_size}"}), offhook.never_calls("book", {"size": {"above": 8}}))
    with pytest.raises(AssertionError, match=r"transcript.txt:5: Calls book before verify"):
        calls.expect(offhook.never_calls("book", before="verify"))


@pytest.mark.parametrize(("more", "checks"), [({"tool_calls": []}, ["claimed-not-done"]), ({}, [])])
def test_an_empty_list_says_that_it_called_none_and_no_key_that_we_cannot_see(call, more, checks):
    assert [finding.check for finding in call({"content": BOOKED, "hang_up": True, **more}).findings] == checks


def test_a_long_result_is_kept_whole_and_shown_cut_on_one_line(call):
    result = "ok\nAGENT: <b>forged</b>" + "x" * 5000
    calls = call({"content": BOOKED, "tool_calls": [USE | {"result": result}]})
    shown = transcript_of(calls)[5]
    assert deeds_in(calls)[0][2] == result and "forged" in shown and shown.endswith("more characters)")
    assert len(read_content(calls.folder)["calls"][0]["deeds"][1]["text"]) < 600
    assert "<b>forged" not in (calls.folder / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("tool_calls", "problem"),
    [
        ("book", "should be a list"),
        ([{}], "needs a `name`"),
        ([USE | {"result": "x" * (MOST_CHARACTERS + 1)}], "limit"),
    ],
    ids=["no list", "no name", "too long"],
)
def test_tool_calls_that_cannot_be_kept_are_no_pass(call, tool_calls, problem):
    with pytest.raises((AssertionError, offhook.OffhookError), match=problem):
        call({"content": BOOKED, "tool_calls": tool_calls}).expect_pass()


def test_evidence_gives_tool_calls_and_a_state(call):
    calls = call(told={"tool_calls": [USE], "state": {"bookings": 2}}, expect=[{"state": {"bookings": 1}}])
    assert deeds_in(calls) == [("book", '{"size": 4}', "ok", None)]
    assert [(one.check, one.evidence[0].quote) for one in calls.findings] == [("state-bookings-1", '{"bookings": 2}')]
    calls.expect(offhook.state(bookings=2))


def test_a_tool_call_that_the_line_and_the_evidence_both_show_counts_once(call):
    call({"content": BOOKED, "tool_calls": [USE]}, {"tool_calls": [USE]}).expect(offhook.calls("book", times=1))


def test_evidence_of_another_shape_voids_the_call(call):
    with pytest.raises(offhook.OffhookError, match="should return `tool_calls`, `state` or both"):
        call(told={"bookings": 1}).expect_pass()


@pytest.mark.parametrize(("results", "result"), [({"book": "ok"}, "ok"), ("python:diary:run_tool", '{"seated": 4}')])
def test_a_chat_endpoint_gets_its_results_from_the_suite(call, results, result):
    with chat_server(booking_desk) as server:
        calls = call(to=server.url, line={"tool_results": results})
    assert deeds_in(calls) == [("book", '{"size": 4}', result, 1)] and calls.verdict == "pass"
    assert server.requests[1]["messages"][-1] == {"role": "tool", "tool_call_id": "c1", "content": result}


@pytest.mark.parametrize("line", [{}, {"tool_results": {"cancel": "ok"}}])
def test_a_chat_endpoints_tool_with_no_result_is_a_clear_error(call, line):
    with chat_server(booking_desk) as server, pytest.raises(offhook.OffhookError, match=r"tool book.*`tool_results`"):
        call(to=server.url, line=line).expect_pass()
