"""SIP calls that go wrong, played by SIPp."""

import asyncio
import socket

import pytest
from support.cli import offhook, report_in
from support.sip_peers import SIPP_BYE, dialled, free_port, needs, sipp, sipp_reply
from support.socket_agents import tone
from support.speech_cuts import mid_word_s

from offhook.audio.frames import join, silence
from offhook.audio.g711 import encode_mulaw
from offhook.audio.shaping import audible_seconds
from offhook.errors import Unreachable
from offhook.providers.piper import PiperMouth

pytestmark = needs("sipp")

ACK = '<recv request="ACK"/>'
ANSWER = [sipp_reply("200 OK", audio=True), ACK]
HUNG_UP_ON = ['<recv request="BYE"/>', sipp_reply("200 OK").replace(";tag=agent", "")]
CANCELLED = ['<recv request="CANCEL"/>', sipp_reply("200 OK"), sipp_reply("487 Terminated", to_invite=True), ACK]


def playing(folder, sound):
    (folder / "sound.ulaw").write_bytes(encode_mulaw(sound))
    return '<nop><action><exec rtp_stream="sound.ulaw,1,0"/></action></nop>'


def pause(seconds):
    return f'<pause milliseconds="{round(seconds * 1000)}"/>'


async def assert_unreachable(to, cause, **settings):
    with pytest.raises(Unreachable, match=cause):
        async with dialled(to, **settings) as line:
            while await line.exchange(silence()) is not None:
                await asyncio.sleep(0.02)


async def test_busy(tmp_path):
    async with sipp(tmp_path, sipp_reply("486 Busy Here"), ACK) as agent:
        await assert_unreachable(agent, r"the line is busy \(SIP 486 Busy Here\)")


async def test_no_answer_is_cancelled(tmp_path):
    async with sipp(tmp_path, sipp_reply("180 Ringing"), *CANCELLED) as agent:
        await assert_unreachable(agent, "rang for 1 s with no answer", sip={"ring_s": 1})


@pytest.mark.parametrize(("transport", "cause"), [("udp", "nothing replied"), ("tcp", "connection was refused")])
async def test_nothing_listening(transport, cause):
    await assert_unreachable(f"sip:agent@localhost:{free_port()};transport={transport}", cause, sip={"ring_s": 1})


async def test_a_lost_first_invite_is_sent_again(tmp_path):
    async def call(port):
        async with dialled(f"sip:agent@127.0.0.1:{port}") as line:
            return line.settings["call_id"]

    with socket.socket(type=socket.SOCK_DGRAM) as hole:
        hole.bind(("127.0.0.1", 0))
        hole.setblocking(False)
        port = hole.getsockname()[1]
        calling = asyncio.create_task(call(port))
        lost = await asyncio.wait_for(asyncio.get_running_loop().sock_recv(hole, 4096), 10)
    async with sipp(tmp_path, *ANSWER, *HUNG_UP_ON, port=port):
        assert lost.startswith(b"INVITE") and (await calling).encode() in lost


async def test_early_media_is_noted_and_is_not_the_greeting(tmp_path):
    ringing = [sipp_reply("183 Session Progress", audio=True), playing(tmp_path, tone(0.6)), pause(1.2)]
    async with sipp(tmp_path, *ringing, *ANSWER, *HUNG_UP_ON) as agent, dialled(agent) as line:
        assert audible_seconds(join([await line.exchange(silence()) for _ in range(20)])) == 0
    assert (line.events[0].kind, line.events[0].detail["audible_s"]) == ("early-media", pytest.approx(0.6, abs=0.15))


async def test_no_audio_from_the_agent_is_put_down_to_the_network(tmp_path, monkeypatch):
    monkeypatch.setattr("offhook.lines.sip.line.AUDIO_WITHIN_S", 1)
    async with sipp(tmp_path, *ANSWER, *HUNG_UP_ON) as agent:
        await assert_unreachable(agent, "no audio came from the agent.*NAT or a firewall")


async def test_a_redirect_is_not_followed(tmp_path):
    with socket.socket(type=socket.SOCK_DGRAM) as elsewhere:
        elsewhere.bind(("127.0.0.1", 0))
        elsewhere.setblocking(False)
        other = f"sip:other@127.0.0.1:{elsewhere.getsockname()[1]}"
        async with sipp(tmp_path, sipp_reply("302 Moved Temporarily", contact=other), ACK) as agent:
            await assert_unreachable(agent, f"redirects the call to {other}")
        with pytest.raises(BlockingIOError):
            elsewhere.recv(4096)


@pytest.mark.speech
async def test_a_hang_up_mid_sentence_is_a_finding(tmp_path):
    mouth = PiperMouth("en_US-ljspeech-medium")
    before = join([silence(0.5), mouth.render("Good morning. How can I help you?"), silence(7)])
    sentence = mouth.render("We are open every weekday from nine in the morning until five in the afternoon.")
    steps = [*ANSWER, playing(tmp_path, join([before, sentence])), pause(len(before) / 8000 + mid_word_s(sentence))]
    (tmp_path / "hours.yaml").write_text("name: hours\nfacts: {name: Al}\ngoal: Find out the opening hours.\n")
    async with sipp(tmp_path, *steps, SIPP_BYE) as agent:
        arguments = ["run", tmp_path / "hours.yaml", "--to", agent, "--seed", 1, "--out", tmp_path / "run"]
        done = await asyncio.to_thread(offhook, *arguments)
    outcomes = report_in(tmp_path / "run")["calls"][0]["outcomes"]
    assert (done.returncode, outcomes["abrupt-hangup"], outcomes["clipped-speech"]) == (1, "failed", "failed")
