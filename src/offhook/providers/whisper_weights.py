"""OpenAI's published Whisper weights as a CTranslate2 model and an ONNX decoder, converted once and without PyTorch."""

import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from offhook.errors import ProviderError
from offhook.providers.downloads import converted_folder, fetch

_TIMESTAMPS = [f"<|{step * 0.02:.2f}|>" for step in range(1501)]


def model_folder(name: str) -> Path:
    """A CTranslate2 folder for `name`: a folder already, one of OpenAI's models, or a converted model on the hub."""
    if Path(name).is_dir():
        return Path(name)
    if not name.startswith("openai/"):
        return _fetch_converted(name)
    return _built_once(converted_folder(name), lambda folder: _convert(name, folder))


def graphs_folder(name: str) -> Path | None:
    """The quicker decoder, which needs OpenAI's own weights to be built from."""
    if Path(name).is_dir() or not name.startswith("openai/"):
        return None
    return _built_once(converted_folder(f"{name}-decoder"), lambda folder: _write_decoder(name, folder))


def _built_once(folder: Path, build: Callable[[Path], None]) -> Path:
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            built = Path(scratch, "model")
            build(built)
            try:
                built.rename(folder)
            except OSError:
                if not folder.is_dir():  # else another process converted it first
                    raise
    return folder


def _fetch_converted(name: str) -> Path:
    folder = fetch(name, "model.bin").parent
    fetch(name, "config.json")
    fetch(name, "tokenizer.json")
    if not any(folder.glob("vocabulary.*")):
        try:
            fetch(name, "vocabulary.txt")
        except ProviderError:
            fetch(name, "vocabulary.json")
    return folder


def _write_decoder(name: str, folder: Path) -> None:
    from offhook.providers.whisper_graphs import write_graphs

    config = json.loads(fetch(name, "config.json").read_bytes())
    folder.mkdir()
    write_graphs(_tensors(name), config["decoder_layers"], config["decoder_attention_heads"], folder)


def _tensors(name: str) -> dict[str, Any]:
    from safetensors.numpy import load_file

    tensors = load_file(fetch(name, "model.safetensors"))
    return {key.removeprefix("model."): value.astype(np.float32) for key, value in tensors.items()}


def _convert(name: str, folder: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from tokenizers import Tokenizer

    config = json.loads(fetch(name, "config.json").read_bytes())
    generation = json.loads(fetch(name, "generation_config.json").read_bytes())
    tokenizer = fetch(name, "tokenizer.json")
    weights = _Weights(_tensors(name))

    sizes = ("encoder_layers", "encoder_attention_heads", "decoder_layers", "decoder_attention_heads")
    spec = WhisperSpec(*(config[size] for size in sizes))
    weights.fill_encoder(spec.encoder)
    weights.fill_decoder(spec.decoder)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    ids = Tokenizer.from_file(str(tokenizer)).get_vocab()
    spec.register_vocabulary([*sorted(ids, key=lambda token: ids[token]), *_TIMESTAMPS][: config["vocab_size"]])
    spec.validate()
    spec.optimize(quantization="int8")
    folder.mkdir()
    spec.save(str(folder))
    shutil.copyfile(tokenizer, folder / "tokenizer.json")


class _Weights:
    def __init__(self, tensors: dict[str, Any]) -> None:
        self._tensors = tensors

    def fill_encoder(self, encoder: Any) -> None:
        self._linear(encoder.conv1, "encoder.conv1")
        self._linear(encoder.conv2, "encoder.conv2")
        self._stack(encoder, "encoder")

    def fill_decoder(self, decoder: Any) -> None:
        decoder.embeddings.weight = decoder.projection.weight = self._tensors["decoder.embed_tokens.weight"]
        self._stack(decoder, "decoder")
        for index, layer in enumerate(decoder.layer):
            self._attention(layer.attention, f"decoder.layers.{index}.encoder_attn", ["q", "kv"])

    def _stack(self, stack: Any, name: str) -> None:
        stack.position_encodings.encodings = self._tensors[f"{name}.embed_positions.weight"]
        self._norm(stack.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(stack.layer):
            prefix = f"{name}.layers.{index}"
            self._attention(layer.self_attention, f"{prefix}.self_attn", ["qkv"])
            self._linear(layer.ffn.linear_0, f"{prefix}.fc1")
            self._linear(layer.ffn.linear_1, f"{prefix}.fc2")
            self._norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")

    def _attention(self, attention: Any, name: str, fused: list[str]) -> None:
        for linear, parts in zip(attention.linear, [*fused, ["out"]], strict=True):
            self._linear(linear, *(f"{name}.{part}_proj" for part in parts))
        self._norm(attention.layer_norm, f"{name}_layer_norm")

    def _linear(self, linear: Any, *names: str) -> None:
        weights = [self._tensors[f"{name}.weight"] for name in names]
        linear.weight = np.concatenate(weights)
        no_bias = np.zeros(len(weights[0]), np.float32)  # the key projections have none
        linear.bias = np.concatenate([self._tensors.get(f"{name}.bias", no_bias) for name in names])

    def _norm(self, norm: Any, name: str) -> None:
        norm.gamma, norm.beta = self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"]
