"""Language models, against stand-ins that refuse as each vendor does."""

import asyncio
import contextlib
import dataclasses
import json
from collections import Counter

import pytest
from support.chat_server import OPENAI, VENDORS, Answer, Vendor, chat_server
from support.judges import YES, forget_models
from support.no_speech import do_without_speech
from typer.testing import CliRunner

from offhook.cli import app
from offhook.errors import ProviderError, UsageError
from offhook.providers.chat import Chat
from offhook.runner.orders import Order
from offhook.runner.targets import find_target
from offhook.suite.loading import load_suite
from offhook.suite.models import configured_model, judges_model, warm_up
from offhook.suite.suite import Suite

HELLO = [{"role": "user", "content": "Hello."}]
each_vendor = pytest.mark.parametrize("vendor", VENDORS.values(), ids=VENDORS)


@pytest.fixture(autouse=True)
def no_models(monkeypatch, tmp_path):
    forget_models(monkeypatch)
    do_without_speech(monkeypatch.setattr)
    monkeypatch.chdir(tmp_path)


def suite_of(tmp_path, text):
    (tmp_path / "suite.yaml").write_text(text, encoding="utf-8")
    return load_suite(tmp_path / "suite.yaml")


async def said_by(chat):
    return "".join([piece async for piece in chat.stream(HELLO, Counter(), most_tokens=120, seed=1)])


@each_vendor
async def test_the_caller_is_answered_and_after_warming_is_never_refused(vendor):
    with chat_server(lambda request: "Good morning.", vendor) as server:
        async with contextlib.aclosing(Chat(server.url, "any", "sesame")) as chat:
            assert await warm_up(chat) is None
            server.requests.clear()
            assert await said_by(chat) == "Good morning."
    (request,) = server.requests
    assert request.get("reasoning_effort") == (
        None if "reasoning_effort" in vendor.refuses else (vendor.efforts or ["none"])[0]
    )
    assert all(name in request for name in {"seed", "temperature", "max_tokens"} - {*vendor.refuses})
    assert ("max_completion_tokens" in request) == ("max_tokens" in vendor.refuses)
    assert request["headers"].get("api-key") == ("sesame" if vendor.api_version else None)


@each_vendor
def test_the_judge_is_answered_and_its_tokens_are_counted(vendor):
    with chat_server(lambda request: YES, vendor) as server:
        chat = Chat(server.url, "any")
        assert chat.answer_as({}, HELLO, most_tokens=2000) == YES
        server.requests.clear()
        assert chat.answer_as({}, HELLO, most_tokens=2000) == YES
    assert len(server.requests) == 1 and chat.spent == {"input_tokens": 200, "output_tokens": 14}


async def test_a_refusal_that_no_change_gets_past_is_passed_on_and_teaches_nothing():
    answers = iter([Answer("max_tokens is too large for this prompt.", 400)] * 2 + ["Fine."])
    with chat_server(lambda request: next(answers)) as server:
        async with contextlib.aclosing(Chat(server.url, "any")) as chat:
            with pytest.raises(ProviderError, match=r"HTTP 400\. max_tokens is too large"):
                await said_by(chat)
            assert await said_by(chat) == "Fine."
    assert "max_tokens" in server.requests[-1]


async def test_a_model_that_runs_on_is_stopped_though_the_limit_leaves_room_for_thought():
    with chat_server(lambda request: "and on " * 300) as server, pytest.raises(ProviderError, match="length"):
        async with contextlib.aclosing(Chat(server.url, "any")) as chat:
            await said_by(chat)


async def test_options_are_typed_and_go_in_place_of_ours(tmp_path):
    options = "{temperature: 0.2, seed: null, max_completion_tokens: 50, extra: {think: false, stop: [END]}}"
    with chat_server(lambda request: "Hi.") as server:
        suite = suite_of(tmp_path, f"model: {{name: any, url: '{server.url}', options: {options}}}")
        suite = Suite.model_validate_json(suite.model_dump_json())  # as a worker gets it
        async with contextlib.aclosing(configured_model(suite.model)) as chat:
            await said_by(chat)
        await asyncio.to_thread(judges_model(suite).answer_as, {}, HELLO, most_tokens=9)
    for request in server.requests:
        assert (request["temperature"], request["max_completion_tokens"]) == (0.2, 50)
        assert request["extra"] == {"think": False, "stop": ["END"]} and not {"seed", "max_tokens"} & request.keys()


async def test_a_refused_option_is_the_users_to_mend_and_googles_list_is_read():
    with chat_server(lambda request: "Hi.", VENDORS["gemini"]) as server:
        async with contextlib.aclosing(Chat(server.url, "any", options={"frequency_penalty": 1})) as chat:
            assert 'Unknown name "frequency_penalty"' in await warm_up(chat)


@pytest.mark.parametrize("options", ["{stream: false}", "fast"])
def test_options_that_cannot_work_are_refused_at_their_line(tmp_path, options):
    with pytest.raises(UsageError, match=r"suite\.yaml:3"):
        suite_of(tmp_path, f"model:\n  name: any\n  options: {options}\n")


@pytest.mark.parametrize("section", ["model", "judge"])
@pytest.mark.parametrize(
    ("vendor", "text", "status", "said"),
    [
        (OPENAI, YES, 0, "It answers."),
        (Vendor(), "", 2, "reply was empty"),
        (Vendor(thinks={None: 9000, "none": 9000}), YES, 2, "spent its tokens on reasoning"),
        (dataclasses.replace(OPENAI, shutdown_date="2027-01-14"), YES, 0, "listed-model shuts down on 2027-01-14"),
    ],
)
def test_doctor_fails_a_model_that_says_nothing_and_warns_of_a_shutdown(tmp_path, section, vendor, text, status, said):
    with chat_server(lambda request: text, vendor) as server:
        suite_of(tmp_path, f"{section}: {{name: listed-model, url: '{server.url}'}}")
        done = CliRunner().invoke(app, ["doctor", "suite.yaml"])
    assert done.exit_code == status and said in done.output
    assert ("warning" in done.output) == bool(vendor.shutdown_date)


@pytest.mark.parametrize(("to", "status", "said"), [("ws://127.0.0.1:1", 0, "for audio"), ("dove:cote", 2, "one of")])
def test_doctor_looks_into_any_line(to, status, said):
    done = CliRunner().invoke(app, ["doctor", "--to", to])
    assert done.exit_code == status and said in done.output


@pytest.mark.parametrize("vendor", [Vendor(always_streams=True), Vendor(only_streams=True), VENDORS["azure"]])
@pytest.mark.parametrize("path", ["/v1", "/v1/chat/completions"])
async def test_an_endpoint_that_streams_or_has_a_version_is_read_as_a_target(vendor, path):
    with chat_server(lambda request: "Café Birch, hello.", vendor) as server:
        async with find_target(server.url.replace("/v1", path), Suite(), []).lines as dial:
            assert (await dial(Order("any", 1, 1)).reply(HELLO)).text == "Café Birch, hello."


@pytest.mark.parametrize(
    "command",
    [["run", "suite.yaml", "--to", "clinic:text"], ["check", "call.txt", "--suite", "suite.yaml", "--second-reader"]],
)
def test_the_judges_tokens_are_on_the_bill(tmp_path, command):
    (tmp_path / "call.txt").write_text("Agent: Hello.\nCaller: When are you open?\nAgent: Nine to five.\n")
    with chat_server(lambda request: YES) as server:
        suite_of(
            tmp_path,
            f"judge: {{name: wise, url: '{server.url}'}}\n"
            "prices: {wise: {per_1m_input_tokens: 1000, per_1m_output_tokens: 10000}}\n"
            "personas: [{name: hours, facts: {}, goal: Ask the hours., expect: [{judge: 'Is the agent polite?'}]}]\n",
        )
        done = CliRunner().invoke(app, [*command, "--out", "run"])
    cost = json.loads((tmp_path / "run/report.json").read_bytes())["cost"]
    assert len(server.requests) == 1 and cost["dollars"] == cost["judge"]["dollars"] == pytest.approx(0.17)
    assert "Cost: $0.17" in done.output and "(judge)" in done.output
