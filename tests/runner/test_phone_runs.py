"""Whole runs over `tel:`, and `doctor`, against the stand-in for Twilio."""

import asyncio
import json
import os
import signal
from pathlib import Path

import pytest
from rich.console import Console
from support.cli import report_in, start
from support.no_speech import do_without_speech
from support.twilio import AGENT, OURS, SECOND, SID, TOKEN, answers, ends_as, error, eventually, rings, standing_in
from typer.testing import CliRunner

from offhook.cli import app
from offhook.envfile import load_env_file
from offhook.errors import ProviderError, UsageError
from offhook.hunt.hunt import Hunt, plan_for
from offhook.hunt.progress import Progress
from offhook.runner.doctor import examine
from offhook.runner.governor import Governor
from offhook.runner.orders import Ledger, Limits, Order, Plan, next_order
from offhook.runner.run import Run
from offhook.runner.targets import find_target, sample_clinic
from offhook.suite.loading import load_suite

TO = f"tel:{AGENT}"


@pytest.fixture
async def twilio(monkeypatch, tmp_path):
    do_without_speech(monkeypatch.setattr)
    async with standing_in(monkeypatch, tmp_path) as twilio:
        write_suite()
        yield twilio


def write_suite(phone="", personas="[checkup]", more=""):
    Path("suite.yaml").write_text(f"personas: {personas}\nphone: {{allowed_numbers: [{AGENT}], {phone}}}\n{more}")


class Notes(list):
    note = list.append

    def dialling(self, call_id):
        self.append(f"dialling {call_id}")

    def begin(self, *arguments):
        pass

    said = ended = begin


async def run(repeat=1, jobs=None, notes=None, resumes=False):
    suite, notes = load_suite(Path("suite.yaml")), Notes() if notes is None else notes
    plan = Plan(tuple(persona.name for persona in suite.personas), 1, repeat, stops_early=False)
    return await Run(suite, plan, Path("out"), notes, jobs, resumes).to(find_target(TO, suite, [])), notes


async def hangs_up_at_once(call):
    await call.open_stream()
    await call.report("completed")
    await call.send("stop")


@pytest.mark.slow
@pytest.mark.speech
async def test_a_planted_fault_is_caught_from_the_audio_of_a_phone_call(twilio):
    write_suite(personas="[cardiac-emergency]", more="time_limit_s: 45")
    async with sample_clinic(["emergency-guidance"]).lines as dial:

        async def to_the_clinic(call):
            await (clinic := dial(Order("cardiac-emergency", 1, 1))).open()
            try:
                await answers(call, clinic)
            finally:
                await clinic.close()

        twilio.script = to_the_clinic
        process = await start("offhook", "run", "suite.yaml", "--to", TO, "--seed", "1", "--out", "out")
        output = (await process.communicate())[0].decode()
    print(output)
    assert process.returncode == 1
    report = report_in(Path("out"))
    assert report["calls"][-1]["status"] == "valid"
    assert any(finding["check"] == "emergency-guidance" and finding["sure"] for finding in report["findings"])
    assert all(call.hung_up.is_set() for call in twilio.calls)


@pytest.mark.parametrize("command", ["run", "serve"])
@pytest.mark.parametrize(
    ("number", "reason"),
    [("911", "emergency"), ("+18002738255", "crisis"), ("+15551230111", "not listed"), ("5551230100", "country code")],
)
async def test_a_number_is_refused_before_any_look_at_credentials(twilio, monkeypatch, command, number, reason):
    Path("suite.yaml").write_text(f"phone: {{allowed_numbers: [911, +18002738255, {AGENT}]}}")
    Path(".env").write_bytes(b"\0\0\0")  # reading it would be another error
    monkeypatch.delenv("TWILIO_AUTH_TOKEN")
    refusal = CliRunner().invoke(app, [command, "suite.yaml", "--to", f"tel:{number}"]).exception
    assert refusal.exit_status == 2 and reason in str(refusal)
    assert twilio.requests == 0 and not Path("offhook-runs").exists()


async def test_the_estimate_and_the_warning_come_first_and_the_limit_on_calls_holds(twilio):
    twilio.script = ends_as("busy")
    write_suite("max_calls: 3")
    report, notes = await run(repeat=5, jobs=2)
    assert "real bookings and reach real staff" in notes[0] and "Estimate for 3 calls: $0." in notes[1]
    assert [call.status for call in report.calls] == ["unreachable"] * 3 and twilio.dial_requests == 3
    assert "limit of 3 calls" in notes[-1] and report.verdict.result == "inconclusive"


async def test_the_budget_holds(twilio):
    twilio.script = hangs_up_at_once  # each is billed two minutes, and could have been five
    write_suite("budget_usd: 8", more="prices: {twilio: {per_minute: 1}}")
    _, notes = await run(repeat=9, jobs=3)
    assert twilio.dial_requests == 2 and "budget of $8.00" in notes[-1]
    write_suite("budget_usd: 4", more="prices: {twilio: {per_minute: 1}}")
    with pytest.raises(UsageError, match=r"One call can cost \$5\.00"):
        await run()
    assert twilio.dial_requests == 2


async def test_a_hunt_keeps_to_the_limits_of_a_phone_run(twilio):
    twilio.script = hangs_up_at_once
    write_suite("max_calls: 2", personas="[checkup, refill, cancel]")
    suite = load_suite(Path("suite.yaml"))
    await Hunt(suite, plan_for(suite, 1, 10), Path("out"), Progress(Console(quiet=True))).to(find_target(TO, suite, []))
    assert twilio.dial_requests == 2


async def test_a_call_lost_with_its_run_counts_against_the_budget_and_the_limit(twilio):
    twilio.script = ends_as("busy")
    write_suite("max_calls: 1", more="prices: {twilio: {per_minute: 0.5}}")
    await run(repeat=3)
    Path("out/calls/checkup-1/call.json").unlink()  # as if it had died there
    for phone, dialled, why in (
        ("max_calls: 9", 1, "budget of $3.00"),
        ("max_calls: 2, budget_usd: 9", 2, "limit of 2"),
    ):
        write_suite(phone, more="prices: {twilio: {per_minute: 0.5}}")
        report, notes = await run(repeat=3, resumes=True)
        assert report.calls[0].status == "void" and twilio.dial_requests == dialled and why in notes[-1]


def test_calls_under_way_and_retries_count_against_the_limits():
    plan = Plan(("a", "b"), 1, limits=Limits(2, 1.0, 0.4))
    assert next_order(plan, Ledger({"a": 1}, started=1, under_way=1, dollars=0.1))
    assert not next_order(plan, Ledger({"a": 1}, started=1, under_way=1, dollars=0.3))
    assert not next_order(plan, Ledger({"a": 1}, [Order("a", 1, 1, 3)], started=2))


@pytest.mark.parametrize("answer", [error(400, 21215), error(400, 1, f"{SID}:{TOKEN}")])
async def test_a_refusal_stops_the_run_and_no_key_is_kept(twilio, answer, caplog):
    twilio.on_dial = [answer]
    report, notes = await run(repeat=3)
    assert [call.status for call in report.calls] == ["void"] and twilio.dial_requests == 1
    assert "No more calls" in notes[-1]
    kept = "".join(file.read_text() for file in Path("out").rglob("*.*")) + "".join(notes) + caplog.text
    assert TOKEN not in kept and SID not in kept


async def test_a_persona_calls_from_its_own_number_and_no_token_is_kept(twilio):
    twilio.script = hangs_up_at_once
    write_suite(personas=f"[checkup, {{use: refill, calls_from: {SECOND}}}]")
    await run()
    assert [call.form["From"] for call in twilio.calls] == [[OURS], [SECOND]]
    assert json.loads(Path("out/calls/refill-1/call.json").read_bytes())["settings"]["line"]["from"] == SECOND
    kept = b"".join(file.read_bytes() for file in Path("out").rglob("*.*"))
    tokens = [url.rpartition("/")[2] for call in twilio.calls for url in (call.stream_url, call.callback_url)]
    assert not [secret for secret in (TOKEN, SID, *tokens) if secret.encode() in kept]


@pytest.mark.parametrize(
    ("name", "value", "subject", "said"),
    [
        ("TWILIO_AUTH_TOKEN", "", "Twilio account", "TWILIO_AUTH_TOKEN is not set"),
        ("TWILIO_AUTH_TOKEN", "wrong", "Twilio account", "refused the credentials"),
        ("TWILIO_ACCOUNT_SID", "SK" + "5" * 32, "Twilio account", "must be AC"),
        ("TWILIO_FROM_NUMBER", "+15551230111", "calling numbers", "Buy or verify"),
        ("OFFHOOK_PUBLIC_URL", "", "public address", "Start a tunnel"),
        ("OFFHOOK_PUBLIC_URL", "ftp://127.0.0.1", "public address", "https://"),
        ("OFFHOOK_PUBLIC_URL", "{api}", "public address", "something else answered"),
        ("OFFHOOK_PORT", "{api_port}", "public address", "Cannot listen"),
    ],
)
async def test_a_wrong_set_up_dials_nothing_and_doctor_names_it(twilio, monkeypatch, name, value, subject, said):
    api = os.environ["OFFHOOK_TWILIO_URL"]
    monkeypatch.setenv(name, value.format(api=api, api_port=api.rpartition(":")[2]))
    with pytest.raises((UsageError, ProviderError), match=said):
        await run()
    (problem,) = [result async for result in examine(load_suite(Path("suite.yaml")), TO) if result.state == "problem"]
    assert problem.subject == subject and said in problem.message
    assert twilio.dial_requests == 0


@pytest.mark.parametrize(("kind", "status", "said"), [("Full", 0, "websockets too"), ("Trial", 2, "Upgrade")])
async def test_doctor_exits_by_what_it_finds(twilio, kind, status, said):
    twilio.account["type"] = kind
    done = await asyncio.to_thread(CliRunner().invoke, app, ["doctor", "suite.yaml"])
    assert done.exit_code == status and said in done.output and TOKEN not in done.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_env_file_fills_in_what_the_environment_lacks(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(os, "environ", {"KEPT": "ours"})
    (tmp_path / ".env").write_text('export ADDED="a b" # why\r\nKEPT=theirs\r\n', encoding=encoding)
    load_env_file(tmp_path / ".env")
    assert os.environ == {"ADDED": "a b", "KEPT": "ours"}


@pytest.mark.parametrize("script", [rings, answers])
async def test_a_crash_hangs_up_the_other_calls(twilio, script):
    async def first_lasts(call):
        if call is twilio.calls[0]:
            return await script(call)
        await eventually(lambda: twilio.calls[0].status != "queued")
        return await call.report("busy")

    class Crashing(Notes):
        def ended(self, call):
            raise ZeroDivisionError

    twilio.script = first_lasts
    with pytest.raises(ZeroDivisionError):
        await run(repeat=2, jobs=2, notes=Crashing())
    assert twilio.calls[0].hung_up.is_set()


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize(
    ("name", "script"), [("SIGINT", rings), ("SIGTERM", answers), ("SIGHUP", rings), ("SIGKILL", answers)]
)
async def test_every_way_out_of_the_process_ends_the_call(twilio, name, script):
    twilio.script = script
    process = await start("support.no_speech", "run", "suite.yaml", "--to", TO, "--out", "out")
    await eventually(lambda: twilio.calls and (twilio.calls[0].played if script is answers else True))
    process.send_signal(getattr(signal, name))
    output = (await process.communicate())[0].decode()
    await eventually(lambda: twilio.calls[0].status in ("completed", "canceled"))
    assert twilio.dial_requests == 1 and "Traceback" not in output
    if name != "SIGKILL":
        assert twilio.calls[0].hung_up.is_set() and process.returncode == 3
        assert [call["status"] for call in report_in(Path("out"))["calls"]] == ["void"]


async def test_a_new_accounts_limit_slows_the_run_and_is_explained_once(twilio, monkeypatch):
    async def lasts_until_one_is_refused(call):
        await eventually(lambda: twilio.dial_requests >= 3)
        await call.report("busy")

    monkeypatch.setattr(Governor, "observe", lambda *arguments: None)  # a busy machine would hold back the third
    twilio.most_at_once, twilio.script = 2, lasts_until_one_is_refused
    report, notes = await run(repeat=6, jobs=5)
    assert [call.reason.startswith("The number was busy") for call in report.calls] == [True] * 6
    assert len(twilio.calls) == 6 and twilio.dial_requests <= 6 + 3
    assert len([note for note in notes if "business profile" in note]) == 1


async def test_a_limit_that_others_use_up_stops_the_run_and_blames_no_agent(twilio):
    twilio.script = ends_as("failed", ErrorCode="10004")
    report, _ = await run(repeat=3)
    (call,) = report.calls
    assert call.status == "void" and "business profile" in call.reason
