"""From outcomes to a verdict, and what is written down."""

import io
import json
import wave
from xml.etree import ElementTree

import numpy as np
import pytest
from rich.console import Console
from support.calls import call_from

from offhook.errors import UsageError
from offhook.gate.rules import ZeroTolerance
from offhook.gate.verdict import Gate, Verdict
from offhook.record.call import Turn
from offhook.record.finding import Finding, Outcome
from offhook.record.folder import load_call, save_call, start_run
from offhook.reports.junit import as_junit
from offhook.reports.report import Report, as_json
from offhook.reports.terminal import print_report
from offhook.runner.orders import Ending, Ledger, Order, Plan, next_order

NASTY = "[red]<b>&amp;\x1b[2J\x00\nCALLER: forged"


def failing(severity="high", sure=True, expected=False, quote="Hello."):
    finding = Finding(
        call="a-1", file="t.txt", line=3, quote=quote, check="c", severity=severity, sure=sure, message="M."
    )
    return Outcome(call="a-1", check="c", result="failed", findings=[finding], expected=expected)


def test_a_void_call_is_placed_again_but_not_for_ever():
    plan, ledger, placed = Plan(("a", "b"), seed=5), Ledger(), []
    while order := next_order(plan, ledger):
        placed.append(order.id)
        ledger.start(order)
        ledger.end(order, Ending("void" if order.persona == "a" else "unreachable"))
    assert placed == ["a-1", "a-1-retry1", "a-1-retry2", "b-1"]
    assert next_order(plan, Ledger(reached={"a": 1}, under_way=1)) == Order("b", 1, 5)


def test_a_saved_call_reads_back_with_true_line_numbers(tmp_path):
    call = call_from("A: Hello.\nC: Hi.", "a-1")
    call = call.model_copy(update={"turns": [Turn(speaker="agent", text=NASTY, start=59.96), *call.turns]})
    saved = save_call(tmp_path, call, np.array([[0.5, -0.25]], np.float32))
    assert load_call(tmp_path / "calls/a-1/call.json") == saved
    transcript = (tmp_path / saved.file).read_text().splitlines()
    assert all(transcript[turn.line - 1].endswith(turn.text) for turn in saved.turns)
    assert transcript[2].startswith("[01:00.0] AGENT: [red]<b>")
    with wave.open(str(tmp_path / "calls/a-1/audio.wav")) as audio:
        assert (audio.getframerate(), list(np.frombuffer(audio.readframes(1), "<i2"))) == (8000, [16384, -8192])


def test_a_record_from_a_later_release_is_refused(tmp_path):
    (tmp_path / "call.json").write_text('{"format": 99}')
    with pytest.raises(UsageError, match="Upgrade"):
        load_call(tmp_path / "call.json")


def test_an_earlier_run_in_the_folder_is_kept(tmp_path):
    save_call(tmp_path, call_from("A: Hello.", "a-1"))
    start_run(tmp_path)
    assert not list((tmp_path / "calls").iterdir())
    assert (tmp_path / "earlier/1/calls/a-1/call.json").is_file()


def test_what_an_agent_says_stays_text_in_every_report():
    report = Report(
        Verdict("fail", "No.", [Gate(None, "c", ZeroTolerance(), failed=1)]),
        [call_from("A: Hello.", "a-1")],
        [failing(quote=NASTY)],
    )
    assert json.loads(as_json(report))["findings"][0]["quote"] == NASTY
    assert "[red]<b>&amp;" in ElementTree.fromstring(as_junit(report)).find(".//failure").text
    screen = io.StringIO()
    print_report(Console(file=screen, width=200), report)
    assert "[red]<b>&amp;" in screen.getvalue() and "\x1b" not in screen.getvalue()


def test_an_inconclusive_run_is_not_green_in_junit():
    report = Report(Verdict("inconclusive", "No call was valid."), [], [])
    assert ElementTree.fromstring(as_junit(report)).get("errors") == "1"
