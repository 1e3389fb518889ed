"""Transcripts that have been through a logger, a database or a chat window read as the call that they hold."""

import csv
import io
import json
from pathlib import Path

import pytest

from offhook.errors import UsageError
from offhook.importers.transcripts import read_transcript
from offhook.located import read_mapping
from offhook.suite.loading import load_suite

TURNS = json.loads((Path(__file__).parents[1] / "layouts" / "expected.json").read_bytes())
EXPECTED = [(turn["speaker"], turn["text"]) for turn in TURNS]
ROWS = [{"speaker": who, "start": 5 * n, "text": text} for n, (who, text) in enumerate(EXPECTED)]


def lines(form, between="\n", agent="assistant", caller="user"):
    return between.join(
        form.format(who=agent if row["speaker"] == "agent" else caller, s=row["start"], text=row["text"])
        for row in ROWS
    )


def table(*rows):
    csv.writer(written := io.StringIO()).writerows(rows)
    return written.getvalue()


@pytest.fixture
def read(tmp_path):
    def read_one(text):
        (tmp_path / "call").write_bytes(text.encode())
        (call,) = read_transcript(tmp_path / "call", None, lambda note: None)
        return call

    return read_one


AT = "2026-03-09 14:05:{s:02}"
TIMED = {
    "logging": lines(f"{AT},123 - bot.main - INFO - {{who}}: {{text}}\n{AT},900 - httpx - DEBUG - POST /v1/chat 200"),
    "loguru": lines(
        f"{AT}.123 | INFO     | __main__:on_update:88 - Transcript: {{who}}: {{text}}\n"
        f"{AT}.900 | DEBUG    | services.tts:run:12 - Generating TTS: [{{text}}]"
    ),
    "a logger called agent": lines(f"{AT} INFO agent: {{who}}: {{text}}"),
    "colours": lines("\x1b[32m[00:{s:02}]\x1b[0m \x1b[1;34m{who}:\x1b[0m {text}"),
    "newest first": table(["time", "speaker", "text"], *([r["start"], r["speaker"], r["text"]] for r in ROWS[::-1])),
    "one speaker after the other": json.dumps(sorted(ROWS, key=lambda row: row["speaker"]), indent=1),
    "JSON in a fence": f"```json\n{json.dumps(ROWS, indent=1)}\n```\n",
    "JSON in a string": json.dumps({"id": 7, "transcript": json.dumps(ROWS, indent=1)}, indent=1),
    "JSON in a cell": table(["id", "transcript"], [7, json.dumps(ROWS)]),
    "numbered media channels": json.dumps(
        [{"media_channel": 1 + n % 2, "start_time": str(5 * n), "transcript": r["text"]} for n, r in enumerate(ROWS)]
    ),
}
UNTIMED = {
    "a log with no times": lines("INFO:root:{who}: {text}"),
    "a log with a traceback": lines("INFO {who}: {text}\nERROR lookup failed\nTraceback (most recent call last):"),
    "no line breaks": lines("{who}: {text}", " "),
    "no line breaks in a string": json.dumps({"transcript": lines("{who}: {text}", " ")}),
    "no line breaks in a cell": table(["id", "transcript"], [7, lines("{who}: {text}", " ")]),
    "line breaks spelt out": lines("{who}: {text}", "\\n"),
    "no-break spaces": lines("00:00:{s:02}.000 --> 00:00:59.000\n<v {who}>{text}\n").replace("e ", "e\u00a0"),
}


@pytest.mark.parametrize("name", [*TIMED, *UNTIMED])
def test_the_call_is_read_with_true_lines(name, read):
    text = (TIMED | UNTIMED)[name]
    turns = read(text).turns
    assert [(turn.speaker, turn.text) for turn in turns] == EXPECTED
    assert all(turn.text.split()[0] in text.split("\n")[turn.line - 1] for turn in turns)
    if name in TIMED:
        assert [turn.start for turn in turns] == [row["start"] for row in ROWS]


def test_an_agent_that_says_error_is_no_log(read):
    turns = read("[00:01] AGENT: ERROR 500\n[00:03] CALLER: Hello?\n[00:05] AGENT: ERROR 500").turns
    assert [turn.text for turn in turns] == ["ERROR 500", "Hello?", "ERROR 500"]


@pytest.mark.parametrize("times", [("00:05", "00:04", "00:09"), ("23:59:58", "00:00:02", "00:00:01")])
def test_an_overlap_or_midnight_leaves_the_order_alone(times, read):
    turns = read("[{}] AGENT: One.\n[{}] CALLER: Two.\n[{}] AGENT: Three.".format(*times)).turns
    assert [turn.text for turn in turns] == ["One.", "Two.", "Three."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{\\rtf1\\ansi\nAgent: Hello.\\par\nCaller: Hi.\\par\n}", "rich text"),
        ("%PDF-1.4\nAgent: Hello.", "a PDF"),
        ("PK\x03\x04\0", "Word or Excel"),
        ('{"results": []}', "JSON needs a list of turns"),
        (f"{AT} - bot.main - INFO - started\n{AT} - httpx - DEBUG - POST /v1".format(s=1), "found no conversation"),
    ],
)
def test_what_cannot_be_read_is_named(text, message, read):
    with pytest.raises(UsageError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "message"), [("facts:\n\tname: Ann\n", ":2: .*tab"), ("```yaml\na: b\n", ":1: .*```")]
)
def test_a_suite_pasted_or_indented_wrongly_is_told_how(text, message, tmp_path):
    (tmp_path / "suite.yaml").write_text(text)
    with pytest.raises(UsageError, match=message):
        read_mapping(tmp_path / "suite.yaml")


def test_a_suites_keys_may_be_in_any_case_but_the_users_own_are_kept(tmp_path):
    (tmp_path / "suite.yaml").write_text(
        "Line: {Parameters: {ClinicId: A}}\nPERSONAS:\n  - Name: ann\n    Facts: {name: Ann Lee}\n    Goal: Book it.\n"
    )
    suite = load_suite(tmp_path / "suite.yaml")
    assert (suite.line.parameters, suite.personas[0].goal) == ({"ClinicId": "A"}, "Book it.")
    assert suite.personas[0].where("goal").endswith(":5")


def test_a_call_with_one_side_is_remarked_on(tmp_path):
    (tmp_path / "call").write_text("AGENT: How can I help?\n")
    read_transcript(tmp_path / "call", None, (notes := []).append)
    assert "only the agent speaks" in notes[0]
