import numpy as np
import pytest

from offhook.audio.frames import RATE, as_pcm, join, levels, resample, silence
from offhook.audio.g711 import decode_alaw, decode_mulaw, encode_mulaw
from offhook.audio.shaping import ends_abruptly, sounding_spans, tidy
from offhook.audio.static import static_spans


def tone(seconds, hertz=440, rate=RATE):
    return (0.3 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def test_mulaw_has_the_standards_values():
    assert list(decode_mulaw(b"\xff\x80\x00\xef") * 32768) == [0, 32124, -32124, 132]
    assert encode_mulaw(np.array([0, 1, -1, 5], np.float32)) == b"\xff\x80\x00\x80"


def test_every_mulaw_code_survives_a_round_trip():
    codes = bytes(code for code in range(256) if code != 0x7F)  # negative zero
    assert encode_mulaw(decode_mulaw(codes)) == codes


def test_resampling_keeps_the_phone_band_and_folds_nothing_into_it():
    assert levels(resample(tone(1, 1000, 22050), 22050))[5:-5].min() > 0.2
    assert levels(resample(tone(1, 6000, 22050), 22050))[5:-5].max() < 0.001


def test_tidy_speech_has_no_silence_around_it_and_no_long_pause():
    first, second = sounding_spans(tidy(join([silence(1), tone(0.5), silence(1.4), tone(0.5), silence(1)])))
    assert first[0] <= 0.02
    assert second[0] - first[1] == pytest.approx(0.34, abs=0.02)


def test_a_sound_that_stops_dead_is_told_from_one_that_dies_away():
    fading = tone(0.5) * np.minimum(1, np.linspace(5, 0, RATE // 2, dtype=np.float32))
    assert ends_abruptly(join([tone(0.5), silence(0.1)]))
    assert not ends_abruptly(join([fading, silence(0.1)]))


VOICE = join([tone(2, hertz) for hertz in (131, 262, 393, 655)]).reshape(4, -1).mean(axis=0)
HISS = np.random.default_rng(1).standard_normal(2 * RATE).astype(np.float32)


@pytest.mark.parametrize("decode", [decode_mulaw, decode_alaw])
def test_audio_in_the_wrong_encoding_is_static(decode):
    (span,) = static_spans(join([VOICE, decode(as_pcm(VOICE).tobytes()), silence(1)]))
    assert span == pytest.approx((2, 6), abs=0.05)


@pytest.mark.parametrize(
    "sound", [silence(0), VOICE * 4, VOICE + HISS * 0.02, HISS * 0.05, join([VOICE, HISS[: RATE // 3] * 0.3, VOICE])]
)
def test_a_loud_voice_a_noisy_room_and_a_short_hiss_are_not_static(sound):
    assert static_spans(sound) == []
