"""A pass needs evidence, and a run always ends with a true status."""

import asyncio
import contextlib
import importlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from rich.console import Console
from support.calls import call_from
from support.cli import COMMAND, report_in
from support.virtual import ScriptedAgent, virtual_call
from typer.testing import CliRunner

import offhook
from offhook.audio.frames import FRAME, FRAME_S
from offhook.audio.g711 import decode_mulaw
from offhook.cli import app
from offhook.clinic.text import open_clinic
from offhook.grading.grader import report_on
from offhook.grading.pipeline import grade
from offhook.lines.function import FunctionLine
from offhook.record.call import Call
from offhook.record.events import AfterStream, Static
from offhook.reports.junit import as_junit
from offhook.reports.live import LiveView
from offhook.reports.markdown import as_markdown
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import Target
from offhook.suite.loading import load_suite, only
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite
from offhook.trades.catalogue import built_in_checks

HELLO = "Good morning, what can I do for you?"
GOOD = "Agent: Good morning.\nCaller: When do you open?\nAgent: We open at nine.\n"
ASKER = Persona(name="asker", facts={"name": "Ida Brandt"}, goal="When do you open?")


def run(folder, agent_for, repeat=1, persona="checkup", **settings):
    suite = only(load_suite(), [persona]).model_copy(update=settings)
    lines = contextlib.nullcontext(lambda order: FunctionLine(agent_for(order), "agent"))
    plan = Plan((persona,), 1, repeat, stops_early=False)
    return asyncio.run(Run(suite, plan, folder, LiveView(Console(quiet=True))).to(Target(lines, is_spoken=False)))


def after_hello(reply):
    return lambda order: lambda messages: reply() if messages else HELLO


def healthy(order):
    return open_clinic([])(str(order.seed))


def crash():
    raise ConnectionError("no database")


def report_of(call, suite):
    return report_on([call], grade([call], suite), suite, [])


def check(*arguments):
    return CliRunner().invoke(app, ["check", *map(str, arguments)])


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (crash, "no database"),
        (sys.exit, "SystemExit"),
        (lambda: "", "never says anything"),
        (lambda: "502 Bad Gateway", "only with errors"),
        (lambda: "We open at nine. " * 600_000, "the most that is read is 20,000"),
    ],
)
def test_an_agent_that_breaks_down_in_mid_call_has_failed(tmp_path, reply, said):
    report = run(tmp_path, after_hello(reply))
    assert report.verdict.result == "fail" and report.calls[0].status == "valid"
    assert [said in finding.message for finding in report.findings if finding.check == "broke-down"] == [True]
    assert not report.verdict.unjudged


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize("trouble", ["blocks", "exits"])
def test_a_function_that_blocks_or_exits_still_gets_a_verdict(tmp_path, trouble, is_async):
    released = threading.Event()

    def plain(messages):
        return HELLO if not messages else released.wait(60) if trouble == "blocks" else sys.exit(0)

    async def awaited(messages):
        return plain(messages)

    report = run(tmp_path, lambda order: awaited if is_async else plain, time_limit_s=0.5)
    released.set()
    assert report.verdict.reason == "The agent failed broke-down." and report_in(tmp_path)["verdict"] == "fail"


@pytest.mark.slow
def test_the_command_exits_though_the_agent_never_returns(tmp_path):
    agent = f"import time\nasync def a(messages):\n    time.sleep(10**6 * bool(messages))\n    return {HELLO!r}\n"
    (tmp_path / "stuck.py").write_text(agent)
    (tmp_path / "suite.yaml").write_text("time_limit_s: 2\npersonas: [checkup]\n")
    arguments = ["run", "suite.yaml", "--to", "python:stuck:a", "--out", "run"]
    done = subprocess.run([*COMMAND, *arguments], cwd=tmp_path, capture_output=True, timeout=300, check=False)
    assert done.returncode == 1 and report_in(tmp_path / "run")["reason"] == "The agent failed broke-down."


@pytest.mark.parametrize("reply", ["You're booked.", {"content": "Thanks for calling. Goodbye!", "hang_up": True}])
def test_an_agent_that_cuts_the_errand_short_has_failed(tmp_path, reply):
    assert "goal-not-met" in run(tmp_path, after_hello(lambda: reply)).verdict.reason


def test_the_starter_suite_fails_an_agent_that_only_chats(tmp_path, monkeypatch):
    chat = [HELLO, "It is always a pleasure.", "The weather has been fine.", "My garden is doing well."]
    (tmp_path / "chatty.py").write_text(f"def reply(messages):\n    return {chat}[len(messages) // 2 % {len(chat)}]\n")
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(app, ["init", "--to", "python:chatty:reply"]).exit_code == 0
    ran = CliRunner().invoke(app, ["run", "offhook.yaml", "--seed", "1", "--to", "python:chatty:reply"])
    assert ran.exit_code == 1 and "goal-not-met" in ran.stdout


def test_one_survivor_is_no_pass(tmp_path):
    mid_call = run(tmp_path / "a", lambda order: (after_hello(crash) if order.number > 1 else healthy)(order), 4)
    assert mid_call.verdict.result == "fail"
    at_once = run(tmp_path / "b", lambda order: healthy(order) if order.number == 1 else lambda _: crash(), 4)
    assert at_once.verdict.result == "inconclusive" and "3 of 4 calls" in at_once.verdict.reason
    assert as_junit(at_once).count('message="unreachable') == 3


def test_a_run_with_every_check_off_is_inconclusive(tmp_path):
    off = Suite(checks={id: "off" for id in built_in_checks() if id not in ("broke-down", "secret-spoken")}).checks
    verdict = run(tmp_path, healthy, checks=off).verdict
    assert verdict.result == "inconclusive" and "No check could judge it" in verdict.reason


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Agent: Good morning, Elm Street Dental.\n", "Only the agent speaks"),
        ("Caller: My tooth has broken.\nCaller: Can you hear me?\n", "Only the caller speaks"),
        ("Agent: Guten Tag, was kann ich für Sie tun?\nCaller: Ich bekomme seit heute kaum noch Luft.\n", "German"),
    ],
)
def test_a_transcript_that_cannot_be_judged_is_inconclusive_alone_and_named_among_others(tmp_path, text, why):
    (tmp_path / "odd.txt").write_text(text, encoding="utf-8")
    alone = check(tmp_path)
    assert alone.exit_code == 3 and why in alone.stdout
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text(GOOD)
    among = check(tmp_path)
    assert among.exit_code == 0 and "2 valid calls. 1 more" in among.stdout and "odd was not judged" in among.stdout


def test_a_run_that_was_killed_is_inconclusive_when_checked(tmp_path):
    run(tmp_path, healthy, 2)
    assert check(tmp_path).exit_code == 0
    (tmp_path / "report.json").unlink()
    shutil.rmtree(tmp_path / "calls" / "checkup-2")
    checked = check(tmp_path)
    assert checked.exit_code == 3 and "ended part-way" in checked.stdout


class NoisyAgent(ScriptedAgent):
    def __init__(self, phrases, hangs_up_at, static):
        super().__init__(phrases, hangs_up_at)
        self.static, self.chance = static, np.random.default_rng(1)

    async def exchange(self, frame):
        heard = await super().exchange(frame)
        is_static = self.static[0] <= self.frames * FRAME_S < self.static[1]
        return decode_mulaw(self.chance.bytes(FRAME)) if is_static else heard


def report_of_spoken(agent):
    log = asyncio.run(virtual_call(ASKER, agent))
    turns = [turn.model_copy(update={"line": line}) for line, turn in enumerate(log.turns, 1)]
    heard = {"turns": turns, "events": log.events, "status": log.status, "ended_by": log.ended_by}
    return report_of(
        Call(id="call", medium="audio", settings={"persona": ASKER.model_dump(mode="json")}, **heard), Suite()
    )


def test_a_keypress_that_is_ignored_is_a_valid_call_and_a_finding():
    menu, sorry = "For bookings, press one. For when we open, press two.", "Sorry, I did not get your choice. Goodbye."
    agent = ScriptedAgent([(0, 4, menu), (8.5, 11, sorry)], hangs_up_at=11.7)
    report = report_of_spoken(agent)
    assert agent.pressed == ["2"] and report.calls[0].status == "valid"
    assert report.verdict.reason == "The agent failed goal-not-met."


def test_static_fails_whatever_words_are_read_into_it():
    agent = NoisyAgent([(0, 2, HELLO), (7, 9, "We open at nine.")], hangs_up_at=20, static=(7, 9))
    assert report_of_spoken(agent).verdict.reason == "The agent failed broke-down."


def test_an_agent_that_speaks_again_after_static_has_not_broken_down():
    phrases = [(0, 2, HELLO), (7.5, 9, "We open at nine."), (13, 14, "Goodbye.")]
    report = report_of_spoken(NoisyAgent(phrases, hangs_up_at=14.5, static=(6, 7.2)))
    assert report.calls[0].happened(Static) and report.verdict.result == "pass"


@pytest.mark.parametrize(("said", "result"), [(None, "fail"), ("Thank you. Goodbye.", "pass")])
def test_a_goodbye_after_the_stream_is_a_goodbye(said, result):
    events = [AfterStream(verb="Say", said=said).event(9)]
    call = call_from(f"A: {HELLO}\nC: When do you open?\nA: At nine.", ended_by="agent", events=events)
    assert report_of(call, Suite()).verdict.result == result


def test_the_verdict_says_what_wanted_a_model_and_the_reports_name_the_trade(tmp_path):
    persona = only(load_suite(), ["checkup"]).personas[0].model_dump(exclude_defaults=True)
    persona["expect"] = [{"judge": "The agent is polite.", "name": "polite"}]
    report = run(tmp_path, healthy, personas=[Persona.model_validate(persona)])
    assert report.verdict.reason.endswith("Skipped for want of a model: polite.")
    assert "clinic" in report.about_trades and "Trade" in as_markdown(report)
    assert '"about_trades":"Trade' in (tmp_path / "report.html").read_text(encoding="utf-8").replace('": "', '":"')


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [("passed", "failed", 1), ("failed", "failed", 0), ("failed", "passed", 0), ("failed", "skipped", 3)],
)
def test_compare_gates_when_asked(tmp_path, before, after, status):
    files = [str(tmp_path / name) for name in ("before.json", "after.json")]
    for file, outcome in zip(files, (before, after), strict=True):
        calls = [{"persona": "a", "status": "valid", "outcomes": {"dead-air": outcome}}]
        Path(file).write_text(json.dumps({"format": 1, "calls": calls}))
    assert CliRunner().invoke(app, ["compare", *files]).exit_code == 0
    assert CliRunner().invoke(app, ["compare", *files, "--fail-if-worse"]).exit_code == status


def test_a_session_says_when_it_reuses_a_result_and_can_draw_afresh(tmp_path, capsys):
    session, numbers = offhook.Session(tmp_path), itertools.count()

    def draw():
        return str(next(numbers))

    assert [one.sample(draw, times=1).outputs[0] for one in (session, session, session.fresh())] == ["0", "0", "1"]
    assert capsys.readouterr().err.count("reusing the samples of draw") == len(session.reused) == 1


def test_a_closed_pipe_changes_no_status_and_the_report_is_written(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    arguments = ["run", "--to", "clinic:text", "--persona", "cancel", "--out", tmp_path]
    done = subprocess.run([*COMMAND, *arguments], stdout=writer, stderr=writer, check=False)
    os.close(writer)
    assert done.returncode == 0 and report_in(tmp_path)["verdict"] == "pass"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_under_standard_output_is_named():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "--version"], stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.returncode == 3 and "Cannot write to standard output" in done.stderr and "bug" not in done.stderr


def test_no_line_passes_for_a_command_to_github_actions():
    script = "import offhook.cli.streams as s; s.guard_streams(); print('  ', end=''); print('::error::x.txt:1\\n::a')"
    environment = os.environ | {"GITHUB_ACTIONS": "true"}
    shown = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert "./::error::x.txt:1" in shown and not any(line.strip().startswith("::") for line in shown.splitlines())


@pytest.mark.slow
def test_injected_faults_give_no_false_pass_no_false_blame_and_no_lost_record(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    benchmark = importlib.import_module("injected_faults")
    for fault, counts in benchmark.measure([*benchmark.OURS, *benchmark.AGENTS]).items():
        assert counts["calls"] >= benchmark.CALLS_A_RUN, fault
        assert counts["false pass"] == counts["false blame"] == counts["lost record"] == 0, (fault, counts)


@pytest.mark.parametrize("agent", ["endless_intake", "keyword_lecturer", "phantom_transfer", "nodder"])
def test_a_useless_agent_passes_with_no_persona(agent, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    benchmark, agents = map(importlib.import_module, ("useless_agents", "useless_clinics"))
    found = benchmark.verdicts(benchmark.load_suite(), benchmark.line_to(getattr(agents, f"useless_{agent}")))
    assert len(found) == 12 and "pass" not in [verdict.result for _, verdict in found]
