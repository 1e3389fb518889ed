"""Runs against `held_agent`, in processes that a test may kill."""

import contextlib
import os
import shutil
import subprocess
import time
from pathlib import Path

from support.cli import COMMAND, report_in

SUITE = "personas: [checkup]\nbefore_call: python:held_agent:dialled\n"
RUN = ["run", "suite.yaml", "--to", "python:held_agent:answer", "--out", "out"]


def set_up(folder, more=""):
    shutil.copy(Path(__file__).with_name("held_agent.py"), folder)
    (folder / "suite.yaml").write_text(SUITE + more)


def dialled(folder):
    """Each call that reached the agent, with the process that placed it."""
    log = folder / "dialled.log"
    return [(line.split()[0], int(line.split()[1])) for line in log.read_text().splitlines()] if log.exists() else []


def statuses(folder):
    return {call["id"]: call["status"] for call in report_in(folder / "out")["calls"]}


def until(condition, within_s=90):
    deadline = time.monotonic() + within_s
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


@contextlib.contextmanager
def started(folder, name, *arguments, env=None):
    """offhook in the background. `said()` is its output so far."""
    output = folder / f"{name}.out"
    with output.open("w") as file:
        process = subprocess.Popen(
            [*COMMAND, *map(str, arguments)], cwd=folder, stdout=file, stderr=file, env=os.environ | (env or {})
        )
    process.said = lambda: " ".join(output.read_text().split())
    try:
        yield process
    finally:
        process.kill()
        process.wait()
        print(f"--- {name}\n{output.read_text()}")
    assert "Traceback" not in process.said()
