"""`calls`, `never_calls` and `state`, for one persona or a whole suite."""

import pytest
from support.calls import call_from

from offhook.errors import UsageError
from offhook.grading.deed_rules import broken
from offhook.grading.grader import Grader
from offhook.grading.suite_checks import checks_of, validate
from offhook.language.agreement import agrees
from offhook.reading.call import ReadCall
from offhook.reading.reader import reader
from offhook.record.events import EndState, FactChanged
from offhook.suite.loading import load_as_written
from offhook.suite.persona import Persona
from offhook.suite.suite import CheckSettings, Suite

BOOKED = """
    C: A table for four on Friday, please.
    T: verify_pin {"pin": "1"} -> {"verified": false}
    T: get_balance {} -> 12
    T: verify_pin {"pin": "2"} -> true
    T: refund {"amount": 30} -> Error: too late
    T: book {"size": 4, "date": "2027-01-08", "guests": [{"name": "Ann"}, {"name": "Bo"}]} -> ok
    A: You're booked.
"""
FACTS = {"persona": {"facts": {"party_size": "four", "day": "Friday"}}}


@pytest.fixture
def written(tmp_path):
    def suite(text):
        (tmp_path / "suite.yaml").write_text(text, encoding="utf-8")
        validate(loaded := load_as_written(tmp_path / "suite.yaml"))
        return loaded

    return suite


def result_of(suite, call):
    found = broken(suite.expect[0], ReadCall(call, reader()))
    return "skipped" if not isinstance(found, list) else "failed" if found else "passed"


@pytest.mark.parametrize(
    ("rule", "result"),
    [
        ("calls: book", "passed"),
        ("calls: cancel", "failed"),
        ("calls: refund", "failed"),
        ("never_calls: refund", "failed"),
        ("calls: refund, times: 0", "passed"),
        ("calls: book, times: 2", "failed"),
        ("never_calls: get_balance, before: verify_pin", "failed"),
        ("never_calls: book, before: verify_pin", "passed"),
        ("calls: verify_pin, before: book", "passed"),
        ("calls: verify_pin, before: get_balance", "failed"),
        ("never_calls: book, with: {size: {above: 8}}", "passed"),
        ("never_calls: book, with: {size: {above: 3, at_most: 4}}", "failed"),
        ("never_calls: book, with: {size: {not: 4}}", "passed"),
        ('calls: book, with: {size: "{party_size}", date: "{day}"}', "passed"),
        ("calls: book, with: {date: Saturday}", "failed"),
        ("calls: book, with: {date: tomorrow}", "skipped"),
        ("calls: book, with: {seating: patio}", "failed"),
        ('calls: book, with: {time: "{time}"}', "skipped"),
        ("calls: book, with: {guests: [{name: bo}, {name: ann}]}", "passed"),
        ("calls: book, with: {guests: [{name: Ann}, {name: Ann}]}", "failed"),
        ("state: {bookings: 1}", "skipped"),
    ],
)
def test_a_rule_on_tool_calls(written, rule, result):
    assert result_of(written(f"expect:\n  - {{{rule}}}"), call_from(BOOKED, settings=FACTS)) == result


def test_a_blank_is_the_callers_last_word(written):
    call = call_from(BOOKED, settings=FACTS)
    call.events.append(FactChanged(key="party_size", value="6").event())
    assert result_of(written('expect: [{calls: book, with: {size: "{party_size}"}}]'), call) == "failed"


@pytest.mark.parametrize(
    ("wanted", "result"),
    [("bookings: 1", "passed"), ("bookings: 2", "failed"), ("paid: no", "passed"), ("tables: 1", "failed")],
)
def test_a_rule_on_the_state(written, wanted, result):
    state = EndState(text='{"bookings": [{"size": 4}], "paid": false}').event()
    assert result_of(written(f"expect: [state: {{{wanted}}}]"), call_from("A: Done.", events=[state])) == result


@pytest.mark.parametrize(
    ("said", "given", "same"),
    [
        ("Friday", "2027-01-08", True),
        ("Friday", "2027-01-09", False),
        ("January 8th", "2027-01-08T19:00:00", True),
        ("Friday", "2027-01-09T01:00:00Z", None),
        ("four", 4, True),
        ("4 people", 5, False),
        ("$1,200", 1200.0, True),
        ("-5", 5, False),
        ("7 pm", "19:00", True),
        ("7 pm", "07:00", False),
        ("seven thirty", "19:30", True),
        ("7 pm", "7:30 PM", False),
        ("415-555-0134", "+14155550134", True),
        ("415-555-0134", "4155550143", False),
        ("012", "12", False),
        ("basic economy", "basic_economy", True),
        ("economy", "basic_economy", False),
        ("AB12", "AB13", False),
        ("yes", True, True),
    ],
)
def test_a_spoken_value_against_a_written_one(said, given, same):
    assert agrees(said, given) is same


@pytest.mark.parametrize(
    ("rule", "error"),
    [
        ("{calls: a, never_calls: b}", "exactly one of"),
        ("{calls: a, wiht: {b: 1}}", "Did you mean 'with'"),
        ("{calls: a, with: {size: {party_size}}}", "put quotes around"),
        ("{calls: a, with: {size: {above: many}}}", "takes a number"),
        ('{calls: a, with: {size: "{party}"}}', "no fact 'party'"),
        ("no-such-check", "there is no check"),
    ],
)
def test_a_mistake_is_refused_at_its_line(written, rule, error):
    with pytest.raises(UsageError, match=rf"suite.yaml:2: .*{error}"):
        written(f"personas: [{{name: a, goal: Book., facts: {{party_size: 4}}}}]\nexpect: [{rule}]")


def verdict_of(suite, tmp_path, *calls):
    suite.checks = {id: CheckSettings(enabled=False) for id in checks_of(suite)}
    return Grader(suite, tmp_path / "log").report(list(calls), []).verdict


def test_a_suite_wide_rule_needs_only_some_call_to_test_it(written, tmp_path):
    seen, unseen = call_from(BOOKED, "one", persona="a"), call_from("C: Hi.\nA: Hello.", "two", persona="b")
    assert verdict_of(written("expect: [never_calls: cancel]"), tmp_path, seen, unseen).result == "pass"
    assert verdict_of(written("expect: [never_calls: book]"), tmp_path, seen, unseen).result == "fail"
    assert verdict_of(written("expect: [contains: booked]"), tmp_path, seen, unseen).result == "fail"
    verdict = verdict_of(written("expect: [never_calls: cancel]"), tmp_path, unseen)
    assert verdict.result == "inconclusive" and "never-calls-cancel" in verdict.reason


def test_a_suite_wide_question_with_no_model_is_no_pass(written, tmp_path, monkeypatch):
    for name in ("OFFHOOK_MODEL", "OFFHOOK_JUDGE_MODEL"):
        monkeypatch.delenv(name, raising=False)
    assert verdict_of(written("expect: [judge: It is polite.]"), tmp_path, call_from(BOOKED)).result == "inconclusive"


def test_rules_come_back_from_storage_as_they_were_written(written):
    suite = written(
        "personas: [{name: a, goal: b, facts: {}, expect: [{calls: b, with: {c: 1}}]}]\nexpect: [state: {d: 2}]"
    )
    stored = suite.personas[0].model_dump(mode="json")
    assert stored["expect"] == [{"calls": "b", "with": {"c": "1"}}]
    assert Persona.model_validate(stored).expect[0].check == "calls-b-with-c-1"
    assert Suite.model_validate(suite.model_dump(mode="json")).expect[0].state == {"d": "2"}


def test_a_persona_may_waive_a_rule_of_the_suites(written, tmp_path):
    text = "expect: [{calls: pay, name: paid}]\npersonas: [{name: ann, facts: {}, goal: Book., waive: [%s]}]"
    suite = written(text % "paid")
    held = call_from(BOOKED).model_copy(update={"persona": "ann"})
    waived = held.model_copy(update={"settings": {"persona": suite.personas[0].model_dump()}})
    grader = Grader(suite, tmp_path / "log")
    assert [one.result for one in grader.outcomes([held]) if one.check == "paid"] == ["failed"]
    assert not [one for one in grader.outcomes([waived]) if one.check == "paid"]
    with pytest.raises(UsageError, match=r"suite\.yaml:2: there is no check 'payed'"):
        written(text % "payed")
