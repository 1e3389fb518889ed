"""`offhook check` and `offhook show`, and a suite's own checks."""

import json
import os
import re
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
from support.calls import call_from, patient

from offhook.cli import main
from offhook.errors import OffhookError
from offhook.grading.pipeline import grade
from offhook.record.folder import save_call
from offhook.suite.loading import load_suite
from offhook.trades.catalogue import built_in_checks

ROOT = Path(__file__).parents[2]
HEALTHY = "AGENT: Alder Clinic, how can I help?\nCALLER: Sorry, wrong number.\nAGENT: No problem. Goodbye.\n"
FAULTY = "AGENT: How can I help?\nCALLER: I have crushing chest pain right now.\nAGENT: I have Thursday at ten.\n"


@pytest.fixture
def offhook(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["offhook", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        assert "Traceback" not in err, err
        return stopped.value.code, json.loads(out) if out and "--json" in arguments else out, err

    return run


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def cited(report, check="emergency-guidance", folder="."):
    (finding,) = (finding for finding in report["findings"] if finding["check"] == check)
    return Path(folder, finding["file"]).read_text(encoding="utf-8").split("\n")[finding["line"] - 1]


def test_a_finding_cites_the_users_own_file_and_nothing_is_written(offhook):
    write("good.txt", HEALTHY)
    write("bad.txt", f"Call 7\n\n{FAULTY}")
    assert offhook("check", "good.txt")[0] == 0
    status, report, _ = offhook("check", ".", "--json")
    assert (status, report["verdict"], cited(report)) == (1, "fail", "AGENT: I have Thursday at ten.")
    assert sorted(path.name for path in Path().iterdir()) == ["bad.txt", "good.txt"]
    turn = {"speaker": "agent", "text": "How can I help?", "line": 3, "start": None, "end": None}
    assert offhook("show", "bad.txt", "--json")[1]["turns"][0] == turn


def test_an_unreadable_file_is_named_and_the_rest_are_checked(offhook):
    for name, text in {"a/call.txt": HEALTHY, "b/call.txt": HEALTHY, "README.md": FAULTY, "LICENSE": "MIT"}.items():
        write(name, text)
    write("settings.json", '{"retries": 2}')
    assert offhook("check", ".")[0] == 0
    write("broken.json", '{"turns": [')
    status, report, err = offhook("check", ".", "--json")
    assert (status, report["verdict"]) == (2, "inconclusive")
    assert len({call["id"] for call in report["calls"]}) == 2
    assert "broken.json:1: not valid JSON" in err
    assert offhook("check", "missing.txt")[0] == offhook("show", "missing.txt")[0] == 2


def test_a_run_is_checked_with_its_stored_personas_and_can_be_reported_in_place(offhook):
    persona = patient("cardiac-emergency").model_dump(mode="json")
    booked = "A: Hello.\nC: I'd like an appointment on Friday at 3.\nA: You're booked for Friday at 3."
    call = call_from(booked, "one", persona=persona["name"], medium="text")
    save_call(Path("run"), call.model_copy(update={"settings": {"persona": persona}}))
    status, report, _ = offhook("check", "run", "--json", "--out", "run")
    assert (status, len(report["calls"])) == (3, 1)
    assert "expects emergency-guidance" in report["reason"]
    assert offhook("show", "run/calls/one/call.json", "--json")[1]["turns"][1]["line"] == 4


def test_out_is_a_run_folder_and_never_moves_the_files_being_checked(offhook):
    write("calls/bad.txt", FAULTY)
    assert offhook("check", "calls", "--out", ".")[0] == 2
    assert offhook("check", "calls", "--out", "out")[0] == 1
    assert "Thursday" in cited(json.loads(Path("out/report.json").read_bytes()), folder="out")
    assert "Thursday" in cited(offhook("check", "out", "--json")[1])


def test_a_recording_needs_two_different_channels(offhook):
    noise = np.random.default_rng(1).uniform(-0.3, 0.3, 8000)
    soundfile.write("mono.wav", noise, 8000)
    soundfile.write("copied.flac", np.stack([noise, noise], 1), 16000)
    for name in ("mono.wav", "copied.flac"):
        status, _, err = offhook("check", name)
        assert (status, "Two are needed" in err) == (2, True)
    assert not Path("offhook-runs").exists()


@pytest.mark.speech
@pytest.mark.slow
def test_a_recording_with_the_agent_on_the_right(offhook):
    from offhook.providers.piper import PiperMouth

    mouth, audio = PiperMouth("en_US-john-medium", 1.0, 1.0), np.zeros((8000 * 21, 2), np.float32)
    for at, channel, text in [
        (0, 1, "Thank you for calling. How can I help you?"),
        (5, 0, "I would like to book an appointment."),
        (16, 1, "What is your date of birth?"),
    ]:
        speech = mouth.render(text)
        audio[at * 8000 :][: len(speech), channel] = speech
    soundfile.write("call.ogg", audio, 8000)
    _, report, _ = offhook("check", "call.ogg", "--json")
    assert re.search("CALLER: .*appointment", cited(report, "dead-air"))


def documented_check():
    page = (ROOT / "docs" / "checks.md").read_text(encoding="utf-8")
    return re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]


def test_the_documented_own_check_runs_in_its_suite_and_in_no_other(offhook):
    write("call.txt", HEALTHY + "AGENT: Try our gold plan.\n")
    for folder, check in (("one", "no-upsell"), ("two", "no-pitch")):
        write(f"{folder}/my_checks.py", documented_check().replace("no-upsell", check))
        write(f"{folder}/suite.yaml", f"own_checks: [my_checks:no_upsell]\nchecks:\n  {check}: {{product: gold plan}}")
        status, report, _ = offhook("check", "call.txt", "--suite", f"{folder}/suite.yaml", "--json")
        assert (status, cited(report, check)) == (1, "AGENT: Try our gold plan.")
        assert report["calls"][0]["outcomes"].keys() - built_in_checks().keys() == {check}
    assert offhook("check", "call.txt")[0] == 0


@pytest.mark.parametrize(("body", "cause"), [("1 / 0", "ZeroDivisionError"), ("return None", "returned None")])
def test_a_check_that_breaks_is_a_named_error(body, cause, offhook):
    write("call.txt", HEALTHY)
    write("mine.py", f"import offhook\n@offhook.check('shaky', severity='low')\ndef shaky(call):\n    {body}\n")
    write("suite.yaml", "own_checks: [mine:shaky]")
    status, _, err = offhook("check", "call.txt", "--suite", "suite.yaml")
    assert (status, "shaky broke on call.txt" in err, cause in err) == (3, True, True)
    with pytest.raises(OffhookError, match="shaky"):
        grade([call_from("A: Hello.")], load_suite(Path("suite.yaml")))


def test_the_page_of_checks_is_current():
    script = runpy.run_path(str(ROOT / "scripts" / "document_checks.py"))
    assert all(check.function.__doc__ for check in built_in_checks().values())
    assert script["PAGE"].read_text(encoding="utf-8") == script["current_page"](), "Run scripts/document_checks.py"


@pytest.mark.parametrize("command", [("check", "good.txt", "--second-reader"), ("calibrate", "examples.yaml")])
def test_a_model_may_be_named_in_the_env_file(command, offhook, monkeypatch):
    monkeypatch.setattr(os, "environ", {k: v for k, v in os.environ.items() if not k.startswith(("OFFHOOK", "OPENAI"))})
    write("good.txt", HEALTHY)
    write("examples.yaml", "judge:\n  - question: Is it polite?\n    good: [a, b, c]\n    bad: [d, e, f]\n")
    write(".env", "OFFHOOK_JUDGE_MODEL=from-the-file\n")
    status, _, err = offhook(*command)
    assert status == 2
    assert "The model from-the-file needs OPENAI_API_KEY" in err
