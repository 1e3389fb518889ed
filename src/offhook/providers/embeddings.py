"""The meaning of a sentence, as a vector. The model is blind to "not": a sentence and its denial score about 0.85."""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from offhook.providers.downloads import fetch

MODEL = "Xenova/all-MiniLM-L6-v2"
_MOST_TOKENS = 256

Vector = NDArray[np.float32]


@functools.cache
def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(fetch(MODEL, "tokenizer.json")))
    tokenizer.enable_truncation(_MOST_TOKENS)
    tokenizer.no_padding()
    return tokenizer


@functools.cache
def _session(file: str) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    model = str(fetch(MODEL, file))
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@functools.lru_cache(maxsize=8192)
def embed(text: str) -> Vector:
    """A unit vector, so that the product of two is their similarity."""
    return _embed(text, "onnx/model.onnx")


@functools.lru_cache(maxsize=16384)
def embed_quickly(text: str) -> Vector:
    """With eight-bit weights, in under half the time. Users' calibrated thresholds were measured with `embed`."""
    return _embed(text, "onnx/model_quantized.onnx")


def _embed(text: str, file: str) -> Vector:
    ids = np.array([_tokenizer().encode(text).ids], np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    mean = _session(file).run(None, inputs)[0][0].mean(axis=0)
    return np.asarray(mean / np.linalg.norm(mean), np.float32)


def is_whole_word(word: str) -> bool:
    """Whether it is among the twenty thousand or so commonest words of English, which the model does not split."""
    return word.isascii() and _tokenizer().token_to_id(word) is not None


def similarity(one: str, other: str) -> float:
    return float(embed(one) @ embed(other))
