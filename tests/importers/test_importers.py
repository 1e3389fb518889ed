"""Transcripts of every layout read as the call that they hold."""

import itertools
import json
from pathlib import Path

import pytest

from offhook.errors import UsageError
from offhook.importers.transcripts import read_transcript

LAYOUTS = Path(__file__).parents[1] / "layouts"
EXPECTED = [(turn["speaker"], turn["text"]) for turn in json.loads((LAYOUTS / "expected.json").read_bytes())]
SAMPLES = sorted(path for path in LAYOUTS.iterdir() if path.name not in ("README.md", "expected.json"))


def spells(call):
    return [(who, " ".join(t.text for t in turns)) for who, turns in itertools.groupby(call.turns, lambda t: t.speaker)]


@pytest.fixture
def read_all(tmp_path):
    def read(content, agent=None, notes=None):
        text = content if isinstance(content, str | bytes) else json.dumps(content, indent=1)
        (tmp_path / "call").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_transcript(tmp_path / "call", agent, ([] if notes is None else notes).append)

    return read


@pytest.fixture
def read(read_all):
    def read_one(*arguments, **options):
        (call,) = read_all(*arguments, **options)
        return call

    return read_one


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_each_sample_reads_as_expected_however_it_was_saved(sample, read):
    text = sample.read_text(encoding="utf-8")
    call = read(sample.read_bytes())
    assert spells(call) == EXPECTED
    for turn in call.turns:
        assert turn.text.split()[0] in text.split("\n")[turn.line - 1]
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252"):
        assert read(text.replace("\n", "\r\n").encode(encoding)).turns == call.turns
    titled = read("Calls of 9 March\n\n" + text)
    assert [(t.speaker, t.text, t.line - 2) for t in titled.turns] == [(t.speaker, t.text, t.line) for t in call.turns]
    assert spells(read(text.replace("\n", "\n\n"))) == EXPECTED
    assert spells(read(text.lower())) == [(speaker, words.lower()) for speaker, words in EXPECTED]


def written(form, agent="Agent", caller="Caller"):
    lines = (
        form.format(who=agent if who == "agent" else caller, text=text, s=5 * n + 1, e=5 * n + 4, n=n + 1)
        for n, (who, text) in enumerate(EXPECTED)
    )
    return "\n".join(lines) + "\n"


TIMED_FORMS = [
    "{who} (00:{s:02}): {text}",
    "{who} [00:00:{s:02}]: {text}",
    "{who} [00:{s:02}] {text}",
    "{who}: [00:{s:02}] {text}",
    "{who} @ {s}.0s: {text}",
    "00:{s:02} {who}: {text}",
    "00:{s:02} - {who}: {text}",
    "00:{s:02} | {who} | {text}",
    "00:{s:02}\t{who}\t{text}",
    "(0:{s:02}) {who}: {text}",
    "[00:{s:02}] [{who}] {text}",
    "[00:{s:02}][{who}]: {text}",
    "[00:{s:02} {who}] {text}",
    "[{who} 00:{s:02}] {text}",
    "[{who} @ 00:{s:02}]: {text}",
    "[00:{s:02} - 00:{e:02}] {who}: {text}",
    "[00:{s:02}.000 --> 00:{e:02}.000] {who}: {text}",
    "[{s:6.2f}s -> {e:6.2f}s] {who}: {text}",
    "[{s:6.1f}] {who:>8}: {text}",
    "[{s}.0-{e}.0s] {who}: {text}",
    "[+{s}s] {who} > {text}",
    "[T+{s}s] {who}: {text}",
    "[0m{s:02}s] {who}: {text}",
    "[{s}000ms] {who}: {text}",
    "**[00:{s:02}] {who}:** {text}\n",
    "**{who}** (00:{s:02}): {text}\n",
    "**{who}** _(00:{s:02})_: {text}\n",
    "- `00:{s:02}` **{who}**: {text}",
    "**{who}** [00:{s:02}]\n> {text}\n",
    "{who}  0:{s:02}\n{text}\n",
    "### {who} — 00:{s:02}\n\n{text}\n",
    "00:{s:02}\n{who}: {text}\n",
    "{who}\n00:{s:02}\n{text}\n",
    "{n}. [00:{s:02}] {who}: {text}",
    "[00:{s:02}] Turn {n} - {who}: {text}",
    '{s},{e},{who},"{text}"',
    "00:{s:02}.000 --> 00:{e:02}.000\n[{who}] {text}\n",
    "{n}\n00:00:{s:02},000 --> 00:00:{e:02},000\n- {who}: <i>{text}</i>\n",
    '{{"event": "{who}_said", "elapsed_ms": {s}000, "data": {{"text": "{text}"}}}}',
]
OTHER_FORMS = [
    "{who} - {text}",
    "{who}> {text}",
    "<{who}> {text}",
    "({who}) {text}",
    '{who}: "{text}"',
    "{who}:{text}",
    "{who}\t{text}",
    "🤖 {who}: {text}",
    "> **{who}:** {text}\n>",
    "* __{who}__: {text}",
    "Turn {n} - {who}: {text}",
    "[Turn {n}] {who}: {text}",
    "{who} (turn {n}): {text}",
    "{who} [turn {n}]: {text}",
    "--- Turn {n} ---\n{who}: {text}\n",
    "Turn {n}:\n  {who}: {text}\n",
    "--- {who} ---\n{text}\n",
    "## {who}\n{text}\n",
    "{who}\n{text}\n",
    "[{who}]\n{text}\n",
    "{who}: {text}\n    (latency 1.2 s)",
    "{who}: {text}\n    Latency: 1.2s",
    "2026-03-09 14:05:{s:02},120 - INFO - {who}: {text}",
    "[3/9/26, 2:05:{s:02} PM] {who}: {text}",
]


@pytest.mark.parametrize("form", TIMED_FORMS + OTHER_FORMS)
@pytest.mark.parametrize("names", [("Agent", "Caller"), ("RECEPTIONIST", "PATIENT_BOT")], ids=lambda names: names[0])
def test_other_ways_to_write_a_line(form, names, read):
    call = read(written(form, *names))
    assert spells(call) == EXPECTED
    if form in TIMED_FORMS:
        assert [turn.start for turn in call.turns[:2]] == [1, 6]


@pytest.mark.parametrize("form", ["{who}: {text}", "[00:{s:02}] {who}: {text}", "{who}  0:{s:02}\n{text}\n"])
@pytest.mark.parametrize(
    "names",
    [
        ("Speaker 2", "Speaker 1"),
        ("SPEAKER_01", "SPEAKER_00"),
        ("B", "A"),
        ("Robin", "Noémie Tarrant"),
        ("Athena", "Patient"),
        ("Agent", "Mrs. Tarrant"),
        ("Robin (AI)", "Noémie (patient)"),
        ("Customer Service", "Customer"),
        ("Clinic Agent", "Patient Agent"),
        ("Agent under test", "Test Agent"),
        ("Them", "Us"),
        ("Human", "Bot"),
        ("user", "agent"),
        ("एजेंट", "ग्राहक"),
    ],
    ids=lambda names: names[0],
)
def test_the_agent_is_found_under_any_label(names, form, read):
    assert spells(read(written(form, *names))) == EXPECTED


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Patient: Noémie Tarrant\nAgent: Larkmoor v2\nDuration: 42s\n\n", ""),
        ("Date: 9 March\nCaller: +1 303 555 0142\n\n", "\nDuration: 42s\nOutcome: moved\n"),
        ("Caller: Noémie Tarrant, 49, a brisk regular with a sore heel.\n-----\n", "-----\nEnd of transcript\n"),
        (
            "# Call\n\n- **Agent:** Larkmoor\n- **Patient:** Noémie\n\n## Transcript\n\n",
            "\n## Notes\n\nAgent: did well.\n",
        ),
        ("```\n", "```\n"),
        ("", "[call ended]\n"),
        ("", "Call ended after 42 seconds\n"),
    ],
)
def test_what_stands_around_the_call_is_not_speech(before, after, read):
    assert spells(read(before + written("{who}: {text}") + after)) == EXPECTED


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Start;End;Speaker;Text", "{s},0;{e},0;{who};{text}"),
        ("sep=;\nStart Time (s);Role;Message", '{s};{who};"{text}"'),
        ("TIMESTAMP\tWHO\tUTTERANCE", "00:{s:02}\t{who}\t{text}"),
        ("start_ms,speaker,transcript", "{s}000,{who},{text}"),
        ("| Time | Speaker | Text |\n|---|---|---|", "| 0:{s:02} | **{who}** | {text} |"),
        ("| Time | Speaker | What was said |\n|---|---|---|", "| 0:{s:02} | {who} | {text} |"),
    ],
)
def test_tables(header, form, read):
    call = read(f"{header}\n{written(form)}")
    assert spells(call) == EXPECTED
    assert (call.turns[1].line, call.turns[1].start) == (header.count("\n") + 3, 6)


def objects(make, agent="assistant", caller="user"):
    return [make(agent if who == "agent" else caller, text, 5 * n + 1) for n, (who, text) in enumerate(EXPECTED)]


WORDS = [(who, word, 5 * n + at / 5) for n, (who, text) in enumerate(EXPECTED) for at, word in enumerate(text.split())]
DIARISED = [{"punctuated_word": w, "start": t, "end": t + 0.2, "speaker": int(who == "agent")} for who, w, t in WORDS]
EXPORTS = {
    "content parts": objects(lambda who, text, _: {"role": who, "content": [{"type": "text", "text": text}]}),
    "pairs": {"history": objects(lambda who, text, _: [who, text])},
    "strings": {"transcript": objects(lambda who, text, _: f"{who}: {text}")},
    "one string": {"call": {"transcript": written("{who}: {text}", "AI", "User")}},
    "a key for a speaker": objects(lambda who, text, _: {who: text}),
    "exchanges": [{"turn": n, "agent": EXPECTED[n][1], "patient": EXPECTED[n + 1][1]} for n in (0, 2, 4, 6)],
    "a flag for a speaker": objects(lambda who, text, _: {"is_agent": who == "assistant", "text": text}),
    "nested speaker": objects(lambda who, text, _: {"speaker": {"name": "x", "role": who}, "text": text}),
    "channels": {"utterances": objects(lambda who, text, _: {"channel": who, "speaker": 0, "transcript": text}, 1, 0)},
    "diarised words": {"results": {"channels": [{"alternatives": [{"transcript": "all of it", "words": DIARISED}]}]}},
    "example messages": {
        "assistant": {"model": {"messages": [{"role": r, "content": "An example."} for r in ("user", "assistant")]}},
        "artifact": {"messages": objects(lambda who, text, _: {"role": who, "message": text})},
    },
}


@pytest.mark.parametrize("name", EXPORTS)
def test_other_shapes_of_json(name, read):
    assert spells(read(EXPORTS[name])) == EXPECTED


def test_milliseconds_that_are_not_named_as_such(read):
    call = read(objects(lambda who, text, s: {"speaker": who, "text": text, "start": s * 1000}))
    assert [turn.start for turn in call.turns[:2]] == [1, 6]


FUNCTION = {"name": "find", "arguments": "{}"}
TOOL_ROWS = {
    "openai": [{"role": "assistant", "tool_calls": [{"function": FUNCTION}]}, {"role": "tool", "tool_call_id": "1"}],
    "vapi": [
        {"role": "tool_calls", "toolCalls": [{"function": FUNCTION}]},
        {"role": "tool_call_result", "result": "1"},
    ],
    "retell": [{"role": "tool_call_invocation", "tool_call_id": "1", **FUNCTION}, {"role": "tool_call_result"}],
    "livekit": [{"type": "function_call", "call_id": "1", **FUNCTION}, {"type": "function_call_output", "output": "1"}],
    "elevenlabs": [
        {"role": "assistant", "message": None, "tool_calls": [{"tool_name": "find", "params_as_json": "{}"}]},
        {"role": "assistant", "message": None, "tool_results": [{"tool_name": "find", "result_value": "1"}]},
    ],
}


@pytest.mark.parametrize("platform", TOOL_ROWS)
def test_tool_calls_are_events_and_not_speech(platform, read):
    rows = objects(lambda who, text, _: {"role": who, "content": text})
    call = read({"without_tools": rows, "with_tools": rows[:4] + TOOL_ROWS[platform] + rows[4:]})
    assert spells(call) == EXPECTED
    assert [event.kind for event in call.events] == ["tool-call", "tool-result"]
    assert (call.events[0].detail["name"], call.events[0].detail["text"]) == ("find", "{}")


def test_a_tool_call_in_text_is_an_event_but_one_that_was_spoken_is_speech(read):
    call = read('AGENT: Hello.\nTOOL: find(day="friday")\nCALLER: Hi.\nAGENT: [patient name], find(day="friday")\n')
    assert [turn.line for turn in call.turns] == [1, 3, 4]
    assert call.turns[-1].text == '[patient name], find(day="friday")'
    assert [(event.kind, event.detail["name"]) for event in call.events] == [("tool-call", "find")]


def test_an_export_of_several_calls(read_all):
    turns = objects(lambda who, text, _: {"role": who, "content": text})
    table = "call_id,speaker,text\n" + "".join(written(f'{id},{{who}},"{{text}}"') for id in ("a", "b"))
    cells = "id,transcript\n" + "".join(f'{id},"{written("{who}: {text}")}"\n' for id in ("a", "b"))
    lines = "\n".join([json.dumps({"messages": turns})] * 2)
    for content in ({"results": [{"id": 1, "messages": turns}] * 2}, table, cells, lines):
        assert [(call.id, spells(call)) for call in read_all(content)] == [("call-1", EXPECTED), ("call-2", EXPECTED)]


def test_a_cell_over_several_lines_keeps_later_lines_true(read):
    call = read('speaker,text\nagent,"Hello,\nand welcome."\n\ncaller,Hi.\n')
    assert [(turn.text, turn.line) for turn in call.turns] == [("Hello, and welcome.", 2), ("Hi.", 5)]


def test_plain_labels_are_never_doubted(read):
    notes = []
    assert read(written("{who}: {text}", "CALLER", "AGENT"), notes=notes).turns[0].speaker == "caller"
    assert spells(read("AGENT: hello")) == [("agent", "hello")]
    assert spells(read("CALLER: Ann Lee\n\nAGENT: Thanks\n")) == [("caller", "Ann Lee"), ("agent", "Thanks")]
    assert len(read("Scenario: x\n\nAGENT: Foot Clinic\n\nCALLER: hi\n\nAGENT: yes\n").turns) == 3
    assert not notes


def test_an_unclear_agent_is_asked_for_and_the_option_settles_it(read):
    text = "Speaker 1: Hello.\nSpeaker 2: Hello there.\n"
    with pytest.raises(UsageError, match='--agent "speaker 1" or "speaker 2"'):
        read(text)
    assert [turn.speaker for turn in read(text, agent="Speaker 2").turns] == ["caller", "agent"]
    assert [turn.speaker for turn in read("AGENT: a\nCALLER: b", agent="caller").turns] == ["caller", "agent"]
    with pytest.raises(UsageError, match="no speaker is called 'Bob'"):
        read(text, agent="Bob")


def test_overruling_a_label_is_said_aloud(read):
    notes = []
    read(written("{who}: {text}", "User", "AI"), notes=notes)
    assert "--agent" in notes[0]


def test_a_third_person_is_neither_side(read):
    call = read("AGENT: I'll put you through.\nNURSE: Stop the tablets.\nCALLER: Thanks.\n[Caller hung up]")
    assert [turn.line for turn in call.turns] == [1, 3]
    assert call.events_of("third-person")[0].detail["text"] == "Stop the tablets."
    assert call.ended_by == "caller"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("Milk and eggs.\n", "no conversation"),
        (b"\x00\x01\x02\x03" * 9 + b"\x00\x00\x00", "text|conversation"),
        ('{"turns": [\n{"role": "agent", "text": "Hi"},\n{"role"', "call:3: not valid JSON"),
        ('speaker,text\nagent,"Hello\ncaller,Hi\n', "call:2: a quotation mark"),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\nHello.\n", "name no speakers"),
        ('{"a":' * 5000, "nested deeper than the limit of 60"),
        ("AGENT: hi\nCALLER: " + "a " * 500_000, "call:2: .* limit of 20,000 characters"),
        ("AGENT: hi\n" * 100_001, "limit of 100,000 lines"),
        (b" " * (32 * 2**20 + 1), "limit of 32 MB"),
    ],
    ids=range(10),
)
def test_refusals_name_the_cause(content, message, read):
    with pytest.raises(UsageError, match=message):
        read(content)
