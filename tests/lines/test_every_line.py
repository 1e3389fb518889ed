"""What every audio line must do, whatever it speaks."""

import asyncio
import functools

import numpy as np
import pytest
from support.in_process_peers import livekit_call, needs_peers, webrtc_call
from support.sip_peers import answered_sip_call, needs, sip_call
from support.socket_agents import DIALECTS, pitch, socket_call, tone
from support.webhooks import webhook_call

from offhook.audio.frames import FRAME, FRAME_S, join, silence
from offhook.audio.shaping import audible_seconds
from offhook.errors import Unreachable

CALLS = [
    *[pytest.param(functools.partial(socket_call, dialect), id=dialect) for dialect in DIALECTS],
    pytest.param(webhook_call, id="webhook"),
    pytest.param(livekit_call, id="livekit", marks=needs_peers("livekit")),
    pytest.param(webrtc_call, id="webrtc", marks=needs_peers("aiortc", "pipecat")),
    pytest.param(sip_call, id="sip", marks=needs("baresip")),
    pytest.param(answered_sip_call, id="sip-answered", marks=needs("baresip")),
]


@pytest.fixture(params=CALLS)
async def agent(request):
    async with request.param() as agent:
        yield agent


async def listen(agent, seconds):
    frames = [await agent.exchange(silence()) for _ in range(round(seconds / FRAME_S))]
    assert {len(frame) for frame in frames} == {FRAME}
    return join(frames)


async def until_it_ends(agent):
    heard = []
    async with asyncio.timeout(20):
        while (frame := await agent.exchange(silence())) is not None:
            heard.append(frame)
            await asyncio.sleep(0.001)
    return join(heard)


async def test_the_agent_is_heard_at_its_real_pace(agent):
    await agent.play(1.0)
    heard = await listen(agent, 2)
    assert audible_seconds(heard) == pytest.approx(1.0, abs=0.1)
    assert pitch(heard) == pytest.approx(440, abs=5)


async def test_the_caller_is_heard_at_its_real_pace_and_its_hang_up_is_seen(agent):
    for frame in np.split(join([silence(0.2), tone(1.0, 700), silence(0.6)]), 90):
        await agent.exchange(frame)
    await agent.line.close()
    assert await agent.sees_the_hang_up()
    assert audible_seconds(agent.heard()) == pytest.approx(1.0, abs=0.1)
    assert pitch(agent.heard()) == pytest.approx(700, abs=5)
    assert "hang-up" not in [event.kind for event in agent.line.events]
    await agent.line.close()


async def test_the_agents_hang_up_ends_the_call_and_what_it_had_left_to_say(agent):
    await agent.play(30)
    await listen(agent, 0.5)
    await agent.hang_up()
    assert audible_seconds(await until_it_ends(agent)) < 15
    assert agent.line.events[-1].kind == "hang-up"
    await agent.line.press("1")
    assert await agent.exchange(silence()) is None


def is_in_process(agent):
    return agent.line.settings.get("target", "").startswith("livekit:")


async def test_a_drop_ends_the_call(agent):
    await agent.play(0.2)
    await listen(agent, 0.5)
    await agent.drop()
    if "transport" in agent.line.settings:  # on SIP a crash cannot be told from a broken network
        with pytest.raises(Unreachable, match="stopped arriving, with no hang-up"):
            await until_it_ends(agent)
        return
    if is_in_process(agent):  # there is no connection to lose, but its models can fail
        with pytest.raises(Unreachable, match=r"session failed: .*no credit"):
            await until_it_ends(agent)
        return
    await until_it_ends(agent)
    assert (agent.line.events[-1].kind, agent.line.events[-1].detail["dropped"]) == ("hang-up", True)


async def test_cleared_audio_is_never_heard(agent):
    await agent.play(30)
    assert audible_seconds(await listen(agent, 1)) > 0.4
    await agent.clear()
    await listen(agent, 0.6)  # what was already on its way
    assert audible_seconds(await listen(agent, 0.6)) == 0


async def test_keys_arrive_once_each_and_in_order(agent):
    if is_in_process(agent):
        with pytest.raises(Unreachable, match="only through a room"):
            await agent.line.press("1")
        return
    for key in "11*0#":
        await agent.line.press(key)
    await listen(agent, 2)
    await agent.line.close()
    await agent.sees_the_hang_up()
    assert agent.keys() == "11*0#"
