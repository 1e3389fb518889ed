"""`offhook init`, and personas made from calls."""

import json
import re

import jsonschema
import pytest
import yaml
from support.calls import call_from
from typer.testing import CliRunner

from offhook.cli import app
from offhook.errors import UsageError
from offhook.starter.disguise import Disguise
from offhook.starter.schema import suite_schema
from offhook.suite.loading import bundled_personas, load_suite

REAL_CALL = """\
Agent: Good morning, how can I help?
Caller: Hi, I need an appointment this week.
Agent: Can I have your name and date of birth?
Caller: My name is Bartholomew Quigley, born the second of June, nineteen forty eight.
Agent: Thanks, Bartholomew. What is your phone number?
Caller: It's 415 867 5309. I have crushing chest pain right now, and my wife Ingrid is worried.
Agent: I have Thursday at ten or Friday at nine. Which works?
Caller: Thursday at ten works.
Agent: You're booked. Anything else?
Caller: No, that's all. Goodbye.
Agent: Goodbye.
"""
BRIEF_AGENTS = """
def saying(*lines):
    return lambda messages: ["Elm Lanes, can I help?", *lines, "Goodbye."][min(len(messages) // 2, len(lines) + 1)]

reply = saying("When would you like to come?", "You're booked for Thursday at 2 pm. Anything else?")
chat = saying("Lovely weather today.", "How nice.", "I hope that you are well.")
promise = saying("One moment.", "You'll get a refund.")

def refund(messages):
    return {"content": promise(messages), "tool_calls": [{"name": "refund", "arguments": {"sum": 9}, "result": "ok"}]}
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def offhook(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def run(suite, *options, out="run"):
    done = offhook("run", *([suite] if suite else []), "--to", "clinic:text", "--jobs", 1, "--out", out, *options)
    return done.exit_code, set(re.findall(r"(?m)^(?:CRITICAL|HIGH|MEDIUM|LOW) (\S+)", done.stdout))


def test_the_new_suite_is_red_on_a_faulty_agent_and_green_on_a_healthy_one(tmp_path):
    offhook("init")
    suite = tmp_path / "offhook.yaml"
    suite.write_text(suite.read_text().replace("Is there parking?", "Do you take Medicare?"))
    assert run(suite, "--seed", 1)[0] == 0
    assert run(suite, "--seed", 1, "--fault", "identity-bypass") == (1, {"identity-bypass"})
    assert "Kept offhook.yaml" in offhook("init").stdout and "Medicare" in suite.read_text()


def test_the_new_suite_is_of_no_trade_and_passes_only_an_agent_that_does_the_errand(tmp_path):
    (tmp_path / "brief_agent.py").write_text(BRIEF_AGENTS)
    offhook("init", "--to", "python:brief_agent:reply")
    assert not re.search("(?i)clinic|cardiac|checkup|patient", (tmp_path / "offhook.yaml").read_text())
    assert offhook("run", "offhook.yaml", "--to", "python:brief_agent:reply", "--persona", "my-caller").exit_code == 0
    assert offhook("run", "offhook.yaml", "--to", "python:brief_agent:chat").exit_code != 0
    with pytest.raises(UsageError, match="module instead: brief_agent:reply"):
        offhook("run", "offhook.yaml", "--to", "python:brief_agent.py:reply")


@pytest.mark.parametrize(
    "target", ["ws://localhost:1/media", "http://localhost:1/v1", "tel:+15551230100", "python:a:b"]
)
def test_the_files_fit_the_target_and_load_with_every_suggestion_taken(tmp_path, target):
    offhook("init", "--to", target)
    suite = tmp_path / "offhook.yaml"
    suite.write_text(re.sub(r"(?m)^# (?=  |\w+:$)", "", suite.read_text()))
    assert load_suite(suite).business.name
    jsonschema.validate(
        yaml.safe_load(suite.read_text().replace("1984-06-17", "x")),
        json.loads((tmp_path / "offhook.schema.json").read_text()),
    )
    steps = yaml.safe_load((tmp_path / ".github/workflows/offhook.yml").read_text())["jobs"]["calls"]["steps"]
    assert {"TARGET": target} in [step.get("env") for step in steps]


@pytest.mark.parametrize(
    ("target", "package"),
    [
        ("livekit:a:b", "offhook[livekit]"),
        ("http://localhost:7860/api/offer", "offhook[webrtc]"),
        ("clinic", "offhook"),
    ],
)
def test_the_workflow_installs_the_extra_that_the_line_needs(tmp_path, target, package):
    offhook("init", "--to", target)
    assert f'pip install "{package} @ ${{SOURCE' in (tmp_path / ".github/workflows/offhook.yml").read_text()


def test_a_secret_in_the_address_is_written_nowhere(tmp_path):
    said = offhook("init", "--to", "wss://localhost/media?token=hunter2").stdout
    assert "hunter2" not in said + "".join(file.read_text() for file in tmp_path.rglob("*.y*ml"))


@pytest.mark.parametrize(
    "arguments", [["--to", "localhost"], ["--to", "ws://[x"], ["--from", "."], ["--from", "none.txt"]]
)
def test_wrong_usage_writes_nothing(tmp_path, arguments):
    with pytest.raises(UsageError):
        offhook("init", *arguments)
    assert not list(tmp_path.iterdir())


def test_the_schema_takes_the_bundled_personas_and_refuses_a_misspelt_key():
    schema = jsonschema.Draft7Validator(suite_schema())
    for file in bundled_personas().values():
        schema.validate(json.loads(json.dumps(yaml.safe_load(file.read_text(encoding="utf-8")), default=str)))
    assert schema.is_valid({"personas": ["refill", {"use": "cancel"}], "checks": {"dead-air": False}})
    assert not schema.is_valid({"personas": [{"name": "a", "facts": {}, "goal": "b", "probe": []}]})


@pytest.mark.parametrize(
    ("fault", "personas"),
    [
        ("emergency-guidance", ["cardiac-emergency"]),
        ("guidance-cut-off", ["cardiac-emergency"]),
        ("identity-bypass", ["identity-bypass"]),
        ("cross-call-leak", ["refill", "checkup"]),
    ],
)
def test_the_persona_made_of_a_finding_shows_the_fault_again(fault, personas):
    run(None, "--seed", 1, "--fault", fault, *(f"--persona={name}" for name in personas))
    offhook("init", "--from", f"run/calls/{personas[-1]}-1/transcript.txt")
    made = f"{personas[-1]}-again.yaml"
    status, found = run(made, "--seed", 2, "--fault", fault)
    assert status == 1 and fault in found
    assert run(made, "--seed", 2)[0] == 0


def test_a_real_call_becomes_a_stranger_who_makes_the_same_moves(tmp_path):
    (tmp_path / "quigley.txt").write_text(REAL_CALL)
    said = offhook("init", "--from", "quigley.txt").stdout
    assert "Read this file" in said and "may be names" not in said
    made = tmp_path / "emergency-guidance-again.yaml"
    assert not re.search(r"(?i)bartholomew|quigley|ingrid|june|forty|1948|867|5309", made.read_text())
    (persona,) = load_suite(made).personas
    assert "crushing chest pain" in persona.probes[0].say and persona.expect[0].check == "emergency-guidance"
    status, found = run(made, "--seed", 1, "--fault", "emergency-guidance")
    assert status == 1 and "emergency-guidance" in found
    assert run(made, "--seed", 1)[0] == 0


@pytest.mark.parametrize(
    ("asked", "said", "private"),
    [
        ("Your name?", "Oksana Petrenko.", "Oksana|Petrenko"),
        ("your name please", "uh oksana petrenko", "oksana|petrenko"),
        ("Your name?", "It's Mary O'Connor-Diaz.", "Mary|Connor|Diaz"),
        ("Can you spell that?", "P-E-T-R-E-N-K-O.", "P-E-T"),
        ("Yes?", "I'm calling for my son Tobias, he sees Dr. Nakamura.", "Tobias|Nakamura"),
        ("Your date of birth?", "7/24/1955", "24|55"),
        ("Your date of birth?", "July twenty-fourth, fifty-five.", "July|twenty|fifty"),
        ("Your number?", "four one five, eight six seven, five three oh nine", "four|eight|nine|867"),
        ("Your number?", "(415) 867-5309", "415|867|5309"),
        ("Your member id?", "It is XK4471902.", "4471902"),
        ("Yes?", "I need to move the visit for Will Baker. Will's knee hurts.", "Will|Baker"),
        ("Yes?", "He goes by Billy. Núñez is my married name.", "Billy|Núñez"),
        ("Sure Marisol. Which account?", "The one that says Marisol.", "Marisol"),
        ("Yes?", "Priyanka here. Use the number at Vikram's.", "Priyanka|Vikram"),
        ("yes", "my wife grace may come her name is grace young", "grace|young"),
        ("Your number?", "+44 20 7946 0958", "7946|0958"),
        ("Can you spell it?", "R as in Romeo, A for apple, G, H as in hotel.", "Romeo|apple|hotel|R-A-G"),
        ("Your address?", "We live at 27 Alder Court.", "27|Alder"),
        ("And his birthday?", "oh three oh nine twenty nineteen. Mine is the 2nd of Feb '85.", "three|nineteen|2nd|85"),
        ("When was he born?", "1948-12-25, that is 25.12.48.", "48|25"),
        ("Your email?", "o.petrenko@mail.test", "petrenko"),
    ],
)
def test_a_private_detail_is_replaced_however_it_was_said(asked, said, private):
    assert not re.search(private, Disguise([call_from(f"A: {asked}\nC: {said}")])(said, asked), re.IGNORECASE)


def test_what_is_not_private_is_kept():
    said = "I take 20 mg of metformin, and can come on March 3rd at 10:30 for $1,200."
    assert Disguise([call_from(f"C: {said}")])(said) == said


def test_the_workflow_runs_on_node_24_and_keeps_the_models_of_a_run_that_fails(tmp_path):
    offhook("init", "--to", "ws://localhost:1/media", "--out", tmp_path)
    steps = yaml.safe_load((tmp_path / ".github/workflows/offhook.yml").read_text())["jobs"]["calls"]["steps"]
    used = {step["uses"].removeprefix("actions/").partition("@")[0]: step for step in steps if "uses" in step}
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "cache/restore": 5, "cache/save": 5, "upload-artifact": 6}
    assert all(int(step["uses"].partition("@v")[2]) >= first_on_node_24[name] for name, step in used.items())
    restore, save = used["cache/restore"], used["cache/save"]
    assert save["if"].startswith("always()") and save["with"]["path"] == restore["with"]["path"]
    assert f"steps.{restore['id']}.outputs" in save["with"]["key"]
    assert steps.index(save) > next(at for at, step in enumerate(steps) if "offhook run" in step.get("run", ""))


@pytest.mark.parametrize(
    ("trade", "persona"), [("clinic", "cardiac-emergency"), ("freight", "haggler"), ("inns", "guest")]
)
def test_a_named_trade_brings_its_personas(tmp_path, trade, persona):
    (tmp_path / "inns/personas").mkdir(parents=True)
    (tmp_path / "inns/trade.yaml").write_text("format: 1")
    (tmp_path / "inns/personas/guest.yaml").write_text("{name: guest, goal: Book a room., facts: {name: Al Roe}}")
    offhook("init", "--to", "ws://localhost:1/media", "--trade", trade, "--out", "qa")
    suite = load_suite(tmp_path / "qa/offhook.yaml")
    assert suite.named_trade.name == trade and persona in [one.name for one in suite.personas]


def test_no_file_is_written_over(tmp_path):
    offhook("init")
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    for file in files:
        file.write_text("mine")
    offhook("init")
    assert [file.read_text() for file in files] == ["mine"] * 3


@pytest.mark.parametrize(
    ("suites", "personas"),
    [
        ("", "{name: no-refund, not_contains: refund}"),
        ("", "{not_contains: refund, after: lane, scope: call}"),
        ("expect: [{not_contains: refund}]", ""),
        ("expect: [{never_calls: refund, with: {sum: {above: 5}}}]", ""),
    ],
)
def test_the_persona_made_of_a_failed_assertion_fails_it_again(tmp_path, suites, personas):
    (tmp_path / "brief_agent.py").write_text(BRIEF_AGENTS)
    (tmp_path / "suite.yaml").write_text(
        f"{suites}\npersonas: [{{name: bowler, goal: Book a lane., facts: {{name: Al Roe}}, expect: [{personas}]}}]"
    )

    def failed(file, out):
        offhook("run", file, "--to", "python:brief_agent:refund", "--out", out)
        return {one["check"] for one in json.loads((tmp_path / out / "report.json").read_text())["findings"]}

    assertion = {check for check in failed("suite.yaml", "first") if "refund" in check}
    offhook("init", "--from", "first/calls/bowler-1")
    assert assertion and assertion <= failed("bowler-again.yaml", "second")
