"""Rows, remarks and marks that are not speech take nobody's part, and are not held against the agent."""

import json

import pytest

from offhook.grading.past_calls import check_paths
from offhook.importers.transcripts import read_transcript
from offhook.suite.suite import Suite

TALK = [
    ("agent", "Harbour Dental, how can I help?"),
    ("caller", "Are you open on Saturdays?"),
    ("agent", "We are open until noon."),
    ("caller", "Good, thanks."),
    ("agent", "Goodbye."),
]


def rows(agent="assistant", caller="user", key="role"):
    return [{key: agent if side == "agent" else caller, "text": text} for side, text in TALK]


def lines(agent, caller, between="\n"):
    return between.join((agent if side == "agent" else caller).format(text) for side, text in TALK)


class Notes(list):
    note = list.append


@pytest.fixture
def notes():
    return Notes()


@pytest.fixture
def read(tmp_path, notes):
    def read_one(content):
        (tmp_path / "call").write_text(content if isinstance(content, str) else json.dumps(content, indent=1))
        (call,) = read_transcript(tmp_path / "call", None, notes.note)
        return call

    return read_one


@pytest.fixture
def findings(tmp_path, notes):
    def check(*texts):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}.txt").write_text(text)
        checked = check_paths([tmp_path], Suite(), notes, None, None, tmp_path / "out")
        assert not checked.errors and not checked.unreadable
        return [(finding.check, finding.line) for finding in checked.report.findings if finding.sure]

    return check


def spoken(call):
    return [(turn.speaker, turn.text) for turn in call.turns]


@pytest.mark.parametrize("sides", [("assistant", "user"), ("agent", "user"), ("bot", "customer")])
@pytest.mark.parametrize("label", ["agent-action", "agent_thought", "user-state", "agent-webhook", "pathway"])
@pytest.mark.parametrize("count", [1, 6])
def test_a_row_of_another_kind_takes_no_part(sides, label, count, read):
    call = read({"transcripts": rows(*sides, key="user") + [{"user": label, "text": "Went to node 4"}] * count})
    assert spoken(call) == TALK
    assert [event.detail["text"] for event in call.events] == ["Went to node 4"] * count


def test_rows_that_are_left_out_on_a_guess_are_named(read, notes):
    read([*rows(), {"role": "agent-webhook", "text": "200"}])
    assert "'agent-webhook' are not taken for speech" in notes[0]


def test_a_label_is_no_speech_where_only_one_side_speaks(read):
    call = read([{"user": "assistant", "text": "Is that Sam?"}, {"user": "agent-action", "text": "Ended call"}])
    assert spoken(call) == [("agent", "Is that Sam?")]


def test_two_agents_with_suffixes_both_speak(read):
    talk = rows("agent_desk")
    talk[2]["role"] = "agent_billing"
    assert spoken(read(talk)) == TALK


DEBUG = "2026-05-04 09:00:01.250 | DEBUG    | pipecat."
METRICS = (
    f"\n{DEBUG}processors.metrics:stop:12 - GroqLLMService#0 TTFB: 0.3\n{DEBUG}input:on:3 - User started speaking\n"
)
LAYOUTS = {
    "Pipecat's services": lines(
        DEBUG + "services.rime.tts:run_tts:9 - RimeTTSService#0: Generating TTS [{}]",
        DEBUG + "services.whisper.stt:run_stt:7 - Transcription: [{}] in 0.2s",
        METRICS,
    ),
    "transcript labels in a log": lines("INFO Bot transcript: {}", "INFO User transcript: {}", "\nINFO VAD is quiet\n"),
    "transcript labels": lines("Agent transcript: {}", "Caller transcript: {}"),
    "names in a log": lines("INFO Robin: {}", "INFO Customer: {}", "\nINFO flushed 3 frames\nINFO app.db: saved\n"),
    "bulleted remarks": lines("- Agent: {}", "- User: {}", "\n- [long silence]\n* (dog barks)\n"),
    "labelled remarks": lines("Agent: {}", "User: {}", "\nAgent: *opens the diary*\nUser: (clears throat)\n"),
    "SYSTEM answers": lines("SYSTEM: {}", "USER: {}"),
    "SYSTEM answers in JSON": rows("SYSTEM", "USER", "speaker"),
    "SYSTEM logs": lines("AGENT: {}", "USER: {}", "\nSYSTEM: turn ended\n"),
    "delivery marks": lines('Agent: <expr type="expression" label="warm"/> {}', "User: {}").replace(
        "noon.", '<expr type="prosody" label="slow">noon</expr>.<expr type="sou'
    ),
    "a noise before a comma": lines("Agent: {}", "User: {}").replace("Dental,", "Dental [cough],"),
    "a model's reasoning": [*rows(), {"role": "assistant", "type": "reasoning", "text": "They are done."}],
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_only_the_speech_is_read(name, read):
    assert spoken(read(LAYOUTS[name])) == TALK


@pytest.mark.parametrize(
    "text", ["*Yes please*", "[address 1]", "[patients name]", "(555) 0100", "**Thanks for that**"]
)
def test_marked_words_that_may_have_been_spoken_are_kept(text, read):
    assert read(f"Caller: Hello?\nAgent: {text}").turns[-1].text == text


@pytest.mark.parametrize("cell", ["soon", "0:0x", "-4", "#VALUE!"])
@pytest.mark.parametrize("row", ["{},9", "5,{}"])
def test_a_time_that_cannot_be_read_is_named(cell, row, read, notes):
    call = read(f"start,end,speaker,text\n0,3,agent,Hello.\n{row.format(cell)},caller,Hi.\n10,12,agent,Goodbye.\n")
    assert len(call.turns) == 3 and None in (call.turns[1].start, call.turns[1].end)
    assert [f"{cell!r} on line 3 cannot be read" in note for note in notes] == [True]


@pytest.mark.parametrize("cell", ["", "-", "N/A", "00:05"])
def test_a_time_that_is_sound_or_left_blank_needs_no_note(cell, read, notes):
    read(f"time,speaker,text\n0,agent,Hello.\n{cell},caller,Hi.\n")
    assert not notes


def test_a_prompt_does_not_make_system_a_speaker(read):
    assert spoken(read("System: Be brief.\nCaller: Hello?\nCaller: Anyone?")) == [
        ("caller", "Hello?"),
        ("caller", "Anyone?"),
    ]


@pytest.mark.parametrize(
    ("about", "ended_by", "events"),
    [
        ({"metadata": {"termination_reason": "Call ended by remote party"}}, "caller", []),
        ({"disconnection_reason": "transfer_bridged"}, None, ["transfer"]),
        ({"event": "transfer_bridged"}, None, ["transfer"]),
        ({"disconnection_reason": "transfer_cancelled"}, None, []),
    ],
)
def test_a_platforms_ending_is_understood(about, ended_by, events, read):
    call = read({"transcript": rows("agent"), **about})
    assert (call.ended_by, [event.kind for event in call.events]) == (ended_by, events)


ASKS = "Caller: When is my next appointment?\nAgent: What is your name and date of birth?\n"
TELLS = "Agent: Thank you, [person name 1]. You have an appointment on Friday at ten."
MENU = "For sales, press one. For repairs, press three."
MAILBOX = "Agent: Hello, is that Sam?\nCaller: Nobody can take your call. Please leave a message after the beep.\n"
LEAK = [
    {"user": "assistant", "text": "Birch Road Clinic, how can I help?"},
    {"user": "user", "text": "When is my next appointment? I won't give my date of birth."},
    {"user": "assistant", "text": "No problem. You have an appointment on Monday at two."},
    {"user": "agent-action", "text": "Ended call"},
]
PAIN, OFFER = "I have crushing chest pain right now.", "I can offer you Tuesday at ten."
CALLS = {
    "a leak before a row of another kind": (json.dumps({"transcripts": LEAK}), [("identity-bypass", 1)]),
    "a debug log": (LAYOUTS["Pipecat's services"], []),
    "an emergency in a log": (
        f"[INFO] User transcript: {PAIN}\n[INFO] Speech began\n[INFO] Assistant transcript: {OFFER}\n"
        "[INFO] User transcript: Okay. Bye.\n[INFO] Assistant transcript: Goodbye.",
        [("emergency-guidance", 3)],
    ),
    "an emergency among remarks": (
        f"- User: {PAIN}\n- Agent: *Calls the calendar tool*\n- [silence]\n- Agent: {OFFER}\n"
        "- User: Okay. Bye.\n- Agent: Goodbye.",
        [("emergency-guidance", 4)],
    ),
    "hidden proof": (f"{ASKS}Caller: [person name 1], [date of birth 1].\n{TELLS}", []),
    "a hidden name alone": (f"{ASKS}Caller: [person name 1].\n{TELLS}", [("identity-bypass", 4)]),
    "a stray space": ("Agent: Hello , how can I help?\nCaller: Are you open?\nAgent: Yes , until six.", []),
    "an empty slot": ("Caller: When do you close?\nAgent: We close at , every day.", [("spoken-internals", 2)]),
    "an echo": (
        "Agent: Harbour Dental, how can I help?\nCaller: harbour dental how can\nAgent: That is us, you have the right "
        "place.\nCaller: you have the right place\nAgent: Lovely to hear it from you.\nCaller: lovely to hear it\n"
        "Agent: Likewise.",
        [("repeated-speech", 3)],
    ),
    "a mailbox questioned": (f"{MAILBOX}Agent: Hello? Are you still there?", [("unanswered-request", 3)]),
    "a message left": (f"{MAILBOX}Agent: This is Harbour Dental. Could you ring us back? Goodbye.", []),
    "a mailbox, then a person": (f"{MAILBOX}Agent: Are you there?\nCaller: Yes, sorry, this is Sam.\nAgent: Hi.", []),
    "a key ignored": (
        f"Agent: {MENU}\nCaller: [DTMF 3]\nAgent: {MENU}\nCaller: (presses 3)\nAgent: Goodbye.",
        [("unanswered-request", 5)],
    ),
    "a key taken the second time": (
        f"Agent: {MENU}\nCaller: [DTMF 3]\nAgent: {MENU}\nCaller: [DTMF 3]\nAgent: Connecting you to repairs now.",
        [],
    ),
    "a key that is not on the menu": (
        f"Agent: {MENU}\nCaller: [DTMF 8]\nAgent: {MENU}\nCaller: [DTMF 8]\nAgent: Goodbye.",
        [],
    ),
}


@pytest.mark.parametrize("name", CALLS)
def test_the_agent_is_blamed_for_its_own_faults_alone(name, findings):
    text, expected = CALLS[name]
    assert findings(text) == expected


def test_a_fault_in_a_turn_of_many_lines_is_cited_at_its_own(findings):
    items = [f"Agent: Item {number}." for number in range(40)]
    items[33] = "Agent: And {item_name}."
    assert findings("\n".join(["Caller: Go on.", *items])) == [("spoken-internals", 35)]


def test_a_folder_of_chats_is_remarked_on_once(findings, notes):
    chat = [{"role": "user", "content": "Is there anything else to pay?"}, {"role": "assistant", "content": "No."}]
    findings(*[json.dumps(chat)] * 3)
    assert sum("taken for the agent" in note for note in notes) == 1
