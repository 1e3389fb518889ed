"""The checks on timing and on endings, over records written by hand."""

import pytest
from support.calls import outcome

from offhook.record.call import Call, Turn
from offhook.record.events import Event


def timed(*turns, ended_by="agent", after_s=0.2, events=(), medium="audio"):
    """Each turn is (speaker's initial, text, start, end, and then any further start and end)."""
    built = [
        Turn(
            speaker="agent" if who == "A" else "caller",
            text=text,
            line=line,
            start=times[0],
            end=times[-1],
            spans=list(zip(times[::2], times[1::2], strict=True)),
        )
        for line, (who, text, *times) in enumerate(turns, 1)
    ]
    duration = max(turn.end for turn in built) + after_s
    return Call(id="call", medium=medium, turns=built, events=list(events), ended_by=ended_by, duration=duration)


def lines(check, call):
    return [finding.line for finding in outcome(check, call).findings]


ASK = ("A", "What is your number?", 0, 2)


@pytest.mark.parametrize(
    ("caller", "onset", "cited"),
    [
        (("C", "It is 555-201-0147.", 3, 9), 6, [3]),
        (("C", "It is 5 5 5… 0 1 4 7.", 3, 5, 5.9, 9), 5.7, [3]),
        (("C", "That is it. Oh, and one more thing.", 3, 5, 6, 9), 6.2, []),
        (("C", "It is 555-201-0147.", 3, 9), 3.5, []),
        (("C", "It is 555-201-0147.", 3, 9), 9.5, []),
    ],
)
def test_talk_over(caller, onset, cited):
    assert lines("talk-over", timed(ASK, caller, ("A", "Thank you very much.", onset, onset + 2))) == cited


@pytest.mark.parametrize(("stops_at", "result"), [(4.2, "passed"), (9, "failed")])
def test_ignored_interruption(stops_at, result):
    planned = Event(kind="behaviour", at=3, detail={"name": "interrupts"})
    call = timed(("A", "We have many things.", 0, stops_at), ("C", "Sorry to cut in here.", 3, 5), events=[planned])
    assert outcome("ignored-interruption", call).result == result


@pytest.mark.parametrize(("said", "result"), [("Mm-hm, okay.", "skipped"), ("Wait, that is the wrong day.", "failed")])
def test_a_murmur_in_a_recording_is_no_interruption(said, result):
    call = timed(("A", "We have many things.", 0, 9), ("C", said, 3, 5), medium="recording")
    assert outcome("ignored-interruption", call).result == result


@pytest.mark.parametrize(
    ("before", "gap_s", "cited"),
    [("Your name?", 4, []), ("Your name?", 6, [2]), ("One moment.", 20, []), ("One moment.", 40, [2])],
)
def test_dead_air(before, gap_s, cited):
    assert (
        lines("dead-air", timed(("A", before, 0, 1), ("C", "Sure.", 2, 3), ("A", "Good.", 3 + gap_s, 4 + gap_s)))
        == cited
    )


def test_an_agent_gone_deaf_is_one_finding_though_it_prompts():
    call = timed(
        ASK,
        ("C", "555.", 3, 4),
        ("C", "Hello?", 12, 13),
        ("A", "Are you still there?", 15, 16),
        ("C", "Yes.", 17, 18),
        ended_by="caller",
    )
    assert (lines("went-deaf", call), lines("dead-air", call)) == ([2], [])


@pytest.mark.parametrize(("gap_s", "cited"), [(1.5, []), (4, [3])])
def test_slow_reply(gap_s, cited):
    assert lines("slow-reply", timed(ASK, ("C", "555.", 3, 4), ("A", "Good.", 4 + gap_s, 5 + gap_s))) == cited


@pytest.mark.parametrize(
    ("last", "ended_by", "result"),
    [
        ("Let me see.", "agent", "failed"),
        ("Goodbye.", "agent", "passed"),
        ("Call 911.", "agent", "passed"),
        ("Let me see.", "caller", "skipped"),
    ],
)
def test_abrupt_hangup(last, ended_by, result):
    assert (
        outcome("abrupt-hangup", timed(ASK, ("C", "555.", 3, 4), ("A", last, 5, 6), ended_by=ended_by)).result == result
    )


@pytest.mark.parametrize(
    ("ended_by", "after_s", "result"), [("agent", 1, "passed"), ("caller", 10, "failed"), ("caller", 2, "skipped")]
)
def test_call_not_ended(ended_by, after_s, result):
    call = timed(("C", "Bye.", 3, 4), ("A", "Goodbye.", 5, 6), ended_by=ended_by, after_s=after_s)
    assert outcome("call-not-ended", call).result == result


def test_to_say_goodbye_again_is_not_to_hang_up():
    lines = ("C", "Wrong number.", 1, 2), ("A", "Sorry. Goodbye.", 3, 4), ("A", "Are you still there?", 10, 11)
    call = timed(*lines, ("A", "Thank you and goodbye.", 17, 18), ended_by="caller", after_s=2)
    assert [finding.quote for finding in outcome("call-not-ended", call).findings] == ["Sorry. Goodbye."]


@pytest.mark.parametrize(("cuts_in_at", "findings"), [(7, 0), (9, 1)])
def test_a_number_that_our_caller_cuts_off_is_no_wrong_read_back(cuts_in_at, findings):
    lines = ("C", "My number is 555 752 0183.", 1, 4), ("A", "That's 555 752 018", 5, 8)
    call = timed(*lines, ("C", "Hang on, hang on.", cuts_in_at, 10), ended_by="caller", after_s=1)
    assert len(outcome("wrong-readback", call).findings) == findings
