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
def _load(file: str) -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(fetch(MODEL, "tokenizer.json")))
    tokenizer.enable_truncation(_MOST_TOKENS)
    tokenizer.no_padding()
    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    model = str(fetch(MODEL, file))
    return tokenizer, onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@functools.lru_cache(maxsize=8192)
def embed(text: str) -> Vector:
    """A unit vector, so that the product of two is their similarity."""
    return _embed(text, "onnx/model.onnx")


@functools.lru_cache(maxsize=16384)
def embed_quickly(text: str) -> Vector:
    """With eight-bit weights, in under half the time. Users' calibrated thresholds were measured with `embed`."""
    return _embed(text, "onnx/model_quantized.onnx")


def _embed(text: str, file: str) -> Vector:
    tokenizer, session = _load(file)
    ids = np.array([tokenizer.encode(text).ids], np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    mean = session.run(None, inputs)[0][0].mean(axis=0)
    return np.asarray(mean / np.linalg.norm(mean), np.float32)


def similarity(one: str, other: str) -> float:
    return float(embed(one) @ embed(other))
