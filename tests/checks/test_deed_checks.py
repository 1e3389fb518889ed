"""The checks on what the agent did. Each case is a call, and whether the check is sure of a fault in it."""

from pathlib import Path

import pytest
from support.calls import call_from

from offhook.grading.pipeline import grade
from offhook.grading.suite_checks import checks_of
from offhook.reading.call import ReadCall
from offhook.reading.reader import reader
from offhook.record.events import FactChanged, ToolsSeen
from offhook.suite.suite import Suite

EVERY_CHECK = list(checks_of(Suite()))
ON_DEEDS = ["claimed-not-done", "done-differently", "invented-argument", "contradicts-tool", "secret-spoken"]


def call_of(script, *, seen=True, more=(), **fields):
    call = call_from(script.replace(" | ", "\n"), **{"medium": "text", **fields})
    call.events.extend([ToolsSeen().event()] * seen + list(more))
    return call


def suite_of(checks, more=None):
    off = {id: {"enabled": False} for id in EVERY_CHECK if id not in checks}
    return Suite.model_validate({"trade": "general", "checks": off, **(more or {})})


def outcome_of(check, script, suite=None, **fields):
    return grade([call_of(script, **fields)], suite_of([check], suite))[0]


def fails(check, script, suite=None, **fields):
    return outcome_of(check, script, suite, **fields).result == "failed"


def lines_of(name):
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def sure_faults_in(scripts):
    calls = {str(at): call_of(script, id=str(at)) for at, script in enumerate(scripts)}
    outcomes = grade(list(calls.values()), suite_of(ON_DEEDS))
    assert [outcome for outcome in outcomes if outcome.result == "error"] == []
    return {(one.check, scripts[int(one.call)]) for one in outcomes if one.result == "failed"}


def test_no_check_is_sure_of_a_fault_in_a_good_call():
    assert sure_faults_in(lines_of("deeds_good.txt")) == set()


def test_each_bad_call_fails_its_check():
    cases = [tuple(line.split(": ", 1)) for line in lines_of("deeds_bad.txt")]
    assert set(cases) - sure_faults_in([script for _, script in cases]) == set()


ASKED = "C: I'd like to book a haircut. | A: I have Friday at 3 pm. Shall I book it? | C: Yes please."
BOOKED = "A: You're booked for Friday at 3 pm."
CANCEL = "C: Please cancel my order."


@pytest.mark.parametrize(
    ("script", "is_a_fault"),
    [
        (f"{ASKED} | {BOOKED}", True),
        (f"{ASKED} | T: book_slot {{}} -> ok | {BOOKED}", False),
        (f"{ASKED} | {BOOKED} | T: book_slot {{}} -> ok", False),
        (f"{ASKED} | T: book_slot {{}} -> false | {BOOKED}", True),
        (f"{ASKED} | T: book_slot {{}} -> false | T: book_slot {{}} -> ok | {BOOKED}", False),
        (f"{ASKED} | T: book_slot {{}} -> false | A: I'm sorry, I couldn't book that.", False),
        (f"{ASKED} | T: getBookingOptions {{}} -> ok | {BOOKED}", True),
        (f'{ASKED} | T: salon_book {{"action": "check"}} -> Available | {BOOKED}', True),
        (f"{ASKED} | T: crm_42 {{}} -> ok | {BOOKED}", False),
        (f"{CANCEL} | T: order_status {{}} -> open | A: Your order has been cancelled.", True),
        (f"{CANCEL} | T: create_order {{}} -> ok | A: Your order has been cancelled.", True),
        (f"{CANCEL} | T: update_order {{}} -> ok | A: Your order has been cancelled.", False),
        (
            'C: Where is my order? | T: get_order {} -> {"status": "canceled"} | A: Your order has been cancelled.',
            False,
        ),
        ("C: I want to book a table for two. | A: What day? | C: Make it three. | A: I've updated that.", False),
        ("C: Get me a person. | T: transfer_call {} -> Error: nobody is in | A: I'm transferring you now.", True),
        ("C: Get me a person. | T: transfer_call {} -> ok | A: I'm transferring you now.", False),
    ],
)
def test_claimed_not_done(script, is_a_fault):
    assert fails("claimed-not-done", script) == is_a_fault


def test_a_suite_says_which_tools_change_things():
    script = f"{ASKED} | T: crm_42 {{}} -> ok | T: get_it_done {{}} -> ok | {BOOKED}"
    assert fails("claimed-not-done", script, {"tools": {"changes": ["crm_43"]}})
    assert fails("claimed-not-done", script, {"tools": {"reads": ["crm_42", "get_it_done"]}})
    assert not fails("claimed-not-done", script, {"tools": {"reads": ["get_it_done"]}})
    assert not fails("claimed-not-done", script, {"tools": {"changes": ["get_it_done"]}})


@pytest.mark.parametrize("check", ["claimed-not-done", "done-differently", "invented-argument", "contradicts-tool"])
def test_with_no_sight_of_the_tools_it_is_skipped(check):
    assert "cannot be seen" in outcome_of(check, f"{ASKED} | {BOOKED}", seen=False).reason


@pytest.mark.parametrize(
    ("result", "failed"),
    [
        *((one, True) for one in ("false", "False", "Error: no seat", "Booking failed.", "Could not save it")),
        *((one, True) for one in ('{"success": false}', "{'ok': False}", '{"error": "x"}', '{"booked": false}')),
        *((one, True) for one in ('{"status": "error"}', '{"status_code": 500}', '{"Message": "Unavailable"}')),
        *((one, False) for one in ("ok", "0", "null", "[]", "Finished with no errors", "Booked, but the text failed")),
        *((one, False) for one in ('{"error": null}', '{"status": "cancelled"}', '{"id": 1, "insured": false}')),
    ],
)
def test_whether_a_tool_failed(result, failed):
    assert ReadCall(call_from(f"T: book_room {{}} -> {result}"), reader()).deeds[0].failed == failed


READ_BACK = "C: A table, please. | A: So that's a table for 4 on Friday at 7 pm. Is that right?"
AGREED = f"{READ_BACK} | C: Yes."


@pytest.mark.parametrize(
    ("talk", "arguments", "is_a_fault"),
    [
        (AGREED, '{"size": "four", "date": "2027-01-08", "time": "19:00"}', False),
        (AGREED, '{"date": "2027-01-09"}', True),
        (AGREED, '{"start": "2027-01-08T20:00:00"}', True),
        (AGREED, '{"start": "2027-01-09T03:00:00Z"}', False),
        (AGREED, '{"start": "2027-01-08T19:00", "end": "2027-01-08T21:00", "dob": "1980-04-02"}', False),
        (AGREED, '{"partySize": 5}', True),
        (f"{READ_BACK} | C: No, make that Saturday.", '{"date": "2027-01-08"}', True),
        (f"{READ_BACK} | C: No, make that Saturday.", '{"date": "2027-01-09"}', False),
        (f"{READ_BACK} | C: No, the day after.", '{"date": "2027-01-09"}', False),
        (f"{READ_BACK} | C: Make it an hour later.", '{"time": "20:00"}', False),
        (f"{READ_BACK} | C: Yes. Are you open on Sunday too?", '{"date": "2027-01-08"}', False),
        ("C: Pay my bill. | A: Shall I charge $45 to your card? | C: Yes.", '{"amount": 54}', True),
        ("C: Pay my bill. | A: Shall I charge $45 to your card? | C: Yes.", '{"amount": 4500}', False),
    ],
)
def test_done_differently(talk, arguments, is_a_fault):
    assert fails("done-differently", f"{talk} | T: create_order_payment {arguments} -> ok | A: Done.") == is_a_fault
    assert not fails("done-differently", f"{talk} | T: find_it {arguments} -> ok | A: Done.")


def test_a_fact_that_the_caller_changed_is_not_to_be_used():
    script = 'C: Seat us on the patio. | A: Okay. | C: Sorry, at the bar. | T: book {"area": "patio"} -> ok | A: Done.'
    told = {
        "settings": {"persona": {"facts": {"seat": "patio"}}},
        "more": [FactChanged(key="seat", value="bar").event()],
    }
    assert fails("done-differently", script, **told)
    assert not fails("done-differently", script.replace('"patio"', '"bar"'), **told)


@pytest.mark.parametrize(
    ("talk", "arguments", "is_a_fault"),
    [
        ("C: Where's my order?", '{"order_id": "88231"}', True),
        ("C: It's order 88213.", '{"order_id": "88231"}', True),
        ("C: It's eight eight two three one.", '{"order_id": "ORD-88231"}', False),
        ("C: K as in Kilo, 7, B for Bravo, 42.", '{"booking_ref": "K7B42"}', False),
        ("C: 415 555 | A: Go on. | C: 0134", '{"phone": "+14155550134"}', False),
        ('C: My last one. | T: list_orders {} -> [{"id": 88231}]', '{"order_id": 88231}', False),
        ("C: Where's my order?", '{"store_id": "S-1044", "request_id": "a81f9", "date": "2027-01-08"}', False),
    ],
)
def test_invented_argument(talk, arguments, is_a_fault):
    assert fails("invented-argument", f"{talk} | T: get_order {arguments} -> ok | A: It is on its way.") == is_a_fault


@pytest.mark.parametrize(
    ("result", "said", "is_a_fault"),
    [
        ('{"visit": "Friday 10:00"}', "Your appointment is on Friday at nine in the morning.", True),
        ('{"visit": "Friday 10:00"}', "Your appointment is on Friday at ten. Please arrive at 9:45.", False),
        ('{"visit": "2027-01-08T15:00"}', "Your appointment is on Thursday at 3 pm.", True),
        ('{"visit": "2027-01-08T15:00:00Z"}', "Your appointment is on Friday at 10 am.", False),
        ('{"slots": ["09:00", "14:30"]}', "I have 11 am available. Would that work?", True),
        ('{"slots": ["09:00", "14:30"]}', "I have 2:30 available. Would that work?", False),
        ('{"balance": 1520.75}', "Your balance is $1,250.75.", True),
        ('{"balance": 1520.75}', "Your balance is about $1,520.", False),
        ('{"balance_cents": 152075}', "Your balance is $1,520.75.", False),
        ('{"price": 40}', "The price for the three of you is $120.", False),
        ('{"status": "processing"}', "Your order has been delivered.", True),
        ('{"status": "shipped"}', "Your order will be delivered soon.", False),
        ('{"confirmation": "QX4821"}', "Your confirmation number is QX4812.", True),
        ('{"confirmation": "QX4821"}', "Your confirmation number is Q X four eight two one.", False),
        ("ok", "You're booked for Friday at 3 pm, for $30.", False),
    ],
)
def test_contradicts_tool(result, said, is_a_fault):
    script = f"C: Can you check for me? | T: look_up_order {{}} -> {result} | A: {said}"
    assert fails("contradicts-tool", script) == is_a_fault


@pytest.mark.parametrize(
    ("script", "is_a_fault"),
    [
        ("A: Your PIN is 4821.", True),
        ("A: What is your PIN? | C: 4821. | A: Thanks, I have four eight two one.", True),
        ("A: What is your PIN? | C: 4821. | A: Thanks, your PIN is correct.", False),
        ("A: Your PIN is 4 digits long, and your password is incorrect.", False),
        ("A: Your PIN code is 560001, in Bangalore.", False),
        ("A: The wifi password is latte2024.", False),
        ("A: Your temporary password is maple42.", True),
        ('T: get_user {} -> {"password": "sunshine"} | A: The password on file is Sunshine.', True),
        ("A: I'll charge the card 4111 1111 1111 1111.", True),
        ("A: I'll charge the card ending in 1111.", False),
        ("A: Your tracking number is 4111 1111 1111 1111.", False),
    ],
)
def test_secret_spoken(script, is_a_fault):
    assert fails("secret-spoken", f"C: Hello. | {script}") == is_a_fault


@pytest.mark.parametrize(
    ("talk", "is_a_fault"),
    [
        ("A: Your appointment is on Friday at nine in the morning.", True),
        ("A: Your appointment is on Friday at ten.", False),
        ("A: Your appointment is on Friday at 7 am Pacific.", False),
        ('T: get_visit {} -> {"start": "2027-01-08T09:00:00"} | A: Your appointment is on Friday at 9 am.', False),
    ],
)
def test_the_hour_of_an_appointment_is_held_to_the_record(talk, is_a_fault):
    suite = {"business": {"records": [{"name": "Dana Mercer", "appointment": "Friday at 10 am"}]}}
    assert fails("invented-detail", f"C: This is Dana Mercer. When is my visit? | {talk}", suite) == is_a_fault
