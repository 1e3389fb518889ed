"""Speech to text with Whisper, on this machine."""

import zlib
from collections.abc import Callable
from typing import Any

import numpy as np

from offhook.audio.frames import RATE, Samples, resample, silence, speech_level
from offhook.audio.shaping import PHONE_LEVEL, sounding_spans
from offhook.errors import ProviderError, describe
from offhook.providers.deadlines import Due, model_pool, within
from offhook.providers.whisper_decoder import Decoder, most_tokens
from offhook.providers.whisper_weights import graphs_folder, model_folder

DEFAULT_MODEL = "openai/whisper-base"
FULL_WINDOW_S = 30
_SPARE_S = 2.5  # the cost goes with the window, and with less than this after the clip more words are misread
_WINDOWS_S = (12, 15, FULL_WINDOW_S)  # CTranslate2's own decoder loops in any that is closer to the clip
_WIDE_SPARE_S = 5
_TAIL_S = 0.25
_NO_HURRY_S = 600


class Whisper:
    """One copy of the model, shared by every call. It is never prompted: it would hear what it was told to expect."""

    def __init__(self, name: str = DEFAULT_MODEL, language: str = "en", *, alone: bool = False) -> None:
        import ctranslate2
        from faster_whisper.feature_extractor import FeatureExtractor
        from faster_whisper.tokenizer import Tokenizer
        from tokenizers import Tokenizer as Vocabulary

        self.name, self.language = name, language
        folder, graphs = model_folder(name), graphs_folder(name)
        # Several threads read one phrase sooner, which suits a call that is `alone`; one each reads more a second.
        threads = model_pool().threads
        workers, threads_each = (1, min(threads, 4)) if alone else (threads, 1)
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", inter_threads=workers, intra_threads=threads_each
            )
            vocabulary = Vocabulary.from_file(str(folder / "tokenizer.json"))
            self._tokenizer = Tokenizer(vocabulary, self._model.is_multilingual, "transcribe", language)
            self._decoder = Decoder(graphs, folder, self._tokenizer) if graphs else None
        except Exception as error:  # tokenizers raises a bare Exception
            raise ProviderError(f"Cannot load the Whisper model in {folder}: {describe(error)}") from error
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        self._quickly(silence(0.5), lambda: True)

    @property
    def settings(self) -> dict[str, str]:
        return {"provider": "whisper", "model": self.name, "language": self.language}

    async def transcribe(self, samples: Samples, *, careful: bool = False) -> str:
        """A `careful` reading waits for every live call."""
        return await model_pool().run(lambda: self.read(samples, careful), within(_NO_HURRY_S if careful else 1))

    async def transcribe_live(self, samples: Samples, due: Due, is_wanted: Callable[[], bool]) -> str | None:
        """None if the reading was given up, since it was no longer wanted."""
        return await model_pool().run(lambda: self._read(samples, is_wanted), due)

    def read(self, samples: Samples, careful: bool = False) -> str:
        """The words in up to 30 s of speech. Give it speech only: it reads silence as "you"."""
        return (self._carefully(samples) if careful else self._read(samples, lambda: True)) or ""

    def _read(self, samples: Samples, is_wanted: Callable[[], bool]) -> str | None:
        if not is_wanted() or (tokens := self._quickly(samples, is_wanted)) is None:
            return None
        return self._carefully(samples) if _loops(text := self._text(tokens)) else text

    def _quickly(self, samples: Samples, is_wanted: Callable[[], bool]) -> list[int] | None:
        seconds = len(samples) / RATE
        if not self._decoder:
            window_s = next((size for size in _WINDOWS_S if size >= seconds + _WIDE_SPARE_S), FULL_WINDOW_S)
            return self._generate(samples, window_s, beams=1)
        encoded = self._model.encode(self._window(samples, min(seconds + _SPARE_S, FULL_WINDOW_S)))
        # The decoder stops where the speech does. Told of a silence after it, it would fill that with the words again.
        speech_s = min(seconds, max((end + _TAIL_S for _, end in sounding_spans(samples)), default=seconds))
        return self._decoder.decode(np.array(encoded)[0], speech_s, is_wanted) if is_wanted() else None

    def _carefully(self, samples: Samples) -> str:
        text = self._text(self._generate(samples, FULL_WINDOW_S, beams=4))
        return "" if _loops(text) else text

    def _generate(self, samples: Samples, window_s: float, beams: int) -> list[int]:
        prompt = [*self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        longest = 2 * (len(prompt) + most_tokens(len(samples) / RATE))  # it allows the words half
        (result,) = self._model.generate(self._window(samples, window_s), [prompt], beam_size=beams, max_length=longest)
        return list(result.sequences_ids[0])

    def _window(self, samples: Samples, seconds: float) -> Any:
        import ctranslate2

        frames = 2 * round(seconds * 50)
        gain = np.float32(min(PHONE_LEVEL / (speech_level(samples) or 1), 20))
        wide = resample(samples * gain, RATE, 16000)[: frames * 160]
        # Padding is all one value in the features, so it is added there, not computed.
        features = self._features(np.pad(wide, (0, 1600)))[:, :frames]
        features = np.pad(features, ((0, 0), (0, frames - features.shape[1])), constant_values=features.min())
        return ctranslate2.StorageView.from_array(np.ascontiguousarray(features[None], np.float32))

    def _text(self, tokens: list[int]) -> str:
        text = " ".join(self._tokenizer.decode(tokens).split())
        return text if any(letter.isalnum() for letter in text) else ""


def _loops(text: str) -> bool:
    data = text.encode()
    return len(data) > 2.4 * len(zlib.compress(data))
