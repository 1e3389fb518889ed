"""Reading words out of Whisper's encoding, a token at a time, until the speech has ended."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_TIMESTAMP_S = 0.02
_NEAR_THE_END_S = 0.5
_NEVER = -1e9


def most_tokens(seconds: float) -> int:
    """About twice fast speech: a cap that ends a loop early."""
    return min(12 + round(seconds * 8), 220)


class Decoder:
    """The model marks the time at which each sentence ends. In a short window it would then start the clip again."""

    def __init__(self, graphs: Path, model: Path, tokenizer: Any) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.inter_op_num_threads = options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # it would keep what the longest clip needed
        self._memory, self._step = (
            onnxruntime.InferenceSession(str(graphs / file), options, providers=["CPUExecutionProvider"])
            for file in ("memory.onnx", "step.onnx")
        )
        self._layers = len(self._memory.get_outputs()) // 2
        self._end, self._first_timestamp = tokenizer.eot, tokenizer.timestamp_begin
        self._prompt = [*tokenizer.sot_sequence, self._first_timestamp]
        config = json.loads((model / "config.json").read_bytes())
        self._suppressed, self._never_first = config["suppress_ids"], config["suppress_ids_begin"]

    def decode(self, encoded: NDArray[np.float32], seconds: float, is_wanted: Callable[[], bool]) -> list[int] | None:
        """The tokens of the words, or None as soon as they are no longer wanted."""
        step = self._stepper(encoded)
        tokens: list[int] = []
        fresh, sentence_at, sentence_s = self._prompt, 0, 0.0
        while len(tokens) < most_tokens(seconds):
            if not is_wanted():
                return None
            scores = step(fresh)
            scores[self._suppressed if tokens else self._suppressed + self._never_first] = _NEVER
            token, times = int(scores[: self._end + 1].argmax()), scores[self._first_timestamp :]
            if len(tokens) > sentence_at and _pooled(times) > scores[token]:
                tick = int(times.argmax())
                if tick * _TIMESTAMP_S > seconds - _NEAR_THE_END_S:
                    break
                fresh, sentence_at, sentence_s = [self._first_timestamp + tick] * 2, len(tokens), tick * _TIMESTAMP_S
            elif token == self._end:
                break
            else:
                tokens.append(token)
                fresh = [token]
        last = tokens[sentence_at:]
        had_no_room = sentence_at and len(last) > 3 + 8 * (seconds - sentence_s)
        return tokens[:sentence_at] if had_no_room else tokens

    def _stepper(self, encoded: NDArray[np.float32]) -> Callable[[list[int]], NDArray[np.float32]]:
        """A function from the newest tokens to the scores of the next."""
        names = [output.name for output in self._memory.get_outputs()]
        heard = dict(zip(names, self._memory.run(None, {"encoded": encoded}), strict=True))
        empty = {"keys": heard["heard_keys0"][:, :, :0], "values": heard["heard_values0"][:, :0]}
        past = {f"{kind}{layer}": array.copy() for layer in range(self._layers) for kind, array in empty.items()}

        def step(tokens: list[int]) -> NDArray[np.float32]:
            start = past["values0"].shape[1]
            end = start + len(tokens)
            fresh = {
                "tokens": np.array(tokens, np.int64),
                "positions": np.arange(start, end, dtype=np.int64),
                "mask": np.triu(np.full((len(tokens), end), _NEVER, np.float32), start + 1),
            }
            *longer, scores = self._step.run(None, fresh | past | heard)
            past.update(zip(list(past), longer, strict=True))
            return np.asarray(scores[0])

        return step


def _pooled(scores: NDArray[np.float32]) -> float:
    """The score of all of these together."""
    best = scores.max()
    return float(best + np.log(np.exp(scores - best).sum()))
