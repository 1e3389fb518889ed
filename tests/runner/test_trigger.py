"""Telling the agent to dial."""

import asyncio
import json
import os
import sys
from pathlib import Path

import pytest
from fastapi.responses import PlainTextResponse
from support.triggers import answering_suite, dialler, owner
from support.twilio import OURS, eventually

from offhook.errors import Unreachable, UsageError
from offhook.runner.orders import Order
from offhook.runner.trigger import trigger_for
from offhook.suite.suite import Suite

AWKWARD = 'रमेश", "to": "+1900 $(touch ran) `touch ran`; ${KEY} ../a?b=c&d#e'
ASHA = owner("asha", facts={"name": AWKWARD}, parameters={"load": "L2"})
NOWHERE = "http://127.0.0.1:1"
on_posix = pytest.mark.skipif(os.name == "nt", reason="runs a POSIX shell")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KEY", "sesame")
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def summons_for(trigger):
    suite = answering_suite(trigger, ASHA, line={"parameters": {"load": "L1", "fleet": "7"}})
    return trigger_for(suite).summons(Order("asha", 1, 5))


async def sent(**trigger):
    async def calls(body):
        summons.arrived.set()

    async with dialler(calls) as (url, requests):
        summons = summons_for({**trigger, "url": url + trigger.get("url", "")})
        await summons.wait(OURS, str)
        assert await summons.close() is None
    (request,) = requests
    return request


async def test_with_no_body_the_request_carries_all_that_is_known():
    about = {"id": "asha-1", "persona": "asha", "seed": 5, "to": OURS, "user": OURS, "facts": {"name": AWKWARD}}
    assert (await sent())["body"] == {**about, "parameters": {"load": "L2", "fleet": "7"}}


async def test_what_fills_a_blank_stays_data():
    body = '{"to": "{to}", "who": ["Dr {facts.name}"], "wait": true, "key": "${KEY}", "more": "{parameters}"}'
    request = await sent(url="/{facts.name}?to={to}&who={facts.name}", body=body, headers={"X-Key": "${KEY}"})
    more = {"load": "L2", "fleet": "7"}
    assert request["body"] == {"to": OURS, "who": [f"Dr {AWKWARD}"], "wait": True, "key": "sesame", "more": more}
    assert request["path"][0].count("/") == 1 and request["path"][1] == {"to": OURS, "who": AWKWARD}
    assert request["headers"]["x-key"] == "sesame"


@pytest.mark.parametrize("status", [307, 503])
async def test_a_request_that_fails_is_told_without_its_secrets_and_is_not_repeated(status):
    async def refuses(body):
        return PlainTextResponse("The key sesame has expired.", status, {"Location": "/again"})

    async with dialler(refuses) as (url, requests):
        summons = summons_for({"url": url, "headers": {"Authorization": "Bearer ${KEY}"}})
        with pytest.raises(Unreachable, match=rf"HTTP {status}\. The key \[hidden\] has expired\. It was not repeated"):
            await summons.wait(OURS, str)
        assert await summons.close() is None and len(requests) == 1


@on_posix
async def test_a_command_gets_its_data_from_the_environment_and_its_failure_is_told():
    summons = summons_for({"command": 'printf "%s\\n" "$OFFHOOK_TO" "$OFFHOOK_FACTS" > told; echo No trunk; exit 4'})
    with pytest.raises(Unreachable, match=r"status 4\. No trunk"):
        await summons.wait(OURS, str)
    to, facts = Path("told").read_text().splitlines()
    assert (to, json.loads(facts)) == (OURS, {"name": AWKWARD}) and not Path("ran").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_a_command_that_outlasts_the_wait_is_ended_with_its_children():
    summons = summons_for({"command": "sleep 600 & echo $! > started; mv started pid; wait", "within_s": 0.01})
    with pytest.raises(Unreachable, match=r"did not call within 0\.01 s\. The suite's trigger had not finished"):
        await summons.wait(OURS, str)
    await eventually(Path("pid").exists)
    await summons.close()

    def has_ended():
        try:
            return Path(f"/proc/{Path('pid').read_text().strip()}/stat").read_text().split()[2] == "Z"
        except OSError:
            return True

    await eventually(has_ended)


async def test_a_request_may_last_as_long_as_the_call_and_a_late_failure_is_kept():
    call_is_over = asyncio.Event()

    async def blocks(body):
        summons.arrived.set()
        await call_is_over.wait()
        return PlainTextResponse("Lost the log.", 500)

    async with dialler(blocks) as (url, _):
        await (summons := summons_for({"url": url})).wait(OURS, str)
        call_is_over.set()
        assert "HTTP 500" in await summons.close()


@pytest.mark.parametrize(
    ("trigger", "said"),
    [
        ({}, "either a `url` or a `command`"),
        ({"command": "true", "method": "GET"}, "go with a `url`"),
        ({"url": "agent/calls"}, "http:// or https://"),
        ({"url": NOWHERE + "/${UNSET_KEY}"}, "not set in the environment"),
        ({"url": NOWHERE, "headers": {"X-A": "1\r\nTo: x"}}, "one line of ASCII"),
        ({"url": NOWHERE, "body": {"a": "{facts.nmae}"}}, r"suite.yaml:\d+: .*asha has nothing.*'facts.name'"),
        ({"url": NOWHERE, "body": {"a": {"to": ""}}}, "put quotes around"),
        ({"url": NOWHERE, "body": '{"a": {to}}'}, "inside quotes"),
        ({"command": "python:no_such_module:dial"}, "Cannot import"),
    ],
)
def test_a_mistake_is_found_before_any_call(trigger, said):
    with pytest.raises(UsageError, match=said):
        trigger_for(answering_suite(trigger))


@pytest.mark.parametrize(("persona", "said"), [(ASHA, "told to dial"), ({**ASHA, "answers": False}, "cannot carry")])
def test_what_cannot_reach_the_agent_is_refused(persona, said):
    with pytest.raises(UsageError, match=said):
        trigger_for(Suite(personas=[persona]))
