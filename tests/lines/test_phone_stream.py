"""A Twilio stream over an uneven network, frame by frame with no clock."""

import base64
import json

import numpy as np
import pytest

from offhook.audio.frames import FRAME, RATE, join, silence
from offhook.audio.g711 import decode_mulaw, encode_mulaw
from offhook.errors import ProviderError
from offhook.lines.phone.stream import Stream

SPEECH = decode_mulaw(encode_mulaw((0.2 * np.cos(np.arange(50 * FRAME))).astype(np.float32)))


def media(samples):
    return json.dumps({"event": "media", "media": {"payload": base64.b64encode(encode_mulaw(samples)).decode()}})


def test_frames_of_any_size_that_come_unevenly_are_heard_whole():
    stream, heard, sent = Stream(), [], 0
    for frame in range(60):
        due = min(len(SPEECH), max(0, (frame + 1) * FRAME - (0, 130, 290)[frame % 3]))
        stream.receive(media(SPEECH[sent : (sent := max(sent, due))]))
        if sent == len(SPEECH):
            stream.receive('{"event": "stop"}')
        heard.append(stream.hear())
    assert heard[-1] is None
    assert np.array_equal(np.trim_zeros(join([frame for frame in heard if frame is not None])), SPEECH)


def test_a_short_hold_up_is_made_up_for_in_silence_and_no_word_is_lost():
    stream = Stream()
    for _ in range(25):
        stream.hear()
    stream.receive(media(SPEECH[: 25 * FRAME]))
    heard = []
    for _ in range(75):
        stream.receive(media(silence()))
        heard.append(stream.hear())
    assert np.array_equal(join(heard[:25]), SPEECH[: 25 * FRAME])
    stream.receive(media(SPEECH[:FRAME]))
    assert any(stream.hear().any() for _ in range(7))


def test_a_long_hold_up_is_our_fault_and_not_the_agents_silence():
    stream = Stream()
    for _ in range(100):
        stream.hear()
    stream.receive(media(silence(2)))
    with pytest.raises(ProviderError, match=r"held up for 2\.0 s"):
        stream.hear()


def test_audio_that_twilio_never_plays_is_our_fault():
    stream = Stream()
    with pytest.raises(ProviderError, match="had not played"):
        for _ in range(200):
            stream.say(silence())


def test_a_backlog_at_twilio_is_shed_from_our_silence():
    stream, queue = Stream(), []
    for frame in range(400):
        queue += map(json.loads, stream.say(silence()))
        if not 60 <= frame < 90:  # the network holds 0.6 s up
            queue = queue[1:]
            while queue and queue[0]["event"] == "mark":
                stream.receive(json.dumps(queue.pop(0)))
    assert len(queue) <= 5


def test_a_key_is_sent_as_its_two_tones():
    stream = Stream()
    stream.press("6")
    sent = [json.loads(stream.say(silence())[0])["media"]["payload"] for _ in range(8)]
    spectrum = np.abs(np.fft.rfft(decode_mulaw(b"".join(map(base64.b64decode, sent))), RATE))
    assert (spectrum[:1000].argmax(), 1000 + spectrum[1000:].argmax()) == (770, 1477)


@pytest.mark.parametrize("text", ["", "[]", "7", '{"event": "media"}', '{"event": "media", "media": {"payload": "é"}}'])
def test_an_unreadable_message_is_named(text):
    with pytest.raises(ProviderError, match="cannot read"):
        Stream().receive(text)
