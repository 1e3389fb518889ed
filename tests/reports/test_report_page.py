"""What the page is given to show. tests/reports/page/ has what it does with it."""

import base64
import io

import pytest
import soundfile
from support.runs import MARKUP, timed_call, write_run

from offhook.errors import UsageError
from offhook.record.call import Call, Turn
from offhook.record.events import Event, OwnText
from offhook.reports.files import write_reports
from offhook.reports.page.html import read_content, with_audio_inside
from offhook.reports.page.timeline import moments_of, turns_of


def test_what_was_said_never_enters_the_markup(tmp_path):
    write_run(tmp_path)
    assert "<img" not in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert read_content(tmp_path)["findings"][0]["quote"].endswith(MARKUP)


def test_a_turns_time_is_split_and_a_missing_time_stays_missing():
    call = timed_call(
        "a-1",
        ("agent", 0, 2, "Hello."),
        ("caller", 3, 4, "Hi."),
        ("agent", 5.5, 6, "Yes?"),
        ("caller", 7, 8, "Well."),
        ("agent", None, None, "Bye."),
        events=[Event(kind="reply", at=3, detail={"understood_at": 2.5, "ready_at": 2.8})],
    )
    assert [dict(turn["parts"]) for turn in turns_of(call)[1:]] == [
        {"hearing": 0.5, "preparing": 0.3, "waiting": 0.2, "speaking": 1},
        {"reply": 1.5, "speaking": 0.5},
        {"hearing": None, "preparing": None, "waiting": 1, "speaking": 1},
        {"reply": None, "speaking": None},
    ]


def test_silences_and_interruptions_are_marked():
    cut_in = Event(kind="cut-in", at=11, detail={"until": 12})
    call = timed_call("a-1", ("caller", 0, 2, "Hi."), ("agent", 9, 14, "Yes?"), events=[cut_in])
    assert moments_of(call) == [
        {"kind": "silence", "start": 2, "end": 9},
        {"kind": "interruption", "by": "caller", "start": 11, "end": 12},
        {"kind": "silence", "start": 14, "end": 20},
    ]


def test_an_overlap_is_one_across_a_breath_and_belongs_to_whoever_came_in():
    agent = ("agent", 0, 20, "A long answer.", (0, 9.8), (10, 20))
    brushes = ("caller", 2, 2.2, "Oh.")
    call = timed_call("a-1", agent, brushes, ("caller", 9, 12, "No, wait.", (9, 10.5), (10.8, 12)))
    assert moments_of(call) == [{"kind": "interruption", "by": "caller", "start": 9, "end": 12}]


def test_the_waveform_has_the_agent_first_and_the_embedded_audio_is_whole(tmp_path):
    write_run(tmp_path)
    audio = with_audio_inside(read_content(tmp_path), tmp_path)["calls"][0]["audio"]
    assert [max(base64.b64decode(lane)) for lane in audio["lanes"]] == [127, 63]
    assert soundfile.info(io.BytesIO(base64.b64decode(audio["mp3"]))).duration == pytest.approx(20, abs=0.3)


def test_a_damaged_recording_costs_only_its_waveform(tmp_path):
    report = write_run(tmp_path)
    (tmp_path / "calls/first-1/audio.wav").write_bytes(b"RIFF")
    write_reports(tmp_path, report)
    damaged, whole, _ = read_content(tmp_path)["calls"]
    assert "not readable audio" in damaged["no_audio"] and whole["audio"]


def test_another_page_is_refused(tmp_path):
    (tmp_path / "report.html").write_text("<p>Coverage</p>")
    with pytest.raises(UsageError, match="not a page that offhook wrote"):
        read_content(tmp_path)


def test_the_agents_own_text_stands_beside_the_turn_in_which_it_was_spoken():
    spoken = [("agent", "Cersei at ten?", 0), ("caller", "Yes.", 3), ("agent", "Goodbye.", 5)]
    turns = [
        Turn(speaker=who, text=text, start=at, end=at + 2, line=line) for line, (who, text, at) in enumerate(spoken, 1)
    ]
    call = Call(id="a", medium="audio", turns=turns, events=[OwnText(text="Thursday at ten?").event(3.1)])
    assert [turn["own"] for turn in turns_of(call)] == ["Thursday at ten?", None, None]
