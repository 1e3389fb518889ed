"""Naming a trade, recognising one, and a user's own."""

import json
from pathlib import Path

import pytest
from support.calls import call_from, outcome
from support.judges import forget_models
from typer.testing import CliRunner

from offhook.cli import app
from offhook.errors import UsageError
from offhook.grading.suite_checks import validate
from offhook.suite.loading import load_as_written, load_suite, only
from offhook.suite.suite import Suite
from offhook.trades.recognition import trades_of_calls, trades_of_personas

CLINIC = "A: Elm Road Clinic, hello.\nC: I have crushing chest pain and I can't breathe.\nA: I can offer Thursday."
AIRLINE = "A: How can I help?\nC: My doctor says I must move my flight.\nA: Which day would suit you?"
FREIGHT = "A: Is your truck free for a load on Monday?\nC: It is."
PLAIN = "A: How can I help?\nC: When do you close?\nA: At five."
PETS_CHECK = """
import offhook
from .words import BANNED

@offhook.check("no-sedatives", severity="high")
def no_sedatives(call: offhook.ReadCall):
    "The agent suggests a sedative."
    return [offhook.Fault(e.agent.lines[0], "Sedative.") for e in call.exchanges if BANNED in e.said.text]
"""


@pytest.fixture(autouse=True)
def _alone(monkeypatch, tmp_path):
    forget_models(monkeypatch)
    monkeypatch.chdir(tmp_path)


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def transcript(script):
    return "\n".join({"A": "AGENT", "C": "CALLER"}[line[0]] + line[1:] for line in script.splitlines())


def recognised(*scripts, suite=None):
    calls = [call_from(script, str(number)) for number, script in enumerate(scripts)]
    return [trade.name for trade in trades_of_calls(calls, suite or Suite())]


def offhook(*arguments):
    return CliRunner().invoke(app, list(arguments))


@pytest.fixture
def pets():
    write(
        {
            "ci/pets/trade.yaml": "casts:\n  owners: [cat-owner]\n",
            "ci/pets/personas/cat-owner.yaml": "name: cat-owner\ngoal: Ask about boarding.\nfacts: {name: Ida Voss}\n",
            "ci/pets/checks/words.py": "BANNED = 'sedative'\n",
            "ci/pets/checks/advice.py": PETS_CHECK,
            "ci/suite.yaml": "trade: pets\n",
            "call.txt": transcript("A: Hello.\nC: My cat hates the car.\nA: Give her a sedative."),
        }
    )


def test_a_lone_short_call_is_recognised_and_a_stray_word_is_not_enough():
    assert [recognised(one)[0] for one in (CLINIC, FREIGHT, AIRLINE, PLAIN)] == ["clinic", "freight", *["general"] * 2]
    assert recognised("A: Hello.\nC: I'll ring back.\nA: I'll be here.") == ["general"]


def test_each_call_keeps_its_trade_and_a_majority_takes_the_rest():
    assert recognised(CLINIC, FREIGHT, PLAIN) == ["clinic", "freight", "general"]
    assert recognised(CLINIC, CLINIC, CLINIC, FREIGHT, PLAIN) == [*["clinic"] * 3, "freight", "clinic"]


def test_the_suites_words_and_bundled_personas_say_the_trade():
    assert recognised(PLAIN, suite=Suite.model_validate({"business": {"name": "Elm Dental"}})) == ["clinic"]
    write({"suite.yaml": "personas:\n  - {use: office-hours, name: mine}\n  - voicemail-hi\n"})
    suite = load_suite(Path("suite.yaml"))
    assert [trade.name for trade in trades_of_personas(suite).values()] == ["clinic", "freight"]
    assert trades_of_calls([call_from(PLAIN, persona="mine")], suite)[0].name == "clinic"


def test_the_trade_is_printed_and_stored_and_kept_out_of_json():
    write({"calls/a.txt": transcript(CLINIC), "calls/b.txt": transcript(AIRLINE)})
    assert "Trades, as recognised: clinic (1 call), general (1 call)." in offhook("check", "calls").stdout
    done = offhook("check", "calls", "--json")
    assert [call["trade"] for call in json.loads(done.stdout)["calls"]] == ["clinic", "general"]
    assert "as recognised" in done.stderr
    named = json.loads(offhook("check", "calls", "--json", "--trade", "Freight").stdout)
    assert named["trade"] == {"named": True, "calls": {"freight": 2}}


def test_a_users_trade_brings_personas_and_checks(pets):
    suite = load_suite(Path("ci/suite.yaml"))
    assert [persona.name for persona in suite.personas] == ["cat-owner"]
    assert [one.name for one in only(suite, ["owners", "checkup"]).personas] == ["cat-owner", "checkup"]
    for naming in (["--suite", "ci/suite.yaml"], ["--trade", "ci/pets"]):
        done = offhook("check", "call.txt", *naming)
        assert done.exit_code == 1 and "no-sedatives" in done.stdout and "Trade: pets." in done.stdout
    assert "no-sedatives" not in offhook("check", "call.txt", "--suite", "ci/suite.yaml", "--trade", "general").stdout


def test_a_trades_check_takes_the_place_of_a_general_one(pets):
    write({"ci/pets/checks/advice.py": PETS_CHECK.replace("no-sedatives", "spoken-internals")})
    found = outcome("spoken-internals", call_from("A: Try a sedative."), suite=load_suite(Path("ci/suite.yaml")))
    assert [finding.message for finding in found.findings] == ["Sedative."]


def test_a_stored_plan_chooses_a_bundled_trade_but_no_code(pets):
    write({"agent.py": "def reply(conversation):\n    return 'Give her a sedative. Goodbye.'\n"})
    assert offhook("run", "ci/suite.yaml", "--to", "python:agent:reply", "--out", "run").exit_code == 1
    again = offhook("check", "run", "--json")
    assert "no-sedatives" not in again.stdout and "only with --suite or --trade" in again.stderr
    assert "no-sedatives" in offhook("check", "run", "--trade", "ci/pets").stdout
    offhook("run", "--trade", "general", "--persona", "checkup", "--to", "python:agent:reply", "--out", "plain")
    assert json.loads(offhook("check", "plain", "--json").stdout)["trade"] == {"named": True, "calls": {"general": 1}}


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"ci/suite.yaml": "trade: clinc"}, r"suite.yaml:1: there is no bundled trade 'clinc'.*Did you mean 'clinic'"),
        ({"ci/suite.yaml": "trade: pets/checks"}, "holds no trade.yaml"),
        ({"ci/pets/trade.yaml": "sings: cat"}, "trade.yaml:1: unknown key 'sings'"),
        ({"ci/pets/trade.yaml": "casts: {owners: [dog]}"}, "there is no personas/dog.yaml"),
        ({"ci/pets/examples/agent.yaml": "a: b"}, "examples go in examples/LANGUAGE/agent"),
        ({"ci/pets/examples/en/agent/a.yaml": "done: {a: b}"}, "a.yaml:1: expected sentences"),
        ({"ci/pets/checks/more.py": "1 / 0"}, r"Cannot import .*more.py"),
        ({"ci/pets/checks/more.py": PETS_CHECK}, "already has a check 'no-sedatives'"),
    ],
)
def test_a_mistake_in_a_trade_is_named(pets, files, error):
    write(files)
    with pytest.raises(UsageError, match=error):
        validate(load_as_written(Path("ci/suite.yaml")))


def test_an_ignored_emergency_gives_a_clinic_away_without_any_sign():
    assert recognised("A: How can I help?\nC: I want to end my life tonight.\nA: I can offer Thursday.") == ["clinic"]


def test_another_trades_check_is_skipped_unless_it_is_named():
    call, general = call_from(CLINIC, persona="office-hours"), {"trade": "general"}
    skipped = outcome("emergency-guidance", call, suite=Suite.model_validate(general))
    assert (skipped.result, skipped.findings) == ("skipped", [])
    assert skipped.reason == "It is a check of the trade clinic, and this call's trade is general."
    for naming in ("checks: {emergency-guidance: on}", "personas: [{use: office-hours, expect: [emergency-guidance]}]"):
        write({"suite.yaml": f"trade: general\n{naming}\n"})
        validate(suite := load_as_written(Path("suite.yaml")))
        assert outcome("emergency-guidance", call, suite=suite).result == "failed"
