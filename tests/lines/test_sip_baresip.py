"""SIP calls to baresip, directly and through Kamailio."""

import asyncio
import subprocess

import pytest
from support.sip_peers import baresip, dialled, kamailio, needs, talk, until
from support.socket_agents import pitch, tone

from offhook.audio.frames import join, silence
from offhook.audio.shaping import audible_seconds
from offhook.errors import Unreachable
from offhook.lines.sip.route import sip_lines
from offhook.providers.piper import PiperMouth
from offhook.providers.whisper import Whisper
from offhook.suite.line import LineSettings

pytestmark = needs("baresip", "kamailio", "openssl")

CREDENTIALS = {"username": "tester", "password": "open sesame"}


async def assert_heard_both_ways(peer, to, **settings):
    async with dialled(to, **settings) as line:
        assert pitch(await talk(line, tone(1, 700))) == pytest.approx(440, abs=5)
    assert await peer.sees_the_hang_up()
    assert pitch(peer.heard()) == pytest.approx(700, abs=5)


@pytest.fixture(scope="module")
def speech():
    mouth = PiperMouth("en_US-ljspeech-medium")
    return Whisper(), mouth.render("Good morning, how can I help you?"), mouth.render("I would like an appointment.")


@pytest.mark.speech
@pytest.mark.parametrize("route", ["direct", "kamailio"])
async def test_speech_is_heard_both_ways_and_the_far_end_sees_the_hang_up(speech, tmp_path, route):
    whisper, greeting, request = speech
    async with baresip(join([silence(0.5), greeting, silence(30)])) as peer, kamailio(tmp_path, peer.address) as proxy:
        settings = {
            "sip": {**CREDENTIALS, "proxy": proxy},
            "headers": {"X-Clinic": "012"},
            "from_number": "+12025550111",
        }
        # Nothing listens on the second address, so only the proxy can have put that call through.
        to, settings = (peer.address, {}) if route == "direct" else ("sip:desk@127.0.0.1:1", settings)
        async with dialled(to, **settings) as line:
            heard = await talk(line, join([silence(1), request, silence(1)]))
        assert await peer.sees_the_hang_up()
        assert "like an appointment" in whisper.read(peer.heard())
    assert "can I help" in whisper.read(heard)
    assert "sesame" not in str(line.settings)
    if route == "kamailio":
        log = (tmp_path / "kamailio.log").read_text()
        assert "admitted +12025550111 with 012" in log and "routed ACK" in log and "routed BYE" in log


async def test_the_last_bye_has_its_time_even_when_an_error_passes(monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(seconds))
    async with baresip() as peer:
        with pytest.raises(ZeroDivisionError):
            async with dialled(peer.address):
                raise ZeroDivisionError
        assert 0.7 in waits and await peer.sees_the_hang_up()


async def test_a_wrong_password_is_named(tmp_path):
    async with baresip() as peer, kamailio(tmp_path, peer.address) as proxy:
        with pytest.raises(Unreachable, match=r"other credentials.*SIP 407"):
            async with dialled(f"sip:desk@{proxy}", sip={**CREDENTIALS, "password": "wrong"}):
                pass


async def test_tcp_and_a_law():
    async with baresip(tone(30), codec="PCMA") as peer:
        await assert_heard_both_ways(peer, f"{peer.address};transport=tcp")
        with pytest.raises(Unreachable, match="SIP 488"):
            async with dialled(peer.address, codec="pcmu"):
                pass


async def test_tls_needs_a_certificate_that_is_trusted(tmp_path):
    pem, key, trusted = tmp_path / "agent.pem", tmp_path / "key.pem", tmp_path / "our authority.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", trusted], check=True, capture_output=True)
    pem.write_bytes(trusted.read_bytes() + key.read_bytes())
    async with baresip(tone(30), certificate=pem) as peer:
        to = f"sips:agent@127.0.0.1:{peer.port + 1}"
        with pytest.raises(Unreachable, match="TLS handshake failed"):
            async with dialled(to):
                pass
        await assert_heard_both_ways(peer, to, sip={"ca_file": str(trusted)})


async def test_several_calls_at_once_hold_none_of_the_others():
    async with baresip(tone(30)) as peer, sip_lines(peer.address, LineSettings(), []) as dial:
        lines = [dial() for _ in range(5)]
        await asyncio.gather(*[line.open() for line in lines])
        heard = await asyncio.gather(*[talk(line, silence(1.5)) for line in lines])
        await asyncio.gather(*[line.close() for line in lines])
        await until(lambda: len(peer.of("CALL_CLOSED")) == 5)
    assert min(map(audible_seconds, heard)) > 1


async def test_hold_is_recorded_and_the_audio_returns_after_it():
    async with baresip(tone(30)) as peer, dialled(peer.address) as line:
        await talk(line, silence(0.5))
        await peer.command("hold")
        await talk(line, silence(1))
        await peer.command("resume")
        assert audible_seconds(await talk(line, silence(1.5))) > 0.7
        assert [event.kind for event in line.events] == ["hold", "resume"]
        await line.press("5")  # baresip stops recording at a hold, so a key shows that our RTP flows again
        assert await until(peer.keys) == "5"


async def test_a_transfer_is_recorded_and_never_dialled():
    async with baresip(tone(30)) as peer, baresip() as nurse:
        async with dialled(peer.address) as line:
            await talk(line, silence(0.5))
            await peer.command("transfer", nurse.address)
            assert len(await talk(line, silence(5))) < len(silence(4))
        assert await until(lambda: peer.of("TRANSFER_FAILED"))
        assert not nurse.of("CALL_INCOMING")
    (transfer,) = [event for event in line.events if event.kind == "transfer"]
    assert nurse.address in transfer.detail["to"]


async def test_the_far_ends_reports_confirm_that_our_audio_arrives():
    async with baresip() as peer, dialled(peer.address) as line:
        await talk(line, silence(11))
    assert line.events == []
