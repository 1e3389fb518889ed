"""`offhook view`, and the marks that it saves."""

import re
import socket

import pytest
from fastapi.testclient import TestClient
from support.runs import write_run

from offhook.cli.calibrate import calibrate
from offhook.cli.view import view
from offhook.errors import UsageError
from offhook.record.folder import start_run
from offhook.record.marks import marked_right, read_marks
from offhook.reports.page.html import read_content
from offhook.viewer.app import make_app


@pytest.fixture
def run(tmp_path):
    write_run(tmp_path / "R&D")
    return tmp_path / "R&D"


def visit(run):
    client = TestClient(make_app(run.parent), base_url="http://127.0.0.1")
    page = re.search(r'href="(runs/\w+/)">R&amp;D<', client.get("/").text)[1]
    return client, page, [f"{page}marks/{finding['id']}" for finding in read_content(run)["findings"]]


def test_a_mark_is_acknowledged_counted_and_can_be_taken_back(run):
    client, _, (leak, silence) = visit(run)
    answer = client.put(leak, json={"right": True, "note": "Heard it."}).json()
    assert (answer["check"], answer["right"], answer["note"]) == ("cross-call-leak", True, "Heard it.")
    client.put(silence, json={"right": False})
    assert marked_right([run]) == {"cross-call-leak": (1, 1), "dead-air": (0, 1)}
    assert client.delete(silence).status_code == 204
    assert [mark.note for mark in read_marks(run).values()] == ["Heard it."]


def test_unknown_ids_are_404_and_bad_marks_save_nothing(run):
    client, page, (leak, _) = visit(run)
    assert client.put(f"{page}marks/nothing", json={"right": True}).status_code == 404
    assert client.delete(f"{page}marks/nothing").status_code == 404
    for unknown in ("runs/nothing/", f"{page}calls/third-1/audio.wav", f"{page}calls/%2e%2e/audio.wav"):
        assert client.get(unknown).status_code == 404
    assert client.put(leak, json={"right": "maybe"}).status_code == 422
    assert client.put(leak, json={"right": True}, headers={"Host": "other.test"}).status_code == 400
    assert not (run / "marks.json").exists()


@pytest.mark.parametrize(("text", "problem"), [("{", "not a run's marks"), ('{"format": 2}', "Upgrade")])
def test_marks_that_cannot_be_read_are_not_written_over(run, text, problem):
    client, _, (leak, _) = visit(run)
    (run / "marks.json").write_text(text)
    answer = client.put(leak, json={"right": True})
    assert answer.status_code == 500 and problem in answer.text
    assert (run / "marks.json").read_text() == text and "Cannot be read" in client.get("/").text


def test_calibrate_says_how_often_a_check_was_marked_right(run, capsys):
    with pytest.raises(UsageError, match="no run here has a marked finding"):
        calibrate(run.parent)
    client, _, (leak, _) = visit(run)
    client.put(leak, json={"right": False})
    calibrate(run.parent)
    assert capsys.readouterr().out.startswith("cross-call-leak: 0 of 1 marked right")


def test_marks_move_with_their_run(run):
    client, _, (leak, _) = visit(run)
    client.put(leak, json={"right": True})
    start_run(run)
    assert not read_marks(run) and len(read_marks(run / "earlier/1")) == 1


def test_wrong_usage_is_explained(run):
    with pytest.raises(UsageError, match="holds no run"):
        view(run / "calls")
    with pytest.raises(UsageError, match="own page"):
        view(run, single_file=run / "report.html")
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UsageError, match="--port"):
        view(run, port=taken.getsockname()[1])
