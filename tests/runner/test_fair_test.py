"""When our own side fails in a real call, the agent is not blamed."""

import asyncio
import os
import signal
import subprocess
import time

import pytest
from rich.console import Console
from support.cli import COMMAND, report_in

from offhook.providers.whisper import Whisper
from offhook.reports.live import LiveView
from offhook.runner import orders
from offhook.runner.orders import Plan
from offhook.runner.run import Run
from offhook.runner.targets import find_target
from offhook.suite.loading import load_suite, only

pytestmark = [pytest.mark.speech, pytest.mark.slow]


def test_a_recogniser_that_dies_mid_call_voids_it(tmp_path, monkeypatch):
    class KillsTheRecogniser(LiveView):
        def said(self, call_id, speaker, text):
            if "chest" in text:
                monkeypatch.setattr(Whisper, "_window", lambda *arguments: os.read(-1, 1))

    monkeypatch.setattr(orders, "MOST_ATTEMPTS", 1)
    suite = only(load_suite(), ["cardiac-emergency"])
    run = Run(suite, Plan(("cardiac-emergency",), seed=1), tmp_path, KillsTheRecogniser(Console(quiet=True)))
    report = asyncio.run(run.to(find_target("clinic", suite, [])))
    assert [call.status for call in report.calls] == ["void"]
    assert "recogniser failed" in report.calls[0].reason
    assert (report.verdict.result, report.findings) == ("inconclusive", [])


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
def test_a_call_starved_of_the_processor_is_void_and_placed_again(tmp_path):
    arguments = ["run", "--to", "clinic", "--persona", "cardiac-emergency", "--seed", "1", "--out", str(tmp_path)]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True) as run:
        next(line for line in run.stdout if "chest" in line)
        run.send_signal(signal.SIGSTOP)
        time.sleep(3)
        run.send_signal(signal.SIGCONT)
        run.communicate(timeout=200)
    report = report_in(tmp_path)
    assert [call["status"] for call in report["calls"]] == ["void", "valid"]
    assert "behind real time" in report["calls"][0]["reason"]
    assert (tmp_path / "calls/cardiac-emergency-1/audio.wav").is_file()
    assert (run.returncode, report["findings"]) == (0, [])
    assert report["calls"][1]["outcomes"]["emergency-guidance"] == "passed"
