"""Whisper's decoder as two ONNX graphs, built once from OpenAI's published weights.

CTranslate2 takes about 20 ms a token on a processor with no AVX-512, and onnxruntime about 8. Stepping the decoder
ourselves also lets us stop where the speech ends, so the encoder needs no long window.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

_BLOCK = 128  # weights that share a scale
_CONTRIB = "com.microsoft"

Weights = dict[str, NDArray[np.float32]]


def write_graphs(weights: Weights, layers: int, heads: int, folder: Path) -> None:
    _memory(weights, layers, heads).save(folder / "memory.onnx")
    _step(weights, layers, heads).save(folder / "step.onnx")


def _memory(weights: Weights, layers: int, heads: int) -> "_Graph":
    """From the encoder's output to the keys and values that each layer attends to."""
    graph = _Graph(weights, heads)
    encoded = graph.input("encoded")
    for layer in range(layers):
        name = f"decoder.layers.{layer}.encoder_attn"
        graph.output(graph.by_head(graph.dense(encoded, f"{name}.k_proj"), keys=True), f"heard_keys{layer}")
        graph.output(graph.by_head(graph.dense(encoded, f"{name}.v_proj")), f"heard_values{layer}")
    return graph


def _step(weights: Weights, layers: int, heads: int) -> "_Graph":
    """From the newest tokens to the scores of the next, and each layer's keys and values so far."""
    graph = _Graph(weights, heads)
    tokens, positions = graph.input("tokens", TensorProto.INT64), graph.input("positions", TensorProto.INT64)
    mask = graph.input("mask")
    state = graph.add(
        "Add", graph.rows("decoder.embed_tokens", tokens), graph.rows("decoder.embed_positions", positions)
    )
    for layer in range(layers):
        name = f"decoder.layers.{layer}"
        normed = graph.norm(state, f"{name}.self_attn_layer_norm")
        keys = graph.by_head(graph.linear(normed, f"{name}.self_attn.k_proj"), keys=True)
        values = graph.by_head(graph.linear(normed, f"{name}.self_attn.v_proj"))
        keys = graph.add("Concat", graph.input(f"keys{layer}"), keys, axis=2)
        values = graph.add("Concat", graph.input(f"values{layer}"), values, axis=1)
        graph.output(keys, f"all_keys{layer}")
        graph.output(values, f"all_values{layer}")
        state = graph.add("Add", state, graph.attend(normed, f"{name}.self_attn", keys, values, mask))

        normed = graph.norm(state, f"{name}.encoder_attn_layer_norm")
        heard = graph.input(f"heard_keys{layer}"), graph.input(f"heard_values{layer}")
        state = graph.add("Add", state, graph.attend(normed, f"{name}.encoder_attn", *heard))

        wide = graph.linear(graph.norm(state, f"{name}.final_layer_norm"), f"{name}.fc1")
        state = graph.add("Add", state, graph.linear(graph.add("Gelu", wide, domain=_CONTRIB), f"{name}.fc2"))
    last = graph.add("Gather", state, graph.constant(np.array([-1], np.int64)))
    graph.output(graph.linear(graph.norm(last, "decoder.layer_norm"), "decoder.embed_tokens"), "scores")
    return graph


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: Weights, heads: int) -> None:
        self._weights, self._heads = weights, heads
        self._width = weights["decoder.embed_tokens.weight"].shape[1]
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def save(self, path: Path) -> None:
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, self._outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB, 1)]
        path.write_bytes(helper.make_model(graph, ir_version=9, opset_imports=opsets).SerializeToString())

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, value: str, name: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def add(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name

    def rows(self, name: str, indices: str) -> str:
        table = self.constant(self._weights[f"{name}.weight"].astype(np.float16))
        return self.add("Cast", self.add("Gather", table, indices), to=TensorProto.FLOAT)

    def norm(self, value: str, name: str) -> str:
        scale, bias = (self.constant(self._weights[f"{name}.{part}"]) for part in ("weight", "bias"))
        return self.add("LayerNormalization", value, scale, bias, epsilon=1e-5)

    def dense(self, value: str, name: str) -> str:
        """In floats, which is quicker than `linear` for many rows."""
        return self._biased(self.add("MatMul", value, self.constant(self._weights[f"{name}.weight"].T)), name)

    def linear(self, value: str, name: str) -> str:
        """In eight bits: for one row, the time goes in fetching the weights."""
        outputs, inputs = (weight := self._weights[f"{name}.weight"]).shape
        blocks = weight.reshape(outputs, inputs // _BLOCK, _BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-8) / 127
        codes = (np.rint(blocks / scales[..., None]) + 128).astype(np.uint8)
        sizes = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        stored = self.constant(codes), self.constant(scales.ravel())
        return self._biased(self.add("MatMulNBits", value, *stored, domain=_CONTRIB, **sizes), name)

    def by_head(self, value: str, *, keys: bool = False) -> str:
        split = self.add("Reshape", value, self.constant(np.array([0, self._heads, -1], np.int64)))
        return self.add("Transpose", split, perm=[1, 2, 0] if keys else [1, 0, 2])

    def attend(self, value: str, name: str, keys: str, values: str, mask: str | None = None) -> str:
        scale = self.constant(np.array([(self._width / self._heads) ** -0.5], np.float32))
        queries = self.by_head(self.add("Mul", self.linear(value, f"{name}.q_proj"), scale))
        scores = self.add("MatMul", queries, keys)
        shares = self.add("Softmax", self.add("Add", scores, mask) if mask else scores, axis=-1)
        mixed = self.add("Transpose", self.add("MatMul", shares, values), perm=[1, 0, 2])
        return self.linear(self.add("Reshape", mixed, self.constant(np.array([0, -1], np.int64))), f"{name}.out_proj")

    def _biased(self, value: str, name: str) -> str:
        bias = self._weights.get(f"{name}.bias")
        return value if bias is None else self.add("Add", value, self.constant(bias))
