"""One call against the stand-in for Twilio, with no speech models."""

import asyncio
import dataclasses

import httpx
import numpy as np
import pytest
from support.twilio import AGENT, OURS, SID, TOKEN, answers, ends_as, error, eventually, rings, sign, standing_in
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from offhook.audio.frames import FRAME
from offhook.audio.g711 import encode_mulaw
from offhook.errors import ProviderError, Unreachable
from offhook.lines.phone.account import read_account, read_public_url
from offhook.lines.phone.line import Patience, PhoneLine, Trunk
from offhook.lines.phone.rest import TwilioApi
from offhook.lines.phone.serving import app_for, serving
from offhook.lines.phone.switchboard import Switchboard

# Each test shortens only the wait that it means to run out.
PATIENT = Patience(*[120] * len(dataclasses.fields(Patience)))
TONE = (0.2 * np.sin(np.arange(FRAME))).astype(np.float32)


@pytest.fixture
async def twilio(monkeypatch, tmp_path):
    switchboard, lines = Switchboard(), []
    async with standing_in(monkeypatch, tmp_path) as twilio, serving(app_for(switchboard), twilio.port):

        def line(is_trial=False, **waits):
            patience = dataclasses.replace(PATIENT, **{"between_tries": 0, "for_last_report": 0, **waits})
            trunk = Trunk(TwilioApi(read_account()), switchboard, read_public_url(), is_trial, patience)
            lines.append(PhoneLine(trunk, AGENT, OURS, 240))
            return lines[-1]

        twilio.line = line
        yield twilio
        for each in lines:
            await each.close()


def detail(line, kind):
    (event,) = [event for event in line.events if event.kind == kind]
    return event.detail


async def test_a_call_is_placed_with_a_time_limit_and_billed_by_the_minute(twilio):
    line = twilio.line(for_last_report=120)
    await line.open()
    await line.close()
    (call,) = twilio.calls
    assert (call.form["To"], call.form["From"], call.form["TimeLimit"]) == ([AGENT], [OURS], ["255"])
    assert call.form["StatusCallbackEvent"] == ["initiated", "ringing", "answered", "completed"]
    assert [verb.tag for verb in call.twiml] == ["Connect", "Hangup"] and "?" not in call.stream_url
    assert call.hung_up.is_set()
    assert (detail(line, "carrier")["minutes"], call.duration) == (2, 61)


async def test_the_goodbye_is_heard_before_the_hang_up(twilio):
    line = twilio.line()
    await line.open()
    for _ in range(25):  # half a second, sent at once
        await line.exchange(TONE)
    await line.close()
    assert twilio.calls[0].played == encode_mulaw(TONE) * 25


async def test_a_goodbye_that_is_never_confirmed_does_not_keep_the_line_open(twilio):
    twilio.script = lambda call: call.open_stream()
    line = twilio.line(for_goodbye=0.01)
    await line.open()
    await line.close()
    assert twilio.calls[0].hung_up.is_set()


async def test_time_in_the_queue_is_not_taken_for_ringing(twilio):
    async def waits(call):
        await asyncio.sleep(0.2)
        await call.open_stream()
        await call.bridge()

    twilio.script, twilio.queue_time_ms = waits, 120_000
    await twilio.line(in_queue=0, ringing=0, between_polls=0.02).open()
    assert twilio.dial_requests == 1


async def test_a_call_stuck_in_the_queue_is_taken_out_of_it(twilio):
    twilio.script = lambda call: call.hung_up.wait()
    line = twilio.line(in_queue=0.01)
    with pytest.raises(ProviderError, match="never left Twilio's queue"):
        await line.open()
    await line.close()
    assert twilio.calls[0].hung_up.is_set() and detail(line, "carrier")["minutes"] == 0


async def test_callbacks_out_of_order_do_not_bring_a_call_back(twilio):
    async def backwards(call):
        await call.report("busy")
        await call.report("ringing", is_late=True)
        await call.report("initiated", is_late=True)
        twilio.may_answer_dial.set()

    twilio.script = backwards
    twilio.may_answer_dial.clear()
    with pytest.raises(Unreachable, match="busy"):
        await twilio.line().open()


@pytest.mark.parametrize(("status", "said"), [("busy", "busy"), ("no-answer", "Nobody"), ("failed", "in service")])
async def test_an_unanswered_call_is_unreachable_and_free(twilio, status, said):
    twilio.script = ends_as(status)
    line = twilio.line()
    with pytest.raises(Unreachable, match=said):
        await line.open()
    await line.close()
    assert [event.kind for event in line.events] == ["carrier"] and detail(line, "carrier")["minutes"] == 0


async def test_a_lost_callback_is_made_up_for_by_asking(twilio):
    async def silently_busy(call):
        call.status = "busy"

    twilio.script = silently_busy
    with pytest.raises(Unreachable, match="busy"):
        await twilio.line(between_polls=0.01).open()


async def test_a_call_that_rings_for_ever_is_hung_up(twilio):
    twilio.script = rings
    line = twilio.line(ringing=0.01)
    with pytest.raises(Unreachable, match="Nobody answered"):
        await line.open()
    await line.close()
    assert twilio.calls[0].hung_up.is_set()


@pytest.mark.parametrize("status", ["in-progress", "completed"])
async def test_a_trial_account_that_blocks_the_stream_is_named(twilio, status):
    twilio.script = ends_as(status)
    line = twilio.line(is_trial=True, for_stream=0.01)
    with pytest.raises(ProviderError, match=r"trial account\. Upgrade"):
        await line.open()
    await line.close()
    assert twilio.calls[0].hung_up.is_set() == (status == "in-progress")
    assert detail(line, "dialling-stopped") and detail(line, "carrier")["minutes"] >= 1


async def test_a_stream_that_twilio_cannot_open_points_at_the_tunnel(twilio):
    twilio.script = ends_as(None, StreamEvent="stream-error", StreamError="Handshake Error", StreamErrorCode="31920")
    with pytest.raises(ProviderError, match="tunnel"):
        await twilio.line().open()


@pytest.mark.parametrize(
    ("code", "said"),
    [(10002, "Upgrade"), (21210, "Buy or verify"), (21211, "country code"), (21215, "Geo"), (99999, "errors/99999")],
)
async def test_a_refusal_says_what_to_do_and_is_not_repeated(twilio, code, said):
    twilio.on_dial = [error(400, code, f"{SID} with {TOKEN} may not.")]
    with pytest.raises(ProviderError, match=said) as refusal:
        await twilio.line().open()
    assert twilio.dial_requests == 1
    assert TOKEN not in str(refusal.value) and SID not in str(refusal.value)


async def test_only_a_request_that_surely_did_not_dial_is_repeated(twilio):
    twilio.on_dial = [error(429, 20429), error(400, 10004)]
    await twilio.line().open()
    assert (twilio.dial_requests, len(twilio.calls)) == (3, 1)
    twilio.on_dial = [error(429, 20429)] * 9
    with pytest.raises(ProviderError, match="Lower --jobs"):
        await twilio.line().open()
    assert twilio.dial_requests == 3 + 4


async def test_a_call_whose_answer_was_lost_is_taken_up_from_its_callbacks(twilio):
    twilio.loses_its_answer = True
    line = twilio.line()
    await line.open()
    await line.close()
    assert twilio.dial_requests == 1 and twilio.calls[0].hung_up.is_set()


async def test_a_lost_call_is_not_dialled_again_and_is_hung_up_if_it_turns_up(twilio):
    twilio.loses_its_answer, twilio.script = True, lambda call: asyncio.sleep(0)
    line = twilio.line(for_lost_call=0.01)
    with pytest.raises(ProviderError, match="not repeated"):
        await line.open()
    await line.close()
    (call,) = twilio.calls
    await call.report("ringing")
    assert twilio.dial_requests == 1 and call.hung_up.is_set()
    with pytest.raises(InvalidStatus):
        await call.open_stream()


async def test_a_call_given_up_while_its_request_is_in_flight_is_hung_up(twilio):
    twilio.script = lambda call: call.hung_up.wait()
    twilio.may_answer_dial.clear()
    line = twilio.line()
    opening = asyncio.create_task(line.open())
    await eventually(lambda: twilio.calls)
    opening.cancel()
    closing = asyncio.create_task(line.close())
    twilio.may_answer_dial.set()
    await closing
    assert twilio.calls[0].hung_up.is_set()


@pytest.mark.parametrize(("failures", "is_confirmed"), [(2, True), (9, False)])
async def test_a_hang_up_is_repeated_and_its_failure_is_told(twilio, failures, is_confirmed):
    twilio.on_hang_up = [error(503, None)] * failures
    line = twilio.line()
    await line.open()
    await line.close()
    assert twilio.calls[0].hung_up.is_set() == is_confirmed
    assert is_confirmed or twilio.calls[0].sid in detail(line, "dialling-stopped")["reason"]
    await eventually(lambda: twilio.calls[0].status == "completed")  # closing the stream ends it anyway


@pytest.mark.parametrize("says_stop", [True, False])
async def test_a_broken_stream_is_not_taken_for_the_agents_hanging_up(twilio, says_stop):
    async def closes(call):
        await call.open_stream()
        await opened.wait()
        if says_stop:
            await call.send("stop")
        await call.socket.close()

    opened, twilio.script = asyncio.Event(), closes
    line = twilio.line()
    await line.open()
    opened.set()
    await twilio.tasks[0]
    await asyncio.sleep(0.01)
    if says_stop:
        assert await line.exchange(TONE) is None
    else:
        with pytest.raises(ProviderError, match="broke off"):
            await line.exchange(TONE)


async def test_callbacks_and_streams_need_twilios_signature_and_a_token_works_once(twilio):
    twilio.script = lambda call: asyncio.sleep(0)
    opening = asyncio.create_task(twilio.line().open())
    await eventually(lambda: twilio.calls)
    (call,) = twilio.calls
    url, busy = call.callback_url, {"CallSid": call.sid, "CallStatus": "busy"}
    async with httpx.AsyncClient(trust_env=False, verify=False) as client:
        for headers in ({}, sign(url, busy, "another token"), sign(url, {**busy, "CallStatus": "ringing"})):
            assert (await client.post(url, data=busy, headers=headers)).status_code == 403
        assert (await client.post(url + "x", data=busy, headers=sign(url + "x", busy))).status_code == 404
        assert (await client.post(url, content=b"x" * 70_000)).status_code == 413
    stream = call.stream_url
    for address, headers in ((stream, {}), (stream, sign(stream, token="no")), (stream + "x", sign(stream + "x"))):
        with pytest.raises(InvalidStatus, match="403"):
            await connect(address, additional_headers=headers, proxy=None)
    await call.open_stream(signed_suffix="/")
    await opening
    twilio.tasks.append(asyncio.create_task(call.bridge()))
    with pytest.raises(InvalidStatus, match="403"):
        await connect(stream, additional_headers=sign(stream), proxy=None)


async def test_two_calls_at_once_keep_their_own_audio(twilio):
    twilio.script = answers
    first, second = twilio.line(), twilio.line()
    await first.open()
    await second.open()
    await first.exchange(TONE)
    await second.exchange(-TONE)
    await asyncio.gather(first.close(), second.close())
    assert [call.played for call in twilio.calls] == [encode_mulaw(TONE), encode_mulaw(-TONE)]


async def test_a_call_that_waits_for_room_can_be_given_up_and_is_never_dialled(twilio):
    twilio.most_at_once, twilio.script = 1, rings
    first = twilio.line()
    second = PhoneLine(first._trunk, AGENT, OURS, 240)
    openings = [asyncio.create_task(first.open())]
    await eventually(lambda: twilio.calls)
    openings.append(asyncio.create_task(second.open()))
    await eventually(lambda: second.events)
    for opening, line in zip(reversed(openings), (second, first), strict=True):
        opening.cancel()
        await line.close()
    assert (twilio.dial_requests, len(twilio.calls), detail(second, "carrier")["minutes"]) == (2, 1, 0)
