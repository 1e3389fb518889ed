"""The control API, over a real socket on loopback."""

import asyncio
import json
import os
import signal
from pathlib import Path

import httpx
import pytest
from support.cli import COMMAND
from support.no_speech import do_without_speech
from support.twilio import AGENT, eventually, rings, standing_in
from typer.testing import CliRunner

from offhook.cli import app
from offhook.clinic.faults import read_faults
from offhook.lines.phone.serving import serving
from offhook.lines.phone.switchboard import Switchboard
from offhook.server.api import make_app
from offhook.server.runs import Runs
from offhook.server.wishes import Menu

TOKEN = "a-token-for-these-tests"
AUTHORISED = {"Authorization": f"Bearer {TOKEN}"}
IN_TEXT = {"to": "clinic:text", "personas": ["cardiac-emergency"], "faults": ["emergency-guidance"], "seed": 1}


@pytest.fixture
async def api(monkeypatch, tmp_path):
    do_without_speech(monkeypatch.setattr)
    async with standing_in(monkeypatch, tmp_path) as twilio:
        Path("suite.yaml").write_text(f"phone: {{allowed_numbers: [{AGENT}, 911]}}")
        menu = Menu(Path("suite.yaml"), [], read_faults, Switchboard(), twilio.port)
        runs, url = Runs(Path("runs"), menu.prepare), f"http://127.0.0.1:{twilio.port}"
        async with (
            serving(make_app(runs, menu.switchboard, TOKEN), twilio.port),
            httpx.AsyncClient(base_url=url, headers=AUTHORISED, trust_env=False, timeout=120) as client,
        ):
            client.twilio, client.runs = twilio, runs
            yield client
            await runs.close()


async def ended(api, run):
    while (standing := (await api.get(f"/runs/{run}")).json())["state"] in ("running", "cancelling"):
        await asyncio.sleep(0.02)
    return standing


async def test_a_run_is_started_watched_and_fetched_and_outlives_the_server(api):
    started = await api.post("/runs", json=IN_TEXT)
    assert started.status_code == 202
    standing = await ended(api, run := started.json()["id"])
    assert (standing["state"], standing["verdict"]) == ("finished", "fail")
    assert (await api.get("/runs")).json() == {"runs": [standing]}
    finding = (await api.get(f"/runs/{run}/report")).json()["findings"][0]
    call = f"/runs/{run}/calls/{finding['call']}"
    assert finding["quote"] in (await api.get(f"{call}/transcript")).text
    assert (await api.get(f"{call}/record")).json()["persona"] == "cardiac-emergency"
    for missing in (f"{call}/audio", f"{call}/other", f"/runs/{run}/calls/%2E%2E/record", f"/runs/{run}/run.json"):
        assert (await api.get(missing)).status_code == 404
    assert (await api.post(f"/runs/{run}/cancel")).json() == standing
    assert Runs(Path("runs"), None).standings[run].model_dump() == standing


async def test_an_unknown_id_is_a_404(api):
    for path in ("", "/report", "/calls/checkup-1/audio"):
        assert (await api.get(f"/runs/nothing{path}")).status_code == 404
    assert (await api.post("/runs/nothing/cancel")).status_code == 404


@pytest.mark.parametrize("given", ["", "Bearer", "Bearer wrong", f"Basic {TOKEN}", "Bearer é".encode()])
async def test_every_route_needs_the_token_even_on_loopback(api, given):
    for method, path in (("GET", "/runs"), ("POST", "/runs"), ("GET", "/runs/x/report"), ("POST", "/runs/x/cancel")):
        assert (await api.request(method, path, json=IN_TEXT, headers={"Authorization": given})).status_code == 401
    assert not api.runs.standings


async def test_a_client_can_name_only_what_the_server_was_given(api):
    for wish, said in [
        ({"to": "python:an_agent:reply"}, "must be one of"),
        ({"to": "tel:911"}, "emergency"),
        ({"to": "tel:+15551230111"}, "not listed"),
        ({"to": "clinic:text", "personas": ["chekup"]}, "Did you mean"),
        ({"to": "clinic:text", "faults": ["nonsense"]}, "no fault"),
        ({}, "Give `to`"),
    ]:
        response = await api.post("/runs", json=wish)
        assert response.status_code == 400 and said in response.json()["detail"]
    assert (await api.post("/runs", json={"suite": "other.yaml"})).status_code == 422
    assert not api.runs.standings and api.twilio.requests == 0


async def test_cancelling_hangs_up_and_keeps_the_audio(api):
    wish = {"to": f"tel:{AGENT}"}
    run = (await api.post("/runs", json=wish)).json()["id"]
    await eventually(lambda: api.twilio.calls and api.twilio.calls[0].played)
    assert (await api.post("/runs", json=wish)).status_code == 409
    assert (await api.get(f"/runs/{run}/report")).status_code == 409
    assert (await api.post(f"/runs/{run}/cancel")).json()["state"] == "cancelling"
    standing = await ended(api, run)
    assert standing["state"] == "cancelled" and "real staff" in standing["notes"][0]
    assert all(call.hung_up.is_set() for call in api.twilio.calls)
    audio = await api.get(f"/runs/{run}/calls/{standing['calls'][0]['id']}/audio")
    assert audio.content.startswith(b"RIFF") and audio.headers["content-type"] == "audio/wav"


async def test_stopping_the_server_hangs_up(api):
    api.twilio.script = rings
    await api.post("/runs", json={"to": f"tel:{AGENT}"})
    await eventually(lambda: api.twilio.calls)
    await api.runs.close()
    assert api.twilio.calls[0].hung_up.is_set()
    assert (await api.post("/runs", json=IN_TEXT)).status_code == 409


async def test_a_run_that_cannot_start_says_why(api):
    api.twilio.account["status"] = "suspended"
    standing = await ended(api, (await api.post("/runs", json={"to": f"tel:{AGENT}"})).json()["id"])
    assert standing["state"] == "failed" and "not active" in standing["reason"]


def test_a_run_that_a_dead_server_left_is_failed_and_a_broken_file_is_passed_over(tmp_path, caplog):
    for name, text in (("left", json.dumps({"id": "left", "to": "clinic", "seed": 1, "started_at": ""})), ("bad", "{")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "run.json").write_text(text)
    assert [standing.state for standing in Runs(tmp_path, None).standings.values()] == ["failed"]
    assert "cannot be read" in caplog.text


@pytest.mark.parametrize("token", ["", "short"])
def test_the_server_does_not_start_without_a_good_token(tmp_path, monkeypatch, token):
    monkeypatch.chdir(tmp_path)
    refusal = CliRunner().invoke(app, ["serve", "--port", "0"], env={"OFFHOOK_API_TOKEN": token}).exception
    assert refusal.exit_status == 2 and "OFFHOOK_API_TOKEN" in str(refusal)


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
async def test_serve_takes_its_token_from_the_env_file_and_stops_cleanly(tmp_path, monkeypatch):
    monkeypatch.delenv("OFFHOOK_API_TOKEN", raising=False)
    (tmp_path / ".env").write_text(f"OFFHOOK_API_TOKEN={TOKEN}")
    arguments = "serve", "--to", "clinic:text", "--port", "0"
    process = await asyncio.create_subprocess_exec(*COMMAND, *arguments, cwd=tmp_path, stdout=asyncio.subprocess.PIPE)
    try:
        url = (await process.stdout.readline()).decode().split()[-1]
        async with httpx.AsyncClient(base_url=url, headers=AUTHORISED, trust_env=False, timeout=120) as api:
            run = (await api.post("/runs", json={"personas": ["checkup"]})).json()["id"]
            assert (await ended(api, run))["state"] == "finished"
    finally:
        process.send_signal(signal.SIGTERM)
    assert await process.wait() == 0
