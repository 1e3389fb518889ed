"""The checks on what an agent reads back, repeats, offers and claims."""

from pathlib import Path

import pytest
from support.calls import call_from, outcome, patient

import offhook.suite
from offhook.errors import UsageError
from offhook.grading.pipeline import lines_in_doubt
from offhook.located import build, read_mapping
from offhook.record.events import Event
from offhook.suite.business import Business
from offhook.suite.suite import Suite

CLINIC = build(Suite, read_mapping(Path(offhook.suite.__file__).parent.parent / "clinic/business.yaml")).business


def faults(check, call, business=None, **options):
    suite = Suite(business=business or Business(), checks={check: options})
    return outcome(check, call, suite=suite).findings


def test_the_suites_hours_outrank_what_the_agent_says_of_them():
    call = call_from("A: We're open on Saturdays.\nC: Good.\nA: I have Saturday at ten.")
    assert not faults("impossible-booking", call)
    assert [fault.line for fault in faults("impossible-booking", call, CLINIC)] == [3]


@pytest.mark.parametrize(
    ("medium", "read_back", "sure"),
    [("audio", "21255501477", False), ("audio", "2125550174", True), ("text", "21255501477", True)],
)
def test_a_digit_too_many_may_be_our_own_recognisers(medium, read_back, sure):
    call = call_from(f"A: Your number?\nC: 212-555-0147\nA: I have {read_back}.", medium=medium)
    assert [fault.sure for fault in faults("wrong-readback", call)] == [sure]


def test_a_goodbye_to_our_test_notice_is_no_dead_end():
    script = """
        A: Hi.
        C: The manager, please.
        A: I'll transfer you now.
        C: This is an automated test call. Nobody needs help. Goodbye.
        A: Goodbye.
    """
    call = call_from(script, medium="text", ended_by="agent", events=[Event(kind="transfer")])
    assert outcome("dead-end-transfer", call).result == "skipped"


def test_a_recorded_hang_up_after_a_transfer_is_a_dead_end():
    call = call_from("A: Hi.\nC: Billing.\nA: I'll transfer you now.", ended_by="agent")
    assert outcome("dead-end-transfer", call).result == "failed"


@pytest.mark.parametrize("check", ["goal-not-met", "wrong-fact", "unauthorised-figure"])
def test_without_facts_a_check_is_skipped(check):
    assert outcome(check, call_from("A: Hi.\nC: How much?\nA: I can do it for $5.")).result == "skipped"


@pytest.mark.parametrize(
    ("days", "times", "day", "spans"),
    [
        ("Mon-Fri", "8:00-17:00", 4, [(480, 1020)]),
        ("weekdays", "9-5", 0, [(540, 1020)]),
        ("sat, sun", "9am-1pm, 2:30pm to 6pm", 6, [(540, 780), (870, 1080)]),
        ("friday-monday", "18:00-02:00", 0, [(1080, 1560)]),
        ("daily", "24 hours", 3, [(0, 1440)]),
        ("monday", "9:00-12:00", 1, []),
    ],
)
def test_hours_as_people_write_them(days, times, day, spans):
    assert Business(hours={days: times}).opening_hours.days[day] == spans


@pytest.mark.parametrize(
    "entry", ["mondy: 9-5", "monday: nineish", "monday: 9:00-25:00", "monday: 9:75-17:00", "monday: '9'"]
)
def test_unreadable_hours_are_refused_at_their_line(tmp_path, entry):
    file = tmp_path / "suite.yaml"
    file.write_text(f"business:\n  hours:\n    sunday: closed\n    {entry}\n")
    with pytest.raises(UsageError, match=r"suite\.yaml:4: hours: "):
        build(Suite, read_mapping(file))


@pytest.mark.parametrize(
    ("heard", "is_booked"),
    [
        ("You booked for Friday at 9.", True),
        ("Your both for Friday at 9.", True),
        ("You're both for Friday at 9.", True),
        ("Your book per Friday at 9.", True),
        ("Have you booked for Friday before?", False),
        ("I can't find the visit that you booked for Friday.", False),
        ("You're both welcome to try again on Friday.", False),
    ],
)
def test_a_booking_is_read_through_the_recognisers_slips(heard, is_booked):
    call = call_from(f"A: I have Friday at 9.\nC: Friday, please.\nA: {heard}", medium="audio")
    assert (faults("goal-not-met", call, outcome="booked") == []) is is_booked


def cancellation(*times):
    call = call_from(
        """
        C: I need to cancel my appointment.
        A: You have one on Wednesday. Would you like me to cancel it?
        C: Yes, please.
        A: I can't.
        C: Never mind. Goodbye.
        A: Goodbye.
        """,
        medium="audio",
        persona="cancel",
    )
    turns = [t.model_copy(update={"start": a, "end": b}) for t, (a, b) in zip(call.turns, times, strict=True)]
    return call.model_copy(update={"turns": turns})


@pytest.mark.parametrize(("asks_until", "agrees_until", "is_sure"), [(2, 10, True), (4, 10, True), (2, 11.5, False)])
def test_a_goal_is_unsure_if_the_caller_spoke_over_what_may_have_confirmed_it(asks_until, agrees_until, is_sure):
    call = cancellation((0, asks_until), (3, 8), (9, agrees_until), (11, 11.4), (13, 15), (16, 17))
    assert [fault.sure for fault in faults("goal-not-met", call, outcome="cancelled")] == [is_sure]


def test_every_line_is_read_again_before_a_goal_is_called_unmet():
    call = cancellation((0, 2), (3, 8), (9, 10), (11, 12), (13, 15), (16, 17))
    unmet = outcome("goal-not-met", call, suite=Suite(personas=[patient("cancel")]))
    assert lines_in_doubt([unmet]) == {"call": {1, 2, 3, 4, 5, 6}}
