"""Nothing is lost when a run dies, and it goes on from where it was."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.cli import COMMAND, report_in
from support.held_calls import RUN, SUITE, dialled, set_up, started, statuses, until
from typer.testing import CliRunner

from offhook.cli import app
from offhook.record.folder import load_call
from offhook.runner.orders import MOST_ATTEMPTS, Ending, Ledger, Order, Plan, next_order


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    set_up(tmp_path)
    return tmp_path


def here(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_after_a_kill_only_the_rest_is_placed(folder):
    (folder / "hold-checkup-2").touch()
    with started(folder, "killed", *RUN, "--repeat", 3, "--no-early-stop"):
        until(lambda: len(dialled(folder)) == 2)
        for intruder in ([*RUN, "--resume"], RUN, ["check", "out", "--out", "out"]):
            assert "Another offhook is using out" in str(here(*intruder).exception)
    finished = (folder / "out/calls/checkup-1/call.json").read_bytes()
    assert "1 of 3 calls finished and 1 void" in here(*RUN, "--resume").output
    assert statuses(folder) == {
        "checkup-1": "valid",
        "checkup-2": "void",
        "checkup-2-retry1": "valid",
        "checkup-3": "valid",
    }
    assert (folder / "out/calls/checkup-1/call.json").read_bytes() == finished
    seeds = [call["seed"] for call in report_in(folder / "out")["calls"]]
    assert [seed - seeds[0] for seed in seeds] == [0, 1, 1, 2]
    here(*RUN, "--resume")
    assert [call for call, _ in dialled(folder)] == list(statuses(folder))


@pytest.mark.skipif(os.name == "nt", reason="limits the size of a file")
def test_a_write_that_fails_stops_the_dialling(folder):
    import resource

    def limit():  # room for the plan and a transcript, but not for a record
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    command = [*COMMAND, *RUN, "--repeat", "2", "--no-early-stop"]
    done = subprocess.run(command, preexec_fn=limit, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 3 and "Cannot write" in done.stderr and "--resume --out out" in done.stderr
    assert len(dialled(folder)) == 1 and not list(folder.glob("out/calls/*/*call.json*"))
    here(*RUN, "--resume")
    assert statuses(folder) == {"checkup-1": "void", "checkup-1-retry1": "valid", "checkup-2": "valid"}


def test_no_call_is_dialled_that_there_is_no_room_to_keep(folder, monkeypatch):
    usage = shutil.disk_usage(folder)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=9000) if dialled(folder) else usage)
    assert "disk is too full" in str(here(*RUN, "--repeat", 2, "--no-early-stop").exception)
    assert len(dialled(folder)) == 1 and load_call(folder / "out/calls/checkup-1/call.json").status == "valid"


def test_a_run_is_resumed_only_as_it_was_and_its_plan_holds_no_secret(folder):
    def resumed(*options, more=""):
        Path("suite.yaml").write_text(SUITE + more)
        done = here(*RUN, "--resume", *options)
        return f"{done.output} {done.exception}"

    assert "no run to resume" in resumed()
    set_up(folder, "line: {auth_token: hunter2, headers: {Authorization: hunter2}}")
    here(*RUN, "--seed", 4)
    assert "hunter2" not in Path("out/plan.json").read_text()
    assert "Resuming" in resumed("--seed", 4, more="line: {auth_token: a-new-one}")
    assert "another --seed and --repeat" in resumed("--seed", 5, "--repeat", 2)
    assert "another --to" in resumed("--to", "clinic:text")
    assert "differs in `time_limit_s`" in resumed(more="time_limit_s: 9")
    assert "changed in checks" in resumed(more="checks: {dead-air: off}")
    Path("out/plan.json").write_text('{"format": 2}')
    assert "newer than this offhook" in resumed()
    assert len(dialled(folder)) == 1


def test_a_settled_persona_does_not_call_again_on_resuming(folder):
    run = ["run", "--to", "clinic:text", "--fault", "emergency-guidance", "--out", "out"]
    here(*run, "--persona", "cardiac-emergency", "--repeat", 5)
    assert here(*run, "--resume").exit_code == 1 and statuses(folder) == {"cardiac-emergency-1": "valid"}


def test_checking_a_run_needs_no_suite(folder):
    set_up(folder, "business: {hours: {monday: 8:00-17:00}}\nchecks: {wrong-fact: {severity: critical}}")
    here(*RUN)
    checked, ran = json.loads(here("check", "out", "--json").stdout), report_in(folder / "out")
    assert checked["calls"][0]["outcomes"] == ran["calls"][0]["outcomes"]
    assert ("wrong-fact", "critical") in [(finding["check"], finding["severity"]) for finding in checked["findings"]]


@settings(max_examples=30)
@given(st.data())
def test_each_planned_call_counts_once_in_whatever_order_calls_end(data):
    plan, ledger, under_way, ended = Plan(("a", "b"), 7, repeat=3), Ledger(), [], {}
    while (order := next_order(plan, ledger)) or under_way:
        if order and (not under_way or data.draw(st.booleans())):
            assert order not in ended and order not in under_way
            ledger.start(order)
            under_way.append(order)
            continue
        order = under_way.pop(data.draw(st.integers(0, len(under_way) - 1)))
        ended[order] = data.draw(st.sampled_from(["valid", "void"]))
        ledger.end(order, Ending(ended[order]))
    for first in plan.first_tries():
        tries = [status for o, status in ended.items() if (o.persona, o.seed) == (first.persona, first.seed)]
        assert tries in ([*["void"] * (len(tries) - 1), "valid"], ["void"] * MOST_ATTEMPTS)


def test_a_call_that_was_passed_over_is_still_owed():
    ledger = Ledger()
    ledger.start(Order("a", 2, 8))
    assert next_order(Plan(("a",), 7, repeat=3), ledger) == Order("a", 1, 7)
