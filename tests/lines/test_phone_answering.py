"""Answering the agent's calls, against the stand-in for Twilio."""

import asyncio
import dataclasses
import functools
import os
import signal
from pathlib import Path

import httpx
import pytest
from support.cli import start
from support.no_speech import do_without_speech
from support.socket_agents import tone
from support.triggers import answering_suite, dialler, owner
from support.twilio import AGENT, OURS, SECOND, SID, THIRD, TOKEN, USUAL_URL, error, eventually, sign, standing_in

from offhook.audio.frames import FRAME_S
from offhook.audio.g711 import encode_mulaw
from offhook.billing import cost_of
from offhook.errors import ProviderError, Unreachable, UsageError
from offhook.lines.phone import line as phone_line
from offhook.runner.allowance import limits_of
from offhook.runner.doctor import examine
from offhook.runner.orders import Order, Plan
from offhook.runner.run import Run
from offhook.runner.targets import find_target

TO, STRANGER = f"tel:{AGENT}", "+15551230177"


@pytest.fixture
async def twilio(monkeypatch, tmp_path):
    """`agent` is what the agent does when it is told to dial. Every test must leave the numbers as they were."""
    do_without_speech(monkeypatch.setattr)
    patience = dataclasses.replace(phone_line.Patience(), between_tries=0, for_stream=120, for_goodbye=120)
    monkeypatch.setattr(phone_line, "Trunk", functools.partial(phone_line.Trunk, patience=patience))

    async def dials(told):
        twilio.placed[told["persona"]] = call = await twilio.ring(told["to"])
        await call.open_stream()
        twilio.tasks.append(asyncio.create_task(call.bridge()))

    def suite(*personas, within_s=120, **phone):
        trigger = {"url": url, "within_s": within_s}
        return answering_suite(trigger, *personas, phone={"allowed_numbers": [AGENT], **phone})

    async with standing_in(monkeypatch, tmp_path) as twilio, dialler(lambda told: twilio.agent(told)) as (url, told):
        twilio.agent, twilio.dials, twilio.suite, twilio.told, twilio.placed = dials, dials, suite, told, {}
        yield twilio
    assert routes(twilio) == [(USUAL_URL, "GET"), ("", "POST")]


def routes(twilio):
    return [(number["voice_url"], number["voice_method"]) for number in twilio.numbers.values()]


def lines(suite):
    return find_target(TO, suite, []).lines


async def nothing(told):
    pass


class Unwatched:
    def __getattr__(self, name):
        return lambda *arguments: None


async def run(suite, repeat=1, jobs=1):
    plan = Plan(tuple(persona.name for persona in suite.personas), 1, repeat, stops_early=False)
    return await Run(suite, plan, Path("out"), Unwatched(), jobs).to(find_target(TO, suite, []))


async def test_calls_at_once_each_get_their_persona_on_one_number_or_on_two(twilio):
    tones = {"asha": tone(FRAME_S, 400), "binu": tone(FRAME_S, 700), "chand": tone(FRAME_S, 1000)}
    async with lines(twilio.suite(owner("asha"), owner("binu"), owner("chand", calls_from=THIRD))) as dial:
        ours = {name: dial(Order(name, 1, 1)) for name in tones}
        await asyncio.gather(*[line.open() for line in ours.values()])
        for name, line in ours.items():
            await line.exchange(tones[name])
    assert {name: call.played for name, call in twilio.placed.items()} == {n: encode_mulaw(tones[n]) for n in tones}
    assert {each["body"]["persona"]: each["body"]["to"] for each in twilio.told} == {
        "asha": OURS,
        "binu": OURS,
        "chand": THIRD,
    }
    assert all(call.hung_up.is_set() and call.time_limit == "255" for call in twilio.calls)
    assert twilio.dial_requests == 0


async def test_only_the_agents_call_signed_by_twilio_is_picked_up_and_only_while_a_persona_waits(twilio):
    twilio.agent = nothing
    async with lines(twilio.suite()) as dial, httpx.AsyncClient(trust_env=False, verify=False) as client:
        assert (early := await twilio.ring(OURS)).is_rejected
        opening = asyncio.create_task(dial(Order("asha", 1, 1)).open())
        await eventually(lambda: twilio.told)
        url, form = twilio.numbers[OURS]["voice_url"], {"CallSid": "CA1", "From": AGENT, "To": OURS}
        for headers in ({}, sign(url, form, "another token"), sign(url, {**form, "From": STRANGER})):
            assert (await client.post(url, data=form, headers=headers)).status_code == 403
        assert (await twilio.ring(OURS, STRANGER)).is_rejected
        assert (await twilio.ring(OURS, sid=early.sid)).is_rejected
        await twilio.dials({"persona": "asha", "to": OURS})
        await opening
        call = twilio.placed["asha"]
        assert (await twilio.ring(OURS, sid=call.sid)).form == call.form
        assert (await twilio.ring(OURS)).is_rejected


async def test_a_call_that_never_comes_is_unreachable_and_free(twilio):
    twilio.agent = nothing
    (call,) = (await run(twilio.suite(within_s=0.05))).calls
    assert call.status == "unreachable" and "did not call within 0.05 s" in call.reason and OURS in call.reason
    assert "carrier_minutes" not in call.usage


@pytest.mark.slow
async def test_a_call_from_the_wrong_number_is_named_and_a_late_one_misses_the_next_persona(twilio):
    async def from_elsewhere(told):
        await twilio.ring(told["to"], STRANGER)

    twilio.agent = from_elsewhere
    async with lines(twilio.suite(owner("asha"), owner("binu"), within_s=3)) as dial:
        with pytest.raises(Unreachable, match="ends in '0177' was refused"):
            await dial(Order("asha", 1, 1)).open()
        twilio.agent = twilio.dials
        opening = asyncio.create_task(dial(Order("binu", 1, 1)).open())
        await asyncio.sleep(0.5)
        assert (await twilio.ring(OURS)).is_rejected and len(twilio.told) == 1
        await opening


async def test_a_trigger_that_fails_is_run_once_and_stops_the_run(twilio):
    async def refuses(told):
        return error(503, None)

    twilio.agent = refuses
    report = await run(twilio.suite(), repeat=3, jobs=2)
    # A second call may have been waiting its turn by then.
    assert [call.status for call in report.calls] in (["unreachable"], ["unreachable", "void"])
    assert len(twilio.told) == 1
    assert all("HTTP 503" in call.reason for call in report.calls)


async def test_the_limit_on_calls_and_the_inbound_price_hold_and_no_key_is_kept(twilio):
    async def hangs_up_at_once(told):
        await (call := await twilio.ring(told["to"])).open_stream()
        addresses.extend([call.stream_url, twilio.numbers[OURS]["voice_url"].partition("?")[0]])
        await call.report("completed")
        await call.send("stop")

    twilio.agent, addresses, suite = hangs_up_at_once, [], twilio.suite(max_calls=2)
    report = await run(suite, repeat=5)
    assert [cost_of(call, suite).dollars for call in report.calls] == [pytest.approx(2 * 0.0129)] * 2
    assert len(twilio.told) == 2 and limits_of(suite).dearest_call == pytest.approx(5 * 0.0129)
    kept = b"".join(file.read_bytes() for file in Path("out").rglob("*.*"))
    assert not [each for each in (TOKEN, SID, *addresses) if each.rpartition("/")[2].encode() in kept]


@pytest.mark.parametrize("way_out", ["cancelled", "crash", "lost answer", "second number"])
async def test_the_number_is_given_back_on_every_way_out(twilio, way_out):
    async def answer():
        async with lines(twilio.suite(owner("asha"), owner("binu", calls_from=THIRD))):
            assert routes(twilio)[0][0] != USUAL_URL
            if way_out == "cancelled":
                asyncio.current_task().cancel()
                await asyncio.sleep(120)
            raise ZeroDivisionError

    if way_out == "second number":  # THIRD is borrowed first
        twilio.numbers[OURS]["trunk_sid"] = "TK1"
    twilio.on_route = [error(504, None)] * (way_out == "lost answer")
    raised = {"cancelled": asyncio.CancelledError, "crash": ZeroDivisionError, "lost answer": ProviderError}
    with pytest.raises(raised.get(way_out, UsageError)):
        await asyncio.create_task(answer())


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
async def test_a_signal_during_the_wait_gives_the_number_back(twilio):
    twilio.agent = nothing
    twilio.suite()
    process = await start("support.no_speech", "run", "suite.yaml", "--to", TO, "--out", "out")
    await eventually(lambda: twilio.told)
    assert routes(twilio)[0][0] != USUAL_URL
    process.send_signal(signal.SIGTERM)
    assert b"Traceback" not in (await process.communicate())[0] and process.returncode == 3


async def test_a_number_that_could_not_be_given_back_is_told_and_the_next_run_does_it(twilio, caplog):
    async with lines(twilio.suite()):
        twilio.is_down = True
    assert f"The voice URL of {OURS} may still point at offhook" in caplog.text and routes(twilio)[0][0] != USUAL_URL
    twilio.is_down = False
    async with lines(twilio.suite()):
        pass


async def test_a_number_that_someone_has_pointed_elsewhere_is_left_to_them(twilio):
    async with lines(twilio.suite()) as dial:
        twilio.numbers[OURS]["voice_url"] = "https://other.example.com"
        with pytest.raises(ProviderError, match="changed during the run"):
            await dial(Order("asha", 1, 1)).open()
    assert routes(twilio)[0][0] == "https://other.example.com" and not twilio.told
    twilio.numbers[OURS].update(voice_url=USUAL_URL, voice_method="GET")


async def test_doctor_names_what_answering_lacks(twilio):
    suite = twilio.suite(owner("asha", calls_from=SECOND))
    suite.line.trigger = None
    problems = {result.subject: result.message async for result in examine(suite, TO) if result.state == "problem"}
    assert problems.keys() == {"trigger", "calling numbers"}
    assert "told to dial" in problems["trigger"] and "has bought" in problems["calling numbers"]
