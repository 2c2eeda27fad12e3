"""Whisper's decoder as two 8-bit ONNX graphs that can score a whole tree of answers at once.

CTranslate2 runs the encoder, but its decoder can neither follow a word list nor share work between
candidates. Here each token names the earlier tokens that it may see, so that all the branches of
a search share one pass over the weights.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Weights = dict[str, NDArray[np.float32]]

HEAD_WIDTH = 64  # in every size of Whisper
BLOCK = 128  # weights that share one scale


def write_graphs(weights: Weights, layers: int, target: Path) -> None:
    _write_memory(_Graph(weights), layers, target / "memory.onnx")
    _write_decoder(_Graph(weights), layers, target / "decoder.onnx")


def _write_memory(graph: "_Graph", layers: int, path: Path) -> None:
    """The encoded sound as each layer's keys and values, worked out once an utterance."""
    outputs = {}
    for layer in range(layers):
        name = f"decoder.layers.{layer}.encoder_attn"
        outputs[f"sound_keys{layer}"] = graph.heads("sound", f"{name}.k_proj", order=[1, 2, 0])
        outputs[f"sound_values{layer}"] = graph.heads("sound", f"{name}.v_proj")
    graph.save(path, {"sound": (np.float32, 2)}, outputs)


def _write_decoder(graph: "_Graph", layers: int, path: Path) -> None:
    inputs: dict[str, tuple[type, int]] = {
        "tokens": (np.int64, 1),
        "positions": (np.int64, 1),
        "mask": (np.float32, 2),
        "wanted": (np.int64, 1),
    }
    outputs = {}
    words = graph.look_up("decoder.embed_tokens", "tokens")
    state = graph.add("Add", words, graph.look_up("decoder.embed_positions", "positions"))
    for layer in range(layers):
        name = f"decoder.layers.{layer}"
        for part in ("keys", "values", "sound_keys", "sound_values"):
            inputs[f"{part}{layer}"] = (np.float32, 3)

        normed = graph.norm(state, f"{name}.self_attn_layer_norm")
        keys = graph.heads(normed, f"{name}.self_attn.k_proj", order=[1, 2, 0])
        values = graph.heads(normed, f"{name}.self_attn.v_proj")
        keys = outputs[f"new_keys{layer}"] = graph.add("Concat", f"keys{layer}", keys, axis=2)
        values = graph.add("Concat", f"values{layer}", values, axis=1)
        outputs[f"new_values{layer}"] = values
        seen = graph.attend(normed, f"{name}.self_attn", keys, values, "mask")
        state = graph.add("Add", state, seen)

        normed = graph.norm(state, f"{name}.encoder_attn_layer_norm")
        sound = (f"sound_keys{layer}", f"sound_values{layer}")
        state = graph.add("Add", state, graph.attend(normed, f"{name}.encoder_attn", *sound))

        hidden = graph.linear(graph.norm(state, f"{name}.final_layer_norm"), f"{name}.fc1")
        state = graph.add("Add", state, graph.linear(graph.add("Gelu", hidden), f"{name}.fc2"))
    state = graph.norm(graph.add("Gather", state, "wanted"), "decoder.layer_norm")
    scores = graph.add("LogSoftmax", graph.linear(state, "decoder.embed_tokens"))
    graph.save(path, inputs, {"scores": scores, **outputs})


class _Graph:
    def __init__(self, weights: Weights) -> None:
        import onnx

        self._weights = weights
        self._graph = onnx.GraphProto(name="whisper")

    def add(self, operator: str, *inputs: str | NDArray[np.generic], **settings: object) -> str:
        from onnx.helper import make_node

        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"step{len(self._graph.node)}"
        self._graph.node.append(make_node(operator, names, [output], **settings))  # type: ignore[arg-type]
        return output

    def look_up(self, table: str, rows: str) -> str:
        whole, scales = _quantise(self._weights[f"{table}.weight"])
        found = self.add("Cast", self.add("Gather", whole, rows), to=1)
        return self.add("Mul", found, self.add("Gather", scales, rows))

    def linear(self, state: str, name: str) -> str:
        matrix = self._weights[f"{name}.weight"]
        rows, columns = matrix.shape
        whole, scales = _quantise(matrix.reshape(rows, -1, BLOCK))
        product = self.add(
            "MatMulNBits",
            state,
            (whole.astype(np.int16) + 128).astype(np.uint8),
            scales.reshape(rows, -1),
            domain="com.microsoft",
            K=columns,
            N=rows,
            bits=8,
            block_size=BLOCK,
            accuracy_level=4,  # multiply in 8 bits too
        )
        bias = self._weights.get(f"{name}.bias")
        return product if bias is None else self.add("Add", product, bias)

    def norm(self, state: str, name: str) -> str:
        gain, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return self.add("LayerNormalization", state, gain, bias)

    def heads(self, state: str, name: str, order: list[int] | None = None) -> str:
        shape = np.array([0, -1, HEAD_WIDTH], np.int64)
        split = self.add("Reshape", self.linear(state, name), shape)
        return self.add("Transpose", split, perm=order or [1, 0, 2])

    def attend(self, state: str, name: str, keys: str, values: str, mask: str = "") -> str:
        scale = np.array(HEAD_WIDTH**-0.5, np.float32)
        queries = self.add("Mul", self.heads(state, f"{name}.q_proj"), scale)
        match = self.add("MatMul", queries, keys)
        shares = self.add("Softmax", self.add("Add", match, mask) if mask else match)
        mixed = self.add("Transpose", self.add("MatMul", shares, values), perm=[1, 0, 2])
        joined = self.add("Reshape", mixed, np.array([0, -1], np.int64))
        return self.linear(joined, f"{name}.out_proj")

    def save(
        self, path: Path, inputs: dict[str, tuple[type, int]], outputs: dict[str, str]
    ) -> None:
        import onnx
        from onnx import helper

        for name, (kind, rank) in inputs.items():
            element = helper.np_dtype_to_tensor_dtype(np.dtype(kind))
            self._graph.input.append(helper.make_tensor_value_info(name, element, [None] * rank))
        for name, step in outputs.items():
            self._graph.node.append(helper.make_node("Identity", [step], [name]))
            self._graph.output.append(helper.make_tensor_value_info(name, 1, None))
        versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(self._graph, opset_imports=versions, ir_version=9), path)

    def _constant(self, value: NDArray[np.generic]) -> str:
        from onnx.numpy_helper import from_array

        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(from_array(value, name))
        return name


def _quantise(values: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = np.maximum(np.abs(values).max(axis=-1, keepdims=True), 1e-12) / 127
    return np.round(values / scales).astype(np.int8), scales.astype(np.float32)
