"""`first_release/run` is a run folder as commit 6a9992a stored it. Never write it again with a later offhook."""

import json
import re
import shutil
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from support.cli import offhook, report_in

from offhook.cli.compare import compare
from offhook.record.folder import load_call, with_transcript
from offhook.reports.page.html import read_content
from offhook.viewer.app import make_app

STORED = Path(__file__).parent / "first_release"


@pytest.fixture
def run(tmp_path):
    return shutil.copytree(STORED, tmp_path / "project") / "run"


def faults_in(folder):
    return [(one["check"], one["line"], one["quote"]) for one in report_in(folder)["findings"]]


def test_its_call_loads_with_nothing_lost():
    folder = STORED / "run" / "calls" / "hurried-1"
    stored, call = json.loads((folder / "call.json").read_bytes()), load_call(folder / "call.json")
    assert call.model_dump(mode="json", exclude_unset=True) == stored
    assert with_transcript(call)[1] == (folder / "transcript.txt").read_text(encoding="utf-8")


def test_the_viewer_shows_it_and_takes_a_mark(run):
    client = TestClient(make_app(run.parent), base_url="http://127.0.0.1")
    page = re.search(r'href="(runs/\w+/)"', client.get("/").text)[1]
    assert "we can skip that" in client.get(page).text
    (finding,) = read_content(run)["findings"]
    assert client.put(f"{page}marks/{finding['id']}", json={"right": True}).json()["check"] == "identity-bypass"


@pytest.mark.slow
def test_it_can_be_checked_again_compared_and_resumed(run, capsys):
    assert offhook("check", run, "--out", "again", cwd=run.parent).returncode == 1
    assert faults_in(run.parent / "again") == faults_in(STORED / "run") != []
    compare(run, run.parent / "again")
    assert "Nothing is new, nothing is fixed" in capsys.readouterr().out
    as_before = ["suite.yaml", "--to", "clinic:text", "--fault", "identity-bypass"]
    assert offhook("run", *as_before, "--resume", "--out", run, cwd=run.parent).returncode == 1
    assert faults_in(run) == faults_in(STORED / "run")
