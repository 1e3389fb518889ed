"""Runs on workers, through a real Temporal server."""

import asyncio
import contextlib
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading

import pytest
from support.cli import offhook, report_in
from support.held_calls import RUN, dialled, set_up, started, statuses, until
from support.no_speech import do_without_speech
from support.twilio import AGENT, standing_in
from typer.testing import CliRunner
from websockets.asyncio.server import serve

from offhook.cli import app
from offhook.record.folder import load_call
from offhook.suite.loading import knowing_the_sample_clinic, load_suite

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")]
KEY = "key-that-stays-on-the-worker"


def free_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        return unused.getsockname()[1]


@pytest.fixture(scope="module")
def server():
    pytest.importorskip("temporalio")
    if not shutil.which("temporal"):
        pytest.skip("Temporal is not installed")
    port, env = free_port(), os.environ | {"TEMPORAL_VERSION_CHECK_DISABLED": "1"}
    command = ["temporal", "server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            next(line for line in process.stdout if "Server:" in line)
            yield f"127.0.0.1:{port}"
        finally:
            process.kill()


def here(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def histories(server):
    """Every history on the server, as the bytes in which it is stored."""
    from temporalio.client import Client

    async def fetch():
        client, found = await Client.connect(server), []
        async for run in client.list_workflows():
            history = await client.get_workflow_handle(run.id, run_id=run.run_id).fetch_history()
            found.append(b"".join(event.SerializeToString() for event in history.events))
        return found

    return asyncio.run(fetch())


@contextlib.contextmanager
def cable(server):
    """An address that leads to the server while the event is set."""
    plugged_in, listener = threading.Event(), socket.create_server(("127.0.0.1", 0))

    def carry(source, sink):
        with contextlib.suppress(OSError), source:
            while (data := source.recv(65536)) and plugged_in.wait():
                sink.sendall(data)

    def accept():
        with contextlib.suppress(OSError):
            while near := listener.accept()[0]:
                far = socket.create_connection(("127.0.0.1", int(server.rpartition(":")[2])))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=carry, args=ends, daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    plugged_in.set()
    with listener:
        yield f"127.0.0.1:{listener.getsockname()[1]}", plugged_in


def test_no_worker_and_no_server_are_said(server, tmp_path, monkeypatch):
    monkeypatch.setattr("offhook.runner.temporal.waiting.TELL_AFTER_S", 0)
    monkeypatch.setattr("offhook.runner.temporal.waiting.NO_WORKER_S", 1)
    run = ["run", "--to", "clinic:text", "--out", tmp_path, "--temporal"]
    done = here(*run, server)
    assert "Waiting for a free worker" in done.output and f"offhook worker --temporal {server}" in str(done.exception)
    for command in (run, ["worker", "--temporal"]):
        assert "Cannot reach a Temporal server" in str(here(*command, f"127.0.0.1:{free_port()}").exception)


def test_a_run_on_a_worker_reports_the_same_and_leaves_nothing_private_in_the_history(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("offhook.runner.temporal.workflows.MOST_EVENTS", 30)
    set_up(tmp_path, "line: {headers: {Authorization: '${AGENT_KEY}'}}\nbusiness: {hours: {monday: 8:00-17:00}}")
    faulty = ["run", "--to", "clinic:text", "--fault", "emergency-guidance", "--seed", 1, "--repeat", 3]
    faulty += ["--persona", "cardiac-emergency", "--persona", "checkup"]
    with started(tmp_path, "worker", "worker", "--temporal", server, env={"AGENT_KEY": KEY}):
        assert here(*faulty, "--out", "near").exit_code == 1
        assert here(*faulty, "--out", "far", "--temporal", server).exit_code == 1
        assert here(*RUN, "--temporal", server).exit_code in (0, 1)
        failed = here("run", "--to", "python:absent:marmalade", "--out", "failed", "--temporal", server).exception
    assert "The worker on" in str(failed) and "absent" in str(failed)
    assert report_in(tmp_path / "far") == report_in(tmp_path / "near")
    assert [call["persona"] for call in report_in(tmp_path / "far")["calls"]].count("cardiac-emergency") == 1
    kept = histories(server)
    assert sum(b"checkup" in history and b"cardiac" in history for history in kept) > 1  # it went on in a new one
    facts = [value for persona in load_suite().personas for key, value in persona.facts.items() if len(value) > 8]
    assert not [text for text in (KEY, "AGENT_KEY", "marmalade", "Maple", *facts) if text.encode() in b"".join(kept)]
    assert not [file for file in tmp_path.glob("*/**/*") if file.is_file() and KEY.encode() in file.read_bytes()]


def test_a_hunt_on_a_worker_places_the_same_calls(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hunt = ["hunt", "--to", "clinic:text", "--persona", "cancel", "--seed", 1, "--calls", 5]
    with started(tmp_path, "worker", "worker", "--temporal", server):
        here(*hunt, "--out", "near")
        here(*hunt, "--out", "far", "--temporal", server)
    near, far = (
        {f.parent.name: f.read_text() for f in tmp_path.glob(f"{out}/calls/*/*.txt")} for out in ("near", "far")
    )
    assert near == far and len(far) == 5


def test_a_run_on_workers_survives_ctrl_c_and_a_kill(server, tmp_path):
    set_up(tmp_path)
    run = [*RUN, "--temporal", server, "--repeat", 3, "--no-early-stop"]
    for held in ("checkup-2", "checkup-2-retry1"):
        (tmp_path / f"hold-{held}").touch()
    with started(tmp_path, "worker", "worker", "--temporal", server) as worker:
        with started(tmp_path, "first", *run) as first:
            until(lambda: len(dialled(tmp_path)) == 2)
            first.send_signal(signal.SIGINT)
            first.wait(60)
        assert statuses(tmp_path) == {"checkup-1": "valid", "checkup-2": "void"}
        with started(tmp_path, "killed", *run, "--resume"):
            until(lambda: len(dialled(tmp_path)) == 3)
        with started(tmp_path, "last", *run, "--resume") as last:
            last.wait(60)
        assert "checkup-2-retry1: void" in worker.said()  # it hung up
    assert list(statuses(tmp_path)) == [call for call, _ in dialled(tmp_path)]
    assert list(statuses(tmp_path).values()) == ["valid", "void", "void", "valid", "valid"]


@pytest.mark.speech
def test_one_worker_is_killed_mid_call_and_the_other_finishes_the_run(server, tmp_path):
    (tmp_path / "suite.yaml").write_text("personas: [checkup]\ntime_limit_s: 9")
    with contextlib.ExitStack() as stack:
        clinic = stack.enter_context(started(tmp_path, "clinic", "clinic", "--port", 0))
        workers = [started(tmp_path, name, "worker", "--temporal", server, "--jobs", 1) for name in ("a", "b")]
        doomed, other = map(stack.enter_context, workers)
        until(lambda: "Ready" in doomed.said() and "Ready" in other.said())
        url = until(lambda: re.search(r"ws://\S+", clinic.said()))[0]
        arguments = ["--to", url, "--repeat", 2, "--no-early-stop", "--jobs", 2, "--out", "out", "--temporal", server]
        run = stack.enter_context(started(tmp_path, "run", "run", "suite.yaml", *arguments))
        until(lambda: "dialling" in doomed.said() and clinic.said().count("Answered") >= 2)
        doomed.kill()
        run.wait(200)
    calls = report_in(tmp_path / "out")["calls"]
    assert sorted(call["id"][:9] for call in calls if call["status"] == "valid") == ["checkup-1", "checkup-2"]
    assert [call["reason"] for call in calls].count("Its worker was lost during this call.") == 1
    assert 3 <= clinic.said().count("Answered") <= len(calls)
    assert all((tmp_path / "out/calls" / c["id"] / "audio.wav").exists() for c in calls if c["status"] == "valid")


def test_a_worker_that_is_cut_off_hangs_up_and_leaves_no_second_result(server, tmp_path):
    set_up(tmp_path)
    (tmp_path / "hold-checkup-1").touch()
    with (
        cable(server) as (address, plugged_in),
        started(tmp_path, "cut-off", "worker", "--temporal", address) as cut_off,
        started(tmp_path, "run", *RUN, "--temporal", server) as run,
    ):
        until(lambda: dialled(tmp_path))
        plugged_in.clear()
        with started(tmp_path, "other", "worker", "--temporal", server):
            until(lambda: len(dialled(tmp_path)) == 2)
            assert "checkup-1: void" in cut_off.said()  # before the call was placed again
            run.wait(60)
    assert statuses(tmp_path) == {"checkup-1": "void", "checkup-1-retry1": "valid"}
    assert "cut off" in report_in(tmp_path / "out")["calls"][0]["reason"]


async def test_the_phone_budget_holds_on_workers(server, tmp_path, monkeypatch):
    from offhook.runner.temporal.worker import work

    async def hangs_up_at_once(call):  # each is billed two minutes, and could have been five
        await call.open_stream()
        await call.report("completed")
        await call.send("stop")

    do_without_speech(monkeypatch.setattr)
    async with standing_in(monkeypatch, tmp_path) as twilio:
        twilio.script, stop = hangs_up_at_once, asyncio.Event()
        suite = f"phone: {{allowed_numbers: [{AGENT}], budget_usd: 8}}\nprices: {{twilio: {{per_minute: 1}}}}"
        (tmp_path / "suite.yaml").write_text(suite)
        working = asyncio.create_task(work(server, 3, print, stop))
        no_keys = {name: "" for name in os.environ if name.startswith("TWILIO")}
        arguments = ["run", "suite.yaml", "--to", f"tel:{AGENT}", "--jobs", 3, "--temporal", server]
        done = await asyncio.to_thread(offhook, *arguments, env=no_keys)
        stop.set()
        await working
    assert twilio.dial_requests == 2 and "budget of $8.00" in " ".join(done.stdout.split())


@pytest.mark.speech
def test_a_load_test_is_shared_among_the_workers(server, tmp_path):
    async def agent(socket):
        async for _ in socket:
            pass

    async def load():
        async with serve(agent, "127.0.0.1", 0) as agents:
            url = f"ws://127.0.0.1:{agents.sockets[0].getsockname()[1]}"
            options = ["--calls", 3, "--seconds", 2, "--ramp", 0, "--persona", "checkup", "--out", tmp_path / "out"]
            return await asyncio.to_thread(offhook, "load", "--to", url, *options, "--temporal", server)

    with (
        started(tmp_path, "a", "worker", "--temporal", server) as one,
        started(tmp_path, "b", "worker", "--temporal", server) as other,
    ):
        until(lambda: "Ready" in one.said() and "Ready" in other.said())
        done = asyncio.run(load())
    print(done.stdout, done.stderr)
    assert "among 2 workers" in done.stdout and sorted(statuses(tmp_path)) == ["checkup-1", "checkup-2", "checkup-3"]
    held = [load_call(file).events_of("load")[0].detail for file in tmp_path.glob("out/calls/*/call.json")]
    assert max(times["dialled_at"] for times in held) < min(times["ended_at"] for times in held)


def test_a_suite_reaches_the_workers_unchanged_and_a_written_secret_does_not(tmp_path):
    pytest.importorskip("temporalio")
    from offhook.runner.temporal.job import Job, job_for

    suite = knowing_the_sample_clinic(load_suite())
    sent = Job.model_validate(json.loads(job_for("clinic:text", [], suite).model_dump_json()))
    assert sent.open()[0].model_dump() == suite.model_dump()
    (tmp_path / "suite.yaml").write_text("line: {headers: {X-Api-Key: hunter2}}")
    for arguments in ([tmp_path / "suite.yaml", "--to", "clinic"], ["--to", "ws://127.0.0.1:1/?token=hunter2"]):
        refusal = str(here("run", *arguments, "--temporal", "127.0.0.1:1").exception)
        assert "${NAME}" in refusal and "hunter2" not in refusal


def test_without_the_extra_the_error_says_how_to_install_it(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("offhook.runner.temporal")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "temporalio", None)
    assert "'.[temporal]'" in str(here("worker").exception)
