"""A bad line, and a bad speaker."""

import numpy as np

from offhook.audio.frames import RATE, Samples, resample, silence
from offhook.audio.shaping import PHONE_LEVEL

_NOISE_S = 7  # the length of the loop
_MUMBLE_BAND_HZ = 2200


class Impairments:
    """What the line does to each frame that we send. `noise_snr_db` is against the voice as it is sent."""

    def __init__(self, seed: int, *, noise_snr_db: float | None, gain_db: float, packet_loss: float) -> None:
        self._chance = np.random.default_rng(abs(seed))
        self._gain = np.float32(10 ** (gain_db / 20))
        self._loss = packet_loss
        self._position = 0
        self._noise = silence(_NOISE_S)
        if noise_snr_db is not None:
            self._noise = _pink(self._chance) * np.float32(PHONE_LEVEL * self._gain * 10 ** (-noise_snr_db / 20))

    def apply(self, frame: Samples) -> Samples:
        noise = self._noise.take(range(self._position, self._position + len(frame)), mode="wrap")
        self._position += len(frame)
        if self._loss and self._chance.random() < self._loss:
            return np.zeros_like(frame)
        return np.asarray(frame * self._gain + noise, np.float32)


def mumble(samples: Samples) -> Samples:
    """Muffled and trailing off, as from someone who barely opens their mouth."""
    muffled = resample(resample(samples, RATE, _MUMBLE_BAND_HZ * 2), _MUMBLE_BAND_HZ * 2)
    return muffled * np.linspace(0.8, 0.4, len(muffled), dtype=np.float32)


def _pink(chance: np.random.Generator) -> Samples:
    """Noise at unit level that is stronger at the low end, like traffic or a room."""
    spectrum = np.fft.rfft(chance.standard_normal(_NOISE_S * RATE))
    hertz = np.fft.rfftfreq(_NOISE_S * RATE, 1 / RATE)
    noise = np.fft.irfft(spectrum * (hertz > 200) / np.sqrt(np.maximum(hertz, 200)))
    return np.asarray(noise / noise.std(), np.float32)
