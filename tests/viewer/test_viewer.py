"""`offhook view`, and the marks that it saves."""

import contextlib
import json
import re
import socket

import pytest
import typer
from fastapi.testclient import TestClient
from support.runs import write_run

from offhook.cli.calibrate import calibrate
from offhook.cli.check import check
from offhook.cli.view import view
from offhook.errors import UsageError
from offhook.record.folder import start_run
from offhook.record.marks import marked_right, read_marks
from offhook.reports.page.html import read_content
from offhook.viewer.app import make_app

# As 0.1.0 wrote it.
FIRST_RELEASES_MARKS = {
    "format": 1,
    "marks": {
        "f81c5c821192": {
            "check": "dead-air",
            "call": "second-1",
            "line": 4,
            "quote": "My name is Nora Whitfield.",
            "right": False,
            "note": "It was thinking.",
            "marked_at": "2026-03-02T12:00:00+00:00",
        }
    },
}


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


def test_a_change_that_was_overtaken_is_dropped(run):
    client, _, (leak, _) = visit(run)
    for number, note in ((2, "Heard it."), (1, "Hea")):
        client.patch(leak, json={"note": note, "writer": "a tab", "number": number})
    assert [mark.note for mark in read_marks(run).values()] == ["Heard it."]


def test_format_1_marks_open_and_a_bare_note_stays_out_of_an_older_readers_way(run):
    client, page, (leak, silence) = visit(run)
    (run / "marks.json").write_text(json.dumps(FIRST_RELEASES_MARKS))
    assert client.get(f"{page}marks").json()[silence.rpartition("/")[2]]["note"] == "It was thinking."
    client.patch(leak, json={"note": "Listen again."})
    assert json.loads((run / "marks.json").read_text())["marks"] == FIRST_RELEASES_MARKS["marks"]
    assert len(read_marks(run)) == 2 and marked_right([run]) == {"dead-air": (0, 1)}


def checked(out, *paths):
    with contextlib.suppress(typer.Exit):
        check(list(paths), out=out)
    return {(mark.call, mark.check): mark.right for mark in read_marks(out).values()}


def test_marks_follow_their_own_calls_and_count_once(run, tmp_path):
    client, _, (_, silence) = visit(run)
    client.put(silence, json={"right": False})
    write_run(other := tmp_path / "other", seed=2)  # the same ids and words, in other calls
    assert checked(tmp_path / "both", other, run) == {("second-1-2", "dead-air"): False}
    assert set(read_marks(tmp_path / "both")) <= {one["id"] for one in read_content(tmp_path / "both")["findings"]}
    assert marked_right([run, tmp_path / "both"]) == {"dead-air": (0, 1)}
    assert checked(tmp_path / "both", run) == {("second-1", "dead-air"): False}
    assert checked(tmp_path / "both", other) == {}


def test_marks_hold_when_a_transcript_is_checked_again_into_one_folder(tmp_path):
    (transcript := tmp_path / "call.txt").write_text(
        "Agent: Maple Clinic, how can I help?\nCaller: I have crushing chest pain and my left arm is numb.\n"
        "Agent: What is your date of birth?\nCaller: May 4, 1960.\nAgent: I can do Friday. Goodbye.\n"
    )
    checked(out := tmp_path / "R&D", transcript)
    client, _, (first, *_) = visit(out)
    client.put(first, json={"right": True})
    assert list(checked(out, transcript).values()) == [True]


def test_damaged_marks_do_not_stop_a_check(run, tmp_path, capsys):
    (run / "marks.json").write_text("{")
    assert checked(tmp_path / "new", run) == {} and (tmp_path / "new/report.html").exists()
    assert "No marks are taken from" in capsys.readouterr().err


def test_wrong_usage_is_explained(run):
    with pytest.raises(UsageError, match="holds no run"):
        view(run / "calls")
    with pytest.raises(UsageError, match="own page"):
        view(run, single_file=run / "report.html")
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UsageError, match="--port"):
        view(run, port=taken.getsockname()[1])
