"""The ticket example on its recordings, and its export to promptfoo."""

import contextlib
import importlib
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from support.judges import forget_models
from typer.testing import CliRunner

import offhook
from offhook.cli import app

EXAMPLE = Path(__file__).parents[2] / "examples" / "ticket-summary"


@pytest.fixture
def replay(monkeypatch, tmp_path):
    """Serves a recording as the summariser's model and as the judge."""
    forget_models(monkeypatch)
    monkeypatch.syspath_prepend(EXAMPLE)
    monkeypatch.chdir(tmp_path)
    with contextlib.ExitStack() as stack:

        def start(name):
            server = stack.enter_context(importlib.import_module("replay").replaying(EXAMPLE / f"recorded/{name}.json"))
            for variable, value in server.environment.items():
                monkeypatch.setenv(variable, value)
            return server

        yield start


def test_a_summariser_that_keeps_the_rules_is_green_three_times_running(replay):
    server = replay("keeps-the-rules")
    for session in (offhook.Session() for _ in range(3)):
        for case in importlib.import_module("golden").cases():
            session.sample(case.function, case.input).expect(*case.expect)
    assert sum(server.served.values()) == 3 * 3 * (5 + 2 * 5)


def test_under_pytest_one_leak_in_five_is_red_and_a_ticket_costs_five_calls(replay):
    server = replay("leaks-an-email")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", str(EXAMPLE)]
    shown = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False).stdout
    assert "1 failed, 29 passed" in shown and "sample 4, line 1" in shown and "tw@ledgerline.example" in shown
    assert [count for (section, _), count in server.served.items() if section == "temperature 0.7"] == [5, 5, 5]


def test_the_rationale_holds_the_figures_of_the_recorded_model(replay, tmp_path):
    replay("smollm2-360m")
    subprocess.run([sys.executable, EXAMPLE / "rationale.py", "again.md"], check=True)
    assert (tmp_path / "again.md").read_text(encoding="utf-8") == (EXAMPLE / "RATIONALE.md").read_text(encoding="utf-8")


def test_calibrate_declares_the_recorded_small_model_unfit(replay):
    replay("smollm2-360m")
    done = CliRunner().invoke(app, ["calibrate", str(EXAMPLE / "examples.yaml"), "--out", "measured.json"])
    assert (done.exit_code, done.output.count("smollm2-360m is UNFIT")) == (1, 2)


def exported(*arguments):
    done = CliRunner().invoke(app, ["export", "promptfoo", *arguments])
    return done, yaml.safe_load(Path("promptfooconfig.yaml").read_text(encoding="utf-8"))


def test_the_export_has_every_assertion_and_names_the_lost_tolerance(replay):
    done, config = exported("python:golden:cases")
    assert (config["evaluateOptions"]["repeat"], [len(test["assert"]) for test in config["tests"]]) == (5, [10] * 3)
    assert done.output.count("its tolerance") == 9


def test_the_export_of_a_persona_names_what_it_leaves_out(replay):
    listed = "[dead-air, {contains: a, after: b}, {matches: '(?i)c'}, {name: brief, max_words: 9, scope: any-turn}]"
    Path("suite.yaml").write_text(f"use: checkup\nexpect: {listed}")
    done, config = exported("suite.yaml", "--to", "clinic:text")
    assert [entry["type"] for entry in config["tests"][0]["assert"]] == ["icontains"]
    assert all(name in done.output for name in ("dead-air", "(?i)c", "brief"))


def test_the_export_keeps_a_configuration_of_the_users(replay):
    Path("promptfooconfig.yaml").write_text("mine: 1")
    done, config = exported("python:golden:cases")
    assert config == {"mine": 1} and "did not write it" in str(done.exception)
