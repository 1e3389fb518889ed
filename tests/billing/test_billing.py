import io
import json
import runpy
from collections import Counter
from pathlib import Path

import pytest
from rich.console import Console
from support.calls import call_from, patient
from support.virtual import ScriptedAgent, ToneMouth, said_by, virtual_call

from offhook.billing import cost_of, estimate, total
from offhook.billing.cost import money
from offhook.billing.usage import usage_of
from offhook.errors import UsageError
from offhook.grading.grader import report_on
from offhook.providers.mouth import CountingMouth
from offhook.record.call import Call
from offhook.record.events import Event
from offhook.reports.report import as_json
from offhook.reports.terminal import print_report
from offhook.suite.loading import load_suite
from offhook.suite.suite import Suite

TWILIO = Event(kind="carrier", detail={"carrier": "twilio", "minutes": 2})
TOKENS = {"input_tokens": 10_000, "output_tokens": 1000}


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    for name in ("OFFHOOK_MODEL", "OFFHOOK_MODEL_URL"):
        monkeypatch.delenv(name, raising=False)


def placed(usage, id="call", events=(), **settings):
    fields = {"medium": "audio", "persona": "checkup", "usage": usage, "settings": settings, "events": list(events)}
    return call_from("A: Hello.\nC: Hi.", id=id, **fields)


def with_model(url, name="gpt-4.1-mini", id="call"):
    return placed(TOKENS, id, model={"url": url, "model": name})


def test_each_part_of_a_call_is_charged_at_its_own_rate():
    call = placed(
        {"minutes": 1.5, "carrier_minutes": 2, "recognition_minutes": 1.5, "characters": 500, **TOKENS},
        events=[TWILIO],
        ears={"provider": "deepgram", "model": "nova-3", "url": "wss://api.eu.deepgram.com/v1/listen"},
        mouth={"provider": "deepgram", "model": "aura-2", "url": "https://api.deepgram.com/v1/speak"},
        model={"url": "https://api.openai.com/v1", "model": "gpt-4.1-mini"},
    )
    cost = cost_of(call, Suite())
    assert [charge.dollars for charge in cost.charges] == pytest.approx([0.0368, 0.012, 0.015, 0.004, 0.0016])
    assert str(cost) == "$0.0694"
    assert (cost + cost).dollars == pytest.approx(0.1388)


@pytest.mark.parametrize("host", ["127.0.0.1:11434", "localhost", "[::1]:8080"])
def test_a_loopback_server_is_free_unless_the_suite_prices_it(host):
    call = with_model(f"http://{host}/v1")
    assert cost_of(call, Suite()).dollars == 0
    proxy = Suite(prices={"gpt-4.1-mini": {"per_1m_input_tokens": 1, "per_1m_output_tokens": 2}})
    assert cost_of(call, proxy).dollars == pytest.approx(0.012)


@pytest.mark.parametrize(
    "call",
    [
        with_model("https://api.openai.com/v1", "a-new-model"),
        with_model("https://notopenai.com/v1"),
        placed({"characters": 9}, mouth={"model": "eleven_flash_v2_5", "url": "https://api.elevenlabs.io"}),
        placed({"characters": 9}),
        placed({"carrier_minutes": 1}, events=[Event(kind="carrier", detail={"carrier": "other", "minutes": 1})]),
    ],
)
def test_a_price_that_is_not_listed_is_unknown(call):
    cost = cost_of(call, Suite())
    assert cost.dollars is None
    assert str(cost).startswith("unknown (no price for ")


def test_a_suite_overrides_one_rate_and_keeps_the_rest(tmp_path):
    (file := tmp_path / "suite.yaml").write_text("prices:\n  gpt-4.1-mini: {per_1m_input_tokens: 0}\n")
    assert cost_of(with_model("https://api.openai.com/v1"), load_suite(file)).dollars == pytest.approx(0.0016)


@pytest.mark.parametrize("price", ["{per_minute: -1}", "{per_hour: 1}", "{}", "0.01", "{per_minute: $1}"])
def test_a_bad_price_is_refused_at_its_line(tmp_path, price):
    (file := tmp_path / "suite.yaml").write_text(f"prices:\n  twilio: {price}\n")
    with pytest.raises(UsageError, match=r"suite\.yaml:2"):
        load_suite(file)


def test_usage_has_minutes_and_a_carrier_rounds_up():
    begun = Event(kind="carrier", detail={"carrier": "twilio", "minutes": 1.1})
    usage = usage_of(Counter(recognition_ms=75_000, characters=40), 66, [begun])
    assert usage == {"minutes": 1.1, "carrier_minutes": 2, "recognition_minutes": 1.25, "characters": 40}
    assert usage_of(Counter(), None, []) == {}


async def test_a_discarded_reply_is_counted():
    async def characters(*phrases):
        usage = Counter()
        agent = ScriptedAgent(phrases, hangs_up_at=14)
        log = await virtual_call(patient("checkup"), agent, mouth=CountingMouth(ToneMouth(), usage))
        return usage["characters"], [turn.text for turn in said_by(log, "caller")]

    whole = await characters((0.5, 4, "Good morning. How can I help you?"))
    in_two = await characters((0.5, 1.5, "Good morning."), (2.4, 4, "How can I help you?"))
    assert in_two[1] == whole[1]
    assert in_two[0] > whole[0] > 0


def test_reports_give_each_call_and_the_run():
    calls = [placed({"carrier_minutes": 2}, "one", [TWILIO]), with_model("https://example.com/v1", "mystery", "two")]
    report = report_on(calls, [], Suite(), ["checkup"])
    data = json.loads(as_json(report))
    assert [call["cost"]["dollars"] for call in data["calls"]] == [0.0368, None]
    assert (data["cost"]["dollars"], data["cost"]["known_dollars"]) == (None, 0.0368)
    assert data["cost"]["prices_as_of"] == "2026-12"
    print_report(Console(file=(shown := io.StringIO()), width=200), report)
    assert "Cost: unknown, at least $0.0368 (no price for mystery)" in shown.getvalue()
    assert "one  $0.0368" in shown.getvalue()


def test_an_imported_call_has_no_cost():
    data = json.loads(as_json(report_on([call_from("A: Hello.")], [], Suite(), [])))
    assert data["cost"] is data["calls"][0]["cost"] is None


def test_the_estimate_follows_the_line_the_limit_and_the_model(monkeypatch):
    assert estimate(Suite(), 20, is_phone=False).dollars == 0
    assert estimate(Suite(time_limit_s=61), 20, is_phone=True).dollars == pytest.approx(20 * 2 * 0.0184)
    monkeypatch.setenv("OFFHOOK_MODEL", "gpt-4.1-mini")
    assert estimate(Suite(), 20, is_phone=False).dollars > 0
    assert estimate(Suite(model={"name": "mystery"}), 20, is_phone=True).unknown == ["mystery"]


def test_a_small_cost_never_reads_as_nothing():
    assert [money(d) for d in (0, 0.00002, 0.004, 1234.5)] == ["$0.00", "under $0.0001", "$0.0040", "$1,234.50"]
    assert total([]).dollars == 0


async def test_the_benchmark_replays_a_record_and_pays_for_what_is_discarded():
    persona = patient("checkup")
    phrases = [(0.5, 1.5, "Good morning."), (2.4, 4, "How can I help you?")]
    log = await virtual_call(persona, ScriptedAgent(phrases, hangs_up_at=12))
    settings = {"persona": persona.model_dump(mode="json")}
    call = Call(id="call", medium="audio", seed=1, duration=log.duration, turns=log.turns, settings=settings)
    usage = await runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "twenty_calls.py"))["usage_of"](call)
    assert usage["requests"] == 2
    assert usage["played"] == pytest.approx(usage["recorded"], abs=12)


@pytest.mark.parametrize(
    ("name", "rates"),
    {
        "gpt-6-luna": (0.10, 0.50),
        # Retired, and named in stored runs.
        "gpt-4o": (2.50, 10.00),
        "gpt-4o-mini": (0.15, 0.60),
        "gpt-4.1": (2.00, 8.00),
        "gpt-4.1-mini": (0.40, 1.60),
        "gpt-4.1-nano": (0.10, 0.40),
        "gpt-5": (1.25, 10.00),
        "gpt-5-mini": (0.25, 2.00),
        "gpt-5-nano": (0.05, 0.40),
    }.items(),
)
def test_openais_current_and_retired_models_have_their_prices(name, rates):
    million = {"input_tokens": 10**6, "output_tokens": 10**6}
    cost = cost_of(placed(million, model={"url": "https://api.openai.com/v1", "model": name}), Suite())
    assert tuple(charge.dollars for charge in cost.charges) == pytest.approx(rates)


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://api.anthropic.com/v1", "claude-haiku-4-5"),
        ("https://generativelanguage.googleapis.com/v1beta/openai", "gemini-2.5-flash"),
        ("https://ours.openai.azure.com/openai/v1", "gpt-4.1-mini"),
    ],
)
def test_other_vendors_models_have_prices(url, name):
    assert cost_of(with_model(url, name), Suite()).dollars > 0


def test_twenty_phone_calls_with_hosted_speech_and_a_current_model_cost_under_three_dollars():
    hosted = {"provider": "deepgram"}
    suite = Suite(ears=hosted, mouth=hosted, model={"name": "gpt-6-luna"}, time_limit_s=120)
    assert 1 < estimate(suite, 20, is_phone=True).dollars < 3
