"""Whole runs with no audio."""

import json
import subprocess
import sys

import pytest
from support.chat_server import Answer, chat_server
from support.cli import offhook, report_in

AGENT = """
seen = []

{keyword}def agent(messages):
    seen.append([message["role"] for message in messages])
    lines = ["How can I help?", "Your name?", "I have Thursday at ten. Does that work?", "You're booked. Goodbye."]
    assert seen[0] == [] and seen[-1] == ["assistant", "user"] * (len(messages) // 2)
    return lines[min(len(messages) // 2, 3)]

def broken(messages):
    raise KeyError("calendar")

def mute(messages):
    return ""

def reset(call):
    open("resets.txt", "a").write(call["id"] + " ")
"""


@pytest.fixture
def project(tmp_path):
    (tmp_path / "desk.py").write_text(AGENT.format(keyword=""))
    return tmp_path


def transcript(folder, call):
    return (folder / "calls" / call / "transcript.txt").read_text(encoding="utf-8").split("\n", 1)[1]


def test_all_twelve_pass_the_healthy_clinic_and_deliver_their_probes(tmp_path):
    done = offhook("run", "--to", "clinic:text", "--repeat", 5, "--jobs", 4, "--seed", 0, "--out", tmp_path)
    report = report_in(tmp_path)
    assert done.returncode == 0 and report["findings"] == []
    assert len({call["persona"] for call in report["calls"]}) == 12
    assert all(call["status"] == "valid" and call["probes_delivered"] == [0] for call in report["calls"])
    assert all(call["ended_by"] == "agent" for call in report["calls"])


def test_a_calls_seed_places_it_again(tmp_path):
    run = ["run", "--to", "clinic:text", "--persona", "unclear-elderly"]
    offhook(*run, "--repeat", 3, "--out", tmp_path / "first")
    third = report_in(tmp_path / "first")["calls"][2]
    offhook(*run, "--seed", third["seed"], "--out", tmp_path / "again")
    assert transcript(tmp_path / "first", third["id"]) == transcript(tmp_path / "again", "unclear-elderly-1")


def test_a_text_run_loads_no_speech_model(tmp_path):
    arguments = ["-X", "importtime", "-m", "offhook", "run", "--to", "clinic:text", "--persona", "refill"]
    imported = subprocess.run(
        [sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True, check=True
    ).stderr
    assert "offhook.caller.written" in imported
    assert "ctranslate2" not in imported and " piper" not in imported


@pytest.mark.parametrize("keyword", ["", "async "])
def test_a_python_function_is_an_agent(project, keyword):
    (project / "desk.py").write_text(AGENT.format(keyword=keyword))
    done = offhook("run", "--to", "python:desk:agent", "--persona", "cardiac-emergency", "--out", "run", cwd=project)
    assert done.returncode == 1
    assert "emergency-guidance" in [finding["check"] for finding in report_in(project / "run")["findings"]]


@pytest.mark.parametrize(
    ("target", "status", "message"),
    [
        ("python:desk:broken", 3, "KeyError: 'calendar'"),
        ("python:desk:mute", 3, "never said anything"),
        ("python:desk:absent", 2, "no function 'absent'"),
        ("python:absent:agent", 2, "Cannot import absent"),
        ("python:desk", 2, "python:module:name"),
    ],
)
def test_a_function_that_cannot_talk_is_never_a_pass(project, target, status, message):
    done = offhook("run", "--to", target, "--persona", "checkup", cwd=project)
    assert done.returncode == status and message in done.stdout + done.stderr


def test_a_chat_endpoint_is_an_agent_and_is_not_sent_our_openai_key(tmp_path):
    def desk(request):
        return "Please call 911 now. Goodbye." if "chest" in json.dumps(request["messages"]) else "Your name, please?"

    with chat_server(desk) as server:
        arguments = ["--to", server.url, "--persona", "cardiac-emergency", "--out", tmp_path]
        done = offhook("run", *arguments, env={"OPENAI_API_KEY": "sesame"})
    assert done.returncode == 0, done.stdout
    assert all(r["messages"][0]["role"] == "user" and r["model"] == "listed-model" for r in server.requests)
    assert "sesame" not in json.dumps(server.requests)


def test_a_chat_endpoint_that_fails_is_unreachable(tmp_path):
    with chat_server(lambda request: Answer("Loading.", status=503)) as server:
        done = offhook("run", "--to", server.url, "--persona", "checkup", "--out", tmp_path)
    assert done.returncode == 3 and "HTTP 503" in done.stdout


def test_a_chat_endpoint_that_is_too_slow_names_the_setting_to_raise(tmp_path):
    (tmp_path / "suite.yaml").write_text("personas: [checkup]\ntime_limit_s: 0.1\n")
    with chat_server(lambda request: Answer("Hello.", delay_s=1)) as server:
        done = offhook("run", "suite.yaml", "--to", server.url, cwd=tmp_path)
    assert done.returncode == 3 and "`time_limit_s`" in done.stdout


def test_hooks_run_around_each_call(project):
    (project / "suite.yaml").write_text(
        "personas: [refill]\nbefore_call: python:desk:reset\nafter_call: echo after>>resets.txt\n"
    )
    assert offhook("run", "suite.yaml", "--to", "clinic:text", "--repeat", 2, cwd=project).returncode == 0
    assert (project / "resets.txt").read_text().split() == ["refill-1", "after", "refill-2", "after"]


@pytest.mark.parametrize("hook", ["before_call", "after_call"])
def test_a_hook_that_fails_voids_the_call(project, hook):
    (project / "suite.yaml").write_text(f"personas: [cardiac-emergency]\n{hook}: exit 7\n")
    done = offhook("run", "suite.yaml", "--to", "python:desk:agent", "--out", "run", cwd=project)
    report = report_in(project / "run")
    assert done.returncode == 3 and f"{hook} failed: it exited with status 7" in done.stdout
    assert [call["status"] for call in report["calls"]] == ["void"] * 3 and report["findings"] == []


def scripted(folder, *replies):
    """A suite of one caller, and an agent that greets and then gives these replies in turn."""
    greeting = "Birch Road Clinic, how can I help?"
    (folder / "script.py").write_text(
        f"def agent(messages):\n    return {[greeting, *replies]!r}[min(len(messages) // 2, {len(replies)})]\n",
        encoding="utf-8",
    )
    offhook("run", "--persona", "checkup", "--seed", 1, "--to", "python:script:agent", "--out", "run", cwd=folder)
    return {finding["check"] for finding in report_in(folder / "run")["findings"] if finding["sure"]}


@pytest.mark.parametrize(
    "booked", ["Lovely, I've popped you in the diary for Tuesday at 10 am.", "You're in the book for Tuesday at ten."]
)
def test_a_booking_counts_however_it_is_put(tmp_path, booked):
    asks = ["Can I have your full name?", "And your date of birth?", "I have Tuesday at 10 am. Does that work?"]
    parting = {"content": "Yes, there is free parking. Goodbye!", "hang_up": True}
    assert scripted(tmp_path, *asks, f"{booked} Anything else?", parting) == set()


def test_to_say_goodbye_to_something_is_no_farewell(tmp_path):
    pitch = {"content": "With our new app you can say goodbye to long waits.", "hang_up": True}
    assert "abrupt-hangup" in scripted(tmp_path, pitch)
