"""Text to speech with Piper, on this machine."""

import functools
import json
import re
import threading
from pathlib import Path
from typing import Any

import numpy as np

from offhook.audio.frames import Samples, join, resample, silence
from offhook.audio.shaping import tidy, until_a_pause
from offhook.errors import UsageError
from offhook.providers.deadlines import model_pool, within
from offhook.providers.downloads import fetch

_WANTED_WITHIN_S = 0.7  # while the piece before it plays
_KEPT_SENTENCES = 128
_PHONEMISER = threading.Lock()  # espeak-ng keeps its state in globals
_SENTENCE_PAUSE_S = 0.25


def _voice_files(name: str) -> tuple[Path, Path]:
    if name.endswith(".onnx"):
        files = Path(name), Path(f"{name}.json")
        if missing := [str(file) for file in files if not file.is_file()]:
            raise UsageError(f"The voice needs the file {missing[0]}, which does not exist.")
        return files
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)
    if not parts:
        raise UsageError(f"The voice {name!r} is neither a Piper name, such as en_US-john-medium, nor an .onnx file.")
    locale, language, speaker, quality = parts.groups()
    model = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
    return fetch("rhasspy/piper-voices", model), fetch("rhasspy/piper-voices", f"{model}.json")


@functools.cache
def _load(name: str) -> Any:
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    model, config = _voice_files(name)
    options = onnxruntime.SessionOptions()
    # Its default is a spinning thread on every core, which starves the audio clock.
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    return PiperVoice(session=session, config=PiperConfig.from_dict(json.loads(config.read_bytes())))


class PiperMouth:
    """`speed` and `pitch` are multiples of the voice's own. Mouths with the same voice share its model."""

    def __init__(self, name: str, speed: float = 1.0, pitch: float = 1.0) -> None:
        self._voice = _load(name)
        self._name, self._speed, self._pitch = name, speed, pitch
        # People and agents repeat themselves, and so do repeated calls.
        self._said: dict[str, Samples] = {}  # the latest last
        self.render("Hi.")

    @property
    def settings(self) -> dict[str, Any]:
        return {"provider": "piper", "voice": self._name, "speed": self._speed, "pitch": self._pitch}

    async def speak(self, text: str) -> Samples:
        audio = self._said.pop(text, None)
        if audio is None:
            audio = await model_pool().run(lambda: self.render(text), within(_WANTED_WITHIN_S))
        self._said[text] = audio
        if len(self._said) > _KEPT_SENTENCES:
            del self._said[next(iter(self._said))]
        return audio

    def render(self, text: str) -> Samples:
        with _PHONEMISER:
            sentences = self._voice.phonemize(text)
        pieces = [self._synthesise(phonemes) for phonemes in sentences if phonemes]
        return join([part for piece in pieces for part in (silence(_SENTENCE_PAUSE_S), piece)][1:])

    def _synthesise(self, phonemes: list[str]) -> Samples:
        from piper import SynthesisConfig

        # Less noise than the voices' own 0.667 and 0.8, which slur words that a phone line then loses.
        style = SynthesisConfig(length_scale=self._pitch / self._speed, noise_scale=0.4, noise_w_scale=0.4)
        audio = self._voice.phoneme_ids_to_audio(self._voice.phonemes_to_ids(phonemes), style)
        # Reading the samples at another rate shifts the pitch; length_scale has made up for the change of pace.
        speech = tidy(resample(np.asarray(audio, np.float32), self._voice.config.sample_rate * self._pitch))
        # Given one word, a voice may pause and then mutter, which an agent takes for an interruption.
        return speech if " " in phonemes else until_a_pause(speech)
