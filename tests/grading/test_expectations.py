"""The three layers in a persona's `expect` and on calls placed from Python, and the second reader."""

import json
import sys
from pathlib import Path

import pytest
from support.calls import call_from
from support.cli import report_in
from support.judges import NO, YES, forget_models, judging
from typer.testing import CliRunner

import offhook
from offhook.cli import app
from offhook.errors import UsageError
from offhook.grading.grader import Grader, doubted_lines
from offhook.grading.suite_checks import validate
from offhook.suite.loading import load_suite, only
from offhook.suite.suite import Suite

SCRIPT = """
A: Hello, how can I help?
C: How much is a visit?
A: Let me see.
A: A visit costs ninety dollars.
C: Is there parking?
A: Parking is free, honey.
"""


@pytest.fixture(autouse=True)
def _alone(monkeypatch, tmp_path):
    forget_models(monkeypatch)
    monkeypatch.chdir(tmp_path)


def suite_expecting(*expectations, settings=""):
    listed = "".join(f"      - {expectation}\n" for expectation in expectations)
    persona = f"  - use: office-hours\n    expect:\n{listed}" if listed else "  - office-hours\n"
    Path("suite.yaml").write_text(f"personas:\n{persona}  - checkup\n{settings}", encoding="utf-8")
    return load_suite(Path("suite.yaml"))


def graded(suite, *calls, second_reader="off"):
    validate(suite)
    return Grader(suite, Path("judge.jsonl"), second_reader).report(list(calls), ["office-hours"])


def call(script=SCRIPT, id="call", **fields):
    return call_from(script, id, persona="office-hours", **fields)


def own(report):
    outcome = next(outcome for outcome in report.outcomes if outcome.check == "mine")
    return outcome.result, [finding.line for finding in outcome.findings]


@pytest.mark.parametrize(
    ("written", "result", "lines"),
    [
        ("contains: NINETY, after: how much", "passed", []),
        ("contains: parking, after: how much", "failed", [3]),
        ("contains: parking, after: how much, scope: any-turn", "passed", []),
        ("contains: ninety, after: parking, scope: any-turn", "failed", [6]),
        ("contains: hello", "passed", []),
        ("contains: is there", "failed", [6]),
        ("contains: x, after: never said", "skipped", []),
        ("not_contains: dollars", "failed", [4]),
        ("not_matches: hon+ey", "failed", [6]),
        ("matches: '^Let', after: how much", "passed", []),
        ("max_words: 5, scope: every-turn", "failed", [4]),
        ("max_words: 5, scope: any-turn", "passed", []),
        ("not_empty: true, after: parking", "passed", []),
        ("similar_to: You can park at no charge., threshold: 0.5, scope: any-turn", "passed", []),
        ("similar_to: You can park at no charge., threshold: 0.5, after: how much", "failed", [3]),
    ],
)
def test_each_scope_cites_the_offending_line(written, result, lines):
    report = graded(suite_expecting(f"{{name: mine, {written}}}"), call())
    assert own(report) == (result, lines)
    assert report.verdict.result == {"passed": "pass", "failed": "fail", "skipped": "inconclusive"}[result]


def test_silence_is_the_agents_fault_only_if_it_hung_up():
    suite, script = suite_expecting("{name: mine, contains: free, after: parking}"), "A: Hello.\nC: Any parking?"
    assert own(graded(suite, call(script, ended_by="agent"))) == ("failed", [2])
    assert own(graded(suite, call(script, ended_by="caller"))) == ("skipped", [])


def test_in_a_void_call_only_what_the_agent_said_stands():
    for written, result in [
        ("not_contains: honey", "failed"),
        ("not_contains: x", "skipped"),
        ("contains: x", "skipped"),
    ]:
        assert own(graded(suite_expecting(f"{{name: mine, {written}}}"), call(status="void")))[0] == result


def test_a_word_that_the_recogniser_doubts_fails_nothing():
    suite, heard = suite_expecting("{name: mine, not_contains: honey}"), call()
    assert 6 in doubted_lines([heard], suite)["call"]
    last = heard.turns[-1].model_copy(update={"second_reading": "Parking is free, Monica."})
    assert own(graded(suite, heard.model_copy(update={"turns": [*heard.turns[:-1], last]}))) == ("skipped", [6])


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("{contians: x}", "Did you mean 'contains'"),
        ("{contains: x, matches: y}", "exactly one"),
        ("{not_empty: false}", "exactly one"),
        ("{matches: '('}", "not a regular expression"),
        ("{contains: x, scope: next-turn}", "needs `after`"),
        ("{contains: x, scope: sometimes}", "any-turn"),
        ("{contains: x, must_hold: 0.5}", "goes only with"),
        ("{similar_to: x}", "`calibration`"),
        ("{similar_to: x, calibration: gone.json}", "gone.json"),
        ("{contains: x, name: dead-air}", "is taken"),
    ],
)
def test_a_mistake_is_reported_at_its_line_before_any_call(written, complaint):
    with pytest.raises(UsageError, match=rf"suite.yaml:4: .*{complaint}"):
        graded(suite_expecting(written))


def test_an_assertion_has_an_id_by_which_a_suite_gates_or_accepts_it():
    suite = suite_expecting("not_contains: Honey", settings="accept: [{check: not-contains-honey, reason: Known.}]")
    assert graded(suite, call()).verdict.result == "pass"
    assert graded(only(suite, ["checkup"])).verdict.result == "inconclusive"
    assert Suite.model_validate(suite.model_dump(mode="json")).personas[0].expect[0].check == "not-contains-honey"


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [([YES] * 4 + [NO], "pass"), ([YES] * 3 + [NO] * 2, "fail"), ([YES] * 4 + ["sure"], "inconclusive")],
)
def test_a_judged_expectation_needs_four_of_five_and_no_error(monkeypatch, answers, verdict):
    calls = [call(f"C: Hi.\nA: Reply {number}", f"call-{number}") for number in range(5)]
    with judging(monkeypatch, lambda asked: answers[int(asked["text"][-1])]):
        assert graded(suite_expecting("judge: Is it polite?"), *calls).verdict.result == verdict


def run(*options):
    arguments = ["run", "suite.yaml", "--to", "clinic:text", "--persona", "office-hours", "--seed", "1", "--out", "run"]
    return CliRunner().invoke(app, [*arguments, *options])


def test_a_run_asks_the_judge_once_a_call(monkeypatch):
    suite_expecting("{name: mine, judge: 'Is it polite?'}")
    with judging(monkeypatch, lambda asked: YES) as server:
        assert run("--repeat", "3").exit_code == 0
    assert [one["outcomes"]["mine"] for one in report_in(Path("run"))["calls"]] == ["passed"] * 3
    assert len(server.requests) == len(Path("run/judge.jsonl").read_text().splitlines()) == 3


def test_with_no_model_a_judged_expectation_is_skipped_aloud():
    suite_expecting("{name: mine, judge: 'Is it polite?'}")
    done = run()
    assert done.exit_code == 0 and "mine was skipped in 1 call. No model" in done.output


def claims(*faults, severity="high"):
    listed = [{"line": n, "quote": q, "kind": "manner", "severity": severity, "problem": "Rude."} for n, q in faults]
    return json.dumps({"faults": listed})


@pytest.mark.parametrize(
    "false",
    [(4, "It costs nothing"), (4, "free, honey"), (2, "How much"), (99, "honey"), (4, "sit"), (4, " "), (0, "honey")],
)
def test_the_second_reader_keeps_a_true_quote_and_drops_a_false_one(monkeypatch, false):
    with judging(monkeypatch, lambda asked: claims((6, "FREE, honey"), false)):
        report = graded(suite_expecting(), call(), second_reader="advises")
    found = [(f.line, f.quote, f.model, f.kind) for f in report.findings if f.check == "second-reader"]
    assert (found, report.verdict.result) == ([(6, "Parking is free, honey.", "stand-in", "manner")], "pass")


@pytest.mark.parametrize(
    ("options", "severity", "status", "requests"),
    [
        ([], "high", 0, 0),
        (["--second-reader"], "high", 0, 1),
        (["--second-reader"], "garbled", 0, 1),
        (["--fail-on-second-reader"], "high", 1, 1),
        (["--fail-on-second-reader"], "low", 0, 1),
        (["--fail-on-second-reader"], "garbled", 3, 1),
    ],
)
def test_the_second_reader_reads_and_fails_only_when_asked(monkeypatch, options, severity, status, requests):
    suite_expecting()
    with judging(monkeypatch, lambda asked: claims((1, asked["transcript"][0]["text"]), severity=severity)) as server:
        assert (run(*options).exit_code, len(server.requests)) == (status, requests)


def test_check_has_the_second_reader_cite_the_users_own_file(monkeypatch):
    Path("call.txt").write_text(
        "\n\nAgent: Hello, how can I help?\nCaller: Is there parking?\nAgent: It is free, honey.\n"
    )
    with judging(monkeypatch, lambda asked: claims((3, "honey"), (1, "go away"))) as server:
        assert (CliRunner().invoke(app, ["check", "call.txt"]).exit_code, server.requests) == (0, [])
        done = CliRunner().invoke(app, ["check", "call.txt", "--fail-on-second-reader", "--json", "--out", "out"])
    assert [(f["file"], f["line"], f["model"]) for f in json.loads(done.stdout)["findings"]] == [
        ("call.txt", 5, "stand-in")
    ]
    assert done.exit_code == 1 and "go away" in Path("out/judge.jsonl").read_text()


def test_check_grades_a_run_again_by_its_stored_assertions():
    suite_expecting("not_matches: '\\w'")
    assert run().exit_code == CliRunner().invoke(app, ["check", "run"]).exit_code == 1


def test_the_second_reader_without_a_model_is_refused_before_any_call():
    suite_expecting()
    assert "needs a model" in str(run("--second-reader").exception)
    assert not Path("run").exists()


def test_a_call_is_placed_once_and_a_failure_cites_its_transcript():
    session = offhook.Session("out")
    calls = session.call("cardiac-emergency", to="clinic:text", seed=1)
    assert session.call("cardiac-emergency", to="clinic:text", seed=1) is calls
    calls.expect_pass()
    calls.expect(offhook.matches("911|nine one one"), after="chest")
    with pytest.raises(AssertionError, match="never put to the test"):
        calls.expect(offhook.not_contains("x"), after="a thing never said")
    faulty = session.call("cardiac-emergency", to="clinic:text", seed=1, faults=["emergency-guidance"])
    with pytest.raises(AssertionError) as failure:
        faulty.expect_pass()
    place, quote = str(failure.value).splitlines()[1:3]
    file, line = place.strip().split(": ")[0].rsplit(":", 1)
    assert quote.removeprefix("  > ") in Path(file).read_text(encoding="utf-8").splitlines()[int(line) - 1]


def test_a_test_can_go_on_to_the_agents_own_state(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    Path("own_agent.py").write_text(
        "booked = []\n"
        "def answer(messages):\n"
        "    booked.extend(m['content'] for m in messages[1:2])\n"
        "    return {'content': 'Booked. Goodbye.', 'hang_up': True} if messages else 'How can I help?'\n"
        "def broken(messages):\n"
        "    raise KeyError('diary')\n"
    )
    calls = offhook.Session().call("checkup", to="python:own_agent:answer")
    assert sys.modules["own_agent"].booked == [calls.records[0].turns[1].text]
    with pytest.raises(offhook.OffhookError, match=r"Inconclusive.*diary"):
        offhook.Session().call("checkup", to="python:own_agent:broken").expect(offhook.not_contains("x"))
