"""No input gives a traceback, and what is written is what is read."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offhook.errors import UsageError
from offhook.importers.rows import SPEAKER, TEXT
from offhook.importers.transcripts import read_transcript

SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parents[1] / "layouts").iterdir())]


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("properties") / "call"


def reads_or_refuses(file, data):
    file.write_bytes(data)
    try:
        calls = read_transcript(file, None, lambda note: None)
    except UsageError as error:
        assert str(file) in str(error)
        return
    for call in calls:
        json.dumps(json.loads(call.model_dump_json()), allow_nan=False)
        assert call.turns
        assert all(turn.text and 1 <= turn.line <= data.count(b"\n") + data.count(b"\r") + 1 for turn in call.turns)


PIECES = [
    "AGENT",
    "user",
    "Tool",
    "Bo",
    ": ",
    "\n",
    "\n\n",
    "[",
    "]",
    "00:01",
    " --> ",
    ",",
    '"',
    "|",
    "**",
    "<v ",
    ">",
]
PIECES += ["speaker,text", "9999-99-99 99:99", "1.5s", "#", "---", "(", ")", "\t", "{", "²", "٣", "Hello."]
KEYS = st.sampled_from(
    [
        *SPEAKER[:3],
        *TEXT[:4],
        "words",
        "start",
        "end",
        "time",
        "duration",
        "type",
        "tool_calls",
        "alternatives",
        "agent",
    ]
)
LEAVES = st.sampled_from(["agent", "user", "tool", "Hi there", "A: a\nB: b", "\ud800", None, True, 10**400, "1e999"])
VALUES = st.recursive(LEAVES | st.floats(), lambda v: st.lists(v, max_size=3) | st.dictionaries(KEYS, v), max_leaves=8)


@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map(lambda pieces: "".join(pieces).encode()))
def test_any_text(file, data):
    reads_or_refuses(file, data)


@given(st.lists(st.dictionaries(KEYS, VALUES, max_size=3), max_size=3))
def test_any_fields_in_json(file, extras):
    rows = [{"role": ("agent", "user")[at % 2], "text": "Hi there", **extra} for at, extra in enumerate(extras)]
    reads_or_refuses(file, json.dumps(rows).encode())


@given(st.sampled_from(SAMPLES), st.integers(0, 1500), st.integers(0, 60), st.sampled_from(PIECES))
def test_a_damaged_sample(file, sample, at, length, piece):
    reads_or_refuses(file, sample[:at] + piece.encode() + sample[at + length :])


WORDS = st.sampled_from(
    ["agent", "Caller:", "10:30", "note", "yes,", "a;b", "|", "é", "हाँ", "{name}", "-", "text", "1."]
)
SPEECH = st.lists(WORDS, min_size=1, max_size=6).map(" ".join)


@given(st.lists(st.tuples(st.sampled_from(["agent", "caller"]), SPEECH), min_size=1, max_size=8))
def test_plain_lines_are_read_word_for_word(file, turns):
    file.write_text("".join(f"{who.upper()}: {text}\n" for who, text in turns), encoding="utf-8")
    (call,) = read_transcript(file, None, lambda note: None)
    assert [(turn.line, (turn.speaker, turn.text)) for turn in call.turns] == list(enumerate(turns, 1))
