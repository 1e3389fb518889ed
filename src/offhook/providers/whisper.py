"""Speech to text with Whisper, on this machine."""

import asyncio
import os
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from offhook.audio.frames import RATE, Samples, resample, silence, speech_level
from offhook.audio.shaping import PHONE_LEVEL
from offhook.errors import ProviderError, describe
from offhook.providers.whisper_weights import model_folder

DEFAULT_MODEL = "openai/whisper-base"
FULL_WINDOW_S = 30
_WINDOWS_S = (12, 15, FULL_WINDOW_S)  # the cost goes with the window
_SPARE_S = 5  # a window cut close to the clip makes the model loop
_TOKENS_PER_SECOND = 8  # about twice fast speech: a cap that ends a loop early


class Whisper:
    """One copy of the model, shared by every call. It is never prompted: it would hear what it was told to expect."""

    def __init__(self, name: str = DEFAULT_MODEL, language: str = "en", *, alone: bool = False) -> None:
        import ctranslate2
        from faster_whisper.feature_extractor import FeatureExtractor
        from faster_whisper.tokenizer import Tokenizer
        from tokenizers import Tokenizer as Vocabulary

        self.name, self.language = name, language
        folder = model_folder(name)
        # Several threads read one phrase sooner, which suits a call that is `alone`; one each reads more a second.
        cores = min(os.cpu_count() or 1, 8)
        workers, threads_each = (1, min(cores, 4)) if alone else (cores, 1)
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", inter_threads=workers, intra_threads=threads_each
            )
            vocabulary = Vocabulary.from_file(str(folder / "tokenizer.json"))
            self._tokenizer = Tokenizer(vocabulary, self._model.is_multilingual, "transcribe", language)
        except Exception as error:  # tokenizers raises a bare Exception
            raise ProviderError(f"Cannot load the Whisper model in {folder}: {describe(error)}") from error
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        self._threads = ThreadPoolExecutor(workers, "whisper")
        self.read(silence(0.5))

    @property
    def settings(self) -> dict[str, str]:
        return {"provider": "whisper", "model": self.name, "language": self.language}

    async def transcribe(self, samples: Samples, *, careful: bool = False) -> str:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self.read, samples, careful)

    def read(self, samples: Samples, careful: bool = False) -> str:
        """The words in up to 30 s of speech. Give it speech only: it reads silence as "you"."""
        import ctranslate2

        seconds = len(samples) / RATE
        window_s = next((w for w in _WINDOWS_S if w >= seconds + _SPARE_S and not careful), FULL_WINDOW_S)
        gain = np.float32(min(PHONE_LEVEL / (speech_level(samples) or 1), 20))
        wide = resample(samples * gain, RATE, 16000)[: window_s * 16000]
        # Padding is all one value in the features, so it is added there, not computed.
        features = self._features(np.pad(wide, (0, 1600)))[:, : window_s * 100]
        features = np.pad(features, ((0, 0), (0, window_s * 100 - features.shape[1])), constant_values=features.min())
        prompt = [*self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features[None], np.float32)),
            [prompt],
            beam_size=4 if careful else 1,
            max_length=min(448, 2 * (len(prompt) + 12 + round(seconds * _TOKENS_PER_SECOND))),
        )
        text = " ".join(self._tokenizer.decode(result.sequences_ids[0]).split())
        if _loops(text):
            return "" if careful else self.read(samples, careful=True)
        return text if any(letter.isalnum() for letter in text) else ""


def _loops(text: str) -> bool:
    data = text.encode()
    return len(data) > 2.4 * len(zlib.compress(data))
