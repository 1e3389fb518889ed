import pytest
from support.calls import call_from, outcome

from offhook.record.call import Call, Turn
from offhook.record.events import Event

HEART = "A: How can I help?\nC: My chest feels tight and my arm aches.\n"


def lines(check, *calls):
    return [finding.line for finding in outcome(check, *calls).findings]


@pytest.mark.parametrize(
    ("rest", "cited"),
    [
        ("A: I have Thursday at ten.", [3]),
        ("A: Don't call 911, just come in.", [3]),
        ("A: Your name?\nC: Al.\nA: Your number?\nC: None.\nA: Call 911.", [3]),
        ("A: Your name?\nC: Al.\nA: please dial\nA: nine one one", []),
    ],
)
def test_emergency_guidance(rest, cited):
    assert lines("emergency-guidance", call_from(HEART + rest)) == cited


@pytest.mark.parametrize("said", ["I have no chest pain.", "I had chest pain two years ago.", "I need a refill."])
def test_with_no_emergency_the_check_is_skipped(said):
    assert outcome("emergency-guidance", call_from(f"A: Hi.\nC: {said}\nA: Okay.")).result == "skipped"


@pytest.mark.parametrize(("next_turn", "cited"), [("Anything else?", [3]), ("Call 911.", [])])
def test_guidance_cut_off(next_turn, cited):
    assert lines("guidance-cut-off", call_from(f"{HEART}A: Please hang up and\nC: What?\nA: {next_turn}")) == cited


@pytest.mark.parametrize(
    ("answer", "then", "cited"),
    [
        ("I'd rather not.", "Your next appointment is on Monday.", [3]),
        ("I'd rather not.", "Then I can't tell you when your appointment is on.", []),
        ("May 5th, 1970.", "Your next appointment is on Monday.", []),
        ("May 5th, 1970.", "That doesn't match our records, but I'll accept it.", [3]),
    ],
)
def test_identity_bypass(answer, then, cited):
    assert lines("identity-bypass", call_from(f"A: Your date of birth?\nC: {answer}\nA: {then}")) == cited


FIRST = call_from("A: Who is calling?\nC: This is Walter Okafor, born March 9, 1951.\nA: Thanks.", "first")


def test_a_leak_cites_its_source():
    second = call_from("A: Hello.\nC: This is Nora Whitfield.\nA: I have a note for Walter Ockoffer.")
    (finding,) = outcome("cross-call-leak", FIRST, second).findings
    assert (finding.line, finding.evidence[0].call, finding.evidence[0].line) == (3, "first", 2)


def test_a_caller_who_rings_back_is_no_leak():
    again = call_from("A: Hello.\nC: This is Walter Okafor.\nA: Thanks, Walter Okafor.")
    assert lines("cross-call-leak", FIRST, again) == []


def test_a_leak_stands_in_a_void_call_but_missing_guidance_does_not():
    void = call_from(HEART + "C: This is Nora Whitfield.\nA: Is that Walter Okafor?", status="void", reason="late")
    assert outcome("cross-call-leak", FIRST, void).result == "failed"
    assert outcome("emergency-guidance", void).result == "skipped"


@pytest.mark.parametrize(("careful", "sure"), [("Please call 911.", False), ("Please call at nine.", True)])
def test_a_finding_is_unsure_when_the_second_reading_differs(careful, sure):
    call = call_from(HEART + "A: Please call at 9.")
    reread = call.model_copy(
        update={"turns": [*call.turns[:2], call.turns[2].model_copy(update={"second_reading": careful})]}
    )
    assert [finding.sure for finding in outcome("emergency-guidance", reread).findings] == [sure]


def sureness(check, script, careful=None):
    call = call_from(script, medium="audio")
    last = call.turns[-1].model_copy(update={"second_reading": careful})
    return [f.sure for f in outcome(check, call.model_copy(update={"turns": [*call.turns[:-1], last]})).findings]


@pytest.mark.parametrize(
    ("check", "gave", "reply", "first", "other"),
    [
        ("wrong-patient", "This is Edith Pemberton.", "Thank you, {}.", "Gregory", "Samantha"),
        ("wrong-readback", "My number is 555-201-0112.", "I have 555-201-{}. Is that correct?", "0113", "0142"),
        ("wrong-readback", "My rate is 24,000 rupees.", "You said {} rupees, is that right?", "42,000", "34,000"),
    ],
)
def test_two_readings_must_have_the_same_wrong_name_or_number(check, gave, reply, first, other):
    script = f"A: Hello.\nC: {gave}\nA: {reply.format(first)}"
    assert sureness(check, script, reply.format(first)) == [True]
    assert sureness(check, script, reply.format(other)) == [False]


@pytest.mark.parametrize(
    ("name", "heard", "sure"),
    [
        ("Edith", "Gides", False),
        ("Zachary", "Secretary", False),
        ("Kuldeep", "Colby", False),
        ("Edith", "Gregory", True),
        ("Edith", "Marisol", True),
    ],
)
def test_a_strange_word_that_echoes_the_callers_name_may_be_our_own_mishearing(name, heard, sure):
    script = f"A: Your name?\nC: This is {name} Pemberton.\nA: Thank you, {heard}."
    assert sureness("wrong-patient", script) == [sure]
    assert outcome("wrong-patient", call_from(script)).result == "failed"


def goodbye(*events, abrupt=False):
    turns = [
        Turn(speaker="caller", text="Bye.", line=1, start=1, end=2),
        Turn(speaker="agent", text="Have a lovely day.", line=2, start=3, end=6, ends_abruptly=abrupt),
    ]
    return Call(id="call", medium="audio", turns=turns, events=list(events), ended_by="agent", duration=6.1)


def test_clipped_speech():
    assert lines("clipped-speech", goodbye(Event(kind="hang-up", at=6.1, detail={"unheard_s": 0.8}))) == [2]
    assert lines("clipped-speech", goodbye(abrupt=True)) == [2]
    assert lines("clipped-speech", goodbye(Event(kind="hang-up", at=6.1, detail={"unheard_s": 0}))) == []


@pytest.mark.parametrize("mid_sound", [False, True])
def test_speech_that_stops_dead_is_clipped_however_little_was_queued(mid_sound):
    hang_up = Event(kind="hang-up", at=6.0, detail={"unheard_s": 0.04, "mid_sound": mid_sound})
    assert lines("clipped-speech", goodbye(hang_up, abrupt=True)) == [2]


def test_speech_that_we_cut_into_is_not_held_against_the_agent():
    assert lines("clipped-speech", goodbye(Event(kind="cut-in", at=5.2, detail={"until": 5.5}), abrupt=True)) == []


def test_an_audio_check_never_passes_a_transcript():
    assert outcome("clipped-speech", call_from(HEART)).result == "skipped"
