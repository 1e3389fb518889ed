"""What is each carrier's own. tests/lines/test_every_line.py has what they share."""

import base64
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.socket_agents import DIALECTS, pipecat_audio, pitch, socket_call, tone

from offhook.audio.frames import join, resample, silence
from offhook.audio.g711 import decode_alaw, encode_alaw
from offhook.audio.wire import Codec, Resampler, decode_pcm, encode_pcm
from offhook.errors import UsageError
from offhook.lines.carrier import Carrier, socket_lines
from offhook.lines.dialects.dialect import MalformedMessage
from offhook.suite.line import LineSettings
from offhook.suite.loading import load_suite


def dialect(name, **settings):
    return Carrier(LineSettings(dialect=name, **settings)).dialect()


def test_a_law_has_the_standards_values_and_every_code_survives():
    assert list(decode_alaw(bytes([0xD5, 0x55, 0xAA, 0x2A])) * 32768) == [8, -8, 32256, -32256]
    assert encode_alaw(decode_alaw(bytes(range(256)))) == bytes(range(256))
    assert encode_alaw(np.float32([0, 1, -1])) == bytes([0xD5, 0xAA, 0x2A])


@pytest.mark.parametrize(("rate", "to"), [(24000, 8000), (22050, 8000), (8000, 16000), (8000, 44100)])
@pytest.mark.parametrize("pieces", [1, 25, 331])
def test_resampling_in_pieces_leaves_no_clicks_and_holds_back_5_ms(rate, to, pieces):
    resampler, sound = Resampler(rate, to), tone(0.5, rate=rate)
    converted = join([resampler.convert(piece) for piece in np.array_split(sound, pieces)])
    assert len(converted) == pytest.approx(to / 2, abs=1)
    at_once = resample(join([np.zeros(round(rate * 0.005), np.float32), sound]), rate, to)
    assert np.abs(converted - at_once[: len(converted)]).max() < 0.004


def test_a_sample_may_be_split_between_two_messages():
    codec, data = Codec("l16"), encode_pcm(tone(0.1))
    assert np.array_equal(join([codec.decode(data[:101]), codec.decode(data[101:])]), decode_pcm(data))


@pytest.mark.parametrize("name", ["telnyx", "exotel"])
async def test_marks_return_when_played_and_when_cleared(name):
    async with socket_call(name) as agent:
        for mark, seconds in (("played", 0.1), ("cleared", 5)):
            await agent.play(seconds)
            await agent.send({"event": "mark", "mark": {"name": mark}})
        await agent.listen(10)
        await agent.clear()
        await agent.listen(1)
    await agent.sees_the_hang_up()
    assert [message["mark"]["name"] for message in agent.of("mark")] == ["played", "cleared"]


async def test_plivo_answers_a_clear_and_only_the_checkpoints_that_played():
    async with socket_call("plivo", parameters={"clinic": "012", "desk": "2"}) as agent:
        for mark, seconds in (("played", 0.1), ("cleared", 5)):
            await agent.play(seconds)
            await agent.send({"event": "checkpoint", "name": mark})
        await agent.listen(10)
        await agent.clear()
        await agent.listen(1)
    await agent.sees_the_hang_up()
    assert [message["name"] for message in agent.of("playedStream")] == ["played"]
    assert len(agent.of("clearedAudio")) == 1
    assert agent.of("start")[0]["extra_headers"] == "clinic=012;desk=2"


async def test_exotel_sends_100_ms_at_a_time_at_the_rate_in_the_address():
    async with socket_call("exotel", "/?sample-rate=16000", from_number="+12025550111") as agent:
        await agent.listen(10)
    await agent.sees_the_hang_up()
    start = agent.of("start")[0]["start"]
    assert (start["media_format"]["sample_rate"], start["from"]) == ("16000", "+12025550111")
    assert [len(base64.b64decode(message["media"]["payload"])) for message in agent.of("media")] == [3200, 3200]


def test_plivo_plays_the_format_that_each_message_states():
    payload = base64.b64encode(encode_pcm(tone(1, rate=16000))).decode()
    media = {"contentType": "audio/x-l16", "sampleRate": "16000", "payload": payload}
    played = dialect("plivo").read(json.dumps({"event": "playAudio", "media": media})).samples
    assert (len(played), pitch(played)) == (8000, 440)


def test_pipecat_audio_may_be_stereo_and_have_a_wav_header():
    data = b"RIFF\0\0\0\0WAVE".ljust(44, b"\x7f") + encode_pcm(np.repeat(tone(1), 2))
    assert np.allclose(dialect("pipecat").read(pipecat_audio(data, 8000, 2)).samples, tone(1), atol=1e-4)


@pytest.mark.parametrize(
    ("name", "message", "cause"),
    [
        ("telnyx", '{"event": "media", "media": {}}', "no `media.payload`"),
        ("exotel", '{"event": "clear", "stream_sid": "1"}', "another call's stream_sid"),
        ("plivo", '{"event": "media"}', "takes `playAudio`"),
        ("plivo", '{"event": "playAudio", "media": {"contentType": "audio/mp3"}}', "audio/mp3"),
        ("plivo", '{"event": "playAudio", "media": {"contentType": "audio/x-l16", "sampleRate": 3}}', "rate of 3"),
        ("pipecat", "{}", "a text frame"),
        ("pipecat", b"\xff\xff", "not a Pipecat protobuf frame"),
        ("pipecat", pipecat_audio(b"\0\0", 0), "rate of 0"),
        ("pipecat", pipecat_audio(b"\0\0", 8000, 2), "2 channels"),
    ],
)
def test_a_malformed_message_is_named(name, message, cause):
    with pytest.raises(MalformedMessage, match=cause):
        dialect(name).read(message)


_KEYS = st.sampled_from(["event", "media", "mark", "name", "payload", "contentType", "sampleRate", "streamId"])
_WORDS = st.sampled_from(["media", "mark", "clear", "playAudio", "checkpoint", "audio/x-l16", "AA==", "é", 8000, None])
_JSON = st.recursive(_WORDS, lambda inner: st.dictionaries(_KEYS, inner, max_size=4), max_leaves=8).map(json.dumps)


@given(st.sampled_from(DIALECTS), _JSON | st.binary(max_size=20))
def test_any_message_is_a_command_or_is_named_as_malformed(name, message):
    try:
        assert type(dialect(name).read(message)).__name__ in ("Play", "Mark", "Clear", "Ignored")
    except MalformedMessage as error:
        assert str(error).startswith(("a ", "the ", "audio "))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dialect: vonage", "suite.yaml:2"),
        ("codec: pcma", "suite.yaml:2: the twilio dialect has no `codec`"),
        ("dialect: pipecat\n  codec: pcma", "suite.yaml:3: the pipecat dialect has no `codec`"),
        ("dialect: plivo\n  auth_token: x", "has no `auth_token`"),
        ("auth_token: ${OFFHOOK_TEST_UNSET}", "not set in the environment"),
        ('headers: {X-Token: "a\\nb"}', "one line of ASCII"),
    ],
)
def test_a_setting_that_cannot_be_carried_is_refused_before_any_call(tmp_path, line, cause):
    (tmp_path / "suite.yaml").write_text(f"line:\n  {line}\n")
    with pytest.raises(UsageError, match=cause):
        socket_lines("ws://127.0.0.1:1", load_suite(tmp_path / "suite.yaml").line)


def test_telnyx_can_speak_a_law():
    (message,) = dialect("telnyx", codec="pcma").audio(silence())
    assert base64.b64decode(json.loads(message)["media"]["payload"]) == b"\xd5" * 160
