"""Whisper as two 8-bit ONNX graphs, shaped for short answers.

The encoder runs on the sound alone, and is handed the keys and values of the silence after it.
In the decoder each token names the earlier tokens that it may see, so that all the branches of a
search share one pass over the weights.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.weights import without_dot_product

Weights = dict[str, NDArray[np.float32]]
Inputs = dict[str, tuple[type, int]]  # each one's kind of number, and its rank

HEAD_WIDTH = 64  # in every size of Whisper
BLOCK = 128  # weights that share one scale
PARTS = ("keys", "values")


def write_graphs(weights: Weights, target: Path) -> None:
    layers = sum(name.endswith("encoder_attn.k_proj.weight") for name in weights)
    _write_encoder(_Graph(weights), layers, target / "encoder.onnx")
    _write_decoder(_Graph(weights), layers, target / "decoder.onnx")


def open_graph(path: Path, threads: int) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # older Windows builds ignore the variable
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.enable_cpu_mem_arena = False  # hand memory back between turns
    options.enable_mem_pattern = False  # or it keeps a plan for every length of sound
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if without_dot_product.lacks_dot_product():
        return without_dot_product.open_rewritten(path, options)
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def _write_encoder(graph: "_Graph", layers: int, path: Path) -> None:
    inputs: Inputs = {
        "spectrogram": (np.float32, 3),
        "positions": (np.int64, 1),
        "sound_mask": (np.float32, 1),
    }
    outputs = {}

    def with_silence(state: str, attention: str, label: str) -> list[str]:
        joined = []
        for part in PARTS:
            own = outputs[f"own_{part}{label}"] = graph.heads(state, f"{attention}.{part[0]}_proj")
            inputs[f"silent_{part}{label}"] = (np.float32, 3)
            joined.append(graph.add("Concat", own, f"silent_{part}{label}", axis=1))
        return joined

    state = graph.convolve(graph.convolve("spectrogram", "encoder.conv1", 1), "encoder.conv2", 2)
    state = graph.add("Transpose", graph.add("Squeeze", state, np.array([0], np.int64)))
    state = graph.add("Add", state, graph.look_up("encoder.embed_positions", "positions"))
    for layer in range(layers):
        name = f"encoder.layers.{layer}.self_attn"
        normed = graph.norm(state, f"{name}_layer_norm")
        keys, values = with_silence(normed, name, f"_encoder{layer}")
        state = graph.add("Add", state, graph.attend(normed, name, keys, values, "sound_mask"))
        state = graph.feed_forward(state, f"encoder.layers.{layer}")
    state = graph.norm(state, "encoder.layer_norm")
    for layer in range(layers):
        sound = with_silence(state, f"decoder.layers.{layer}.encoder_attn", f"_decoder{layer}")
        outputs[f"sound_keys{layer}"], outputs[f"sound_values{layer}"] = sound
    graph.save(path, inputs, outputs)


def _write_decoder(graph: "_Graph", layers: int, path: Path) -> None:
    inputs: Inputs = {
        "tokens": (np.int64, 1),
        "positions": (np.int64, 1),
        "mask": (np.float32, 2),
        "sound_mask": (np.float32, 1),
        "wanted": (np.int64, 1),
    }
    outputs = {}
    words = graph.look_up("decoder.embed_tokens", "tokens")
    state = graph.add("Add", words, graph.look_up("decoder.embed_positions", "positions"))
    for layer in range(layers):
        name = f"decoder.layers.{layer}.self_attn"
        normed = graph.norm(state, f"{name}_layer_norm")
        for part in PARTS:
            inputs[f"{part}{layer}"] = inputs[f"sound_{part}{layer}"] = (np.float32, 3)
            new = graph.heads(normed, f"{name}.{part[0]}_proj")
            outputs[f"new_{part}{layer}"] = graph.add("Concat", f"{part}{layer}", new, axis=1)
        keys, values = (outputs[f"new_{part}{layer}"] for part in PARTS)
        state = graph.add("Add", state, graph.attend(normed, name, keys, values, "mask"))

        name = f"decoder.layers.{layer}.encoder_attn"
        normed = graph.norm(state, f"{name}_layer_norm")
        keys, values = (f"sound_{part}{layer}" for part in PARTS)
        state = graph.add("Add", state, graph.attend(normed, name, keys, values, "sound_mask"))
        state = graph.feed_forward(state, f"decoder.layers.{layer}")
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

    def convolve(self, state: str, name: str, stride: int) -> str:
        kernel, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        convolved = self.add("Conv", state, kernel, bias, pads=[1, 1], strides=[stride])
        return self.add("Gelu", convolved)

    def feed_forward(self, state: str, layer: str) -> str:
        hidden = self.linear(self.norm(state, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.add("Add", state, self.linear(self.add("Gelu", hidden), f"{layer}.fc2"))

    def heads(self, state: str, name: str) -> str:
        shape = np.array([0, -1, HEAD_WIDTH], np.int64)
        split = self.add("Reshape", self.linear(state, name), shape)
        return self.add("Transpose", split, perm=[1, 0, 2])

    def attend(self, state: str, name: str, keys: str, values: str, mask: str) -> str:
        scale = np.array(HEAD_WIDTH**-0.5, np.float32)
        queries = self.add("Mul", self.heads(state, f"{name}.q_proj"), scale)
        match = self.add("MatMul", queries, self.add("Transpose", keys, perm=[0, 2, 1]))
        shares = self.add("Softmax", self.add("Add", match, mask))
        mixed = self.add("Transpose", self.add("MatMul", shares, values), perm=[1, 0, 2])
        joined = self.add("Reshape", mixed, np.array([0, -1], np.int64))
        return self.linear(joined, f"{name}.out_proj")

    def save(self, path: Path, inputs: Inputs, outputs: dict[str, str]) -> None:
        import onnx
        from onnx import helper

        for name, (kind, rank) in inputs.items():
            element = helper.np_dtype_to_tensor_dtype(np.dtype(kind))
            self._graph.input.append(helper.make_tensor_value_info(name, element, [None] * rank))
        for name, step in outputs.items():
            self._graph.node.append(helper.make_node("Identity", [step], [name]))
            self._graph.output.append(helper.make_tensor_value_info(name, 1, None))
        versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self._graph, opset_imports=versions, ir_version=9)
        # Weights in a file of their own are mapped, not copied, so unused words cost no memory.
        weights = path.with_suffix(".weights")
        onnx.save(model, path, save_as_external_data=True, location=weights.name)
        weights.chmod(path.stat().st_mode)  # onnx makes it private, but models get copied about

    def _constant(self, value: NDArray[np.generic]) -> str:
        from onnx.numpy_helper import from_array

        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(from_array(value, name))
        return name


def _quantise(values: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = np.maximum(np.abs(values).max(axis=-1, keepdims=True), 1e-12) / 127
    return np.round(values / scales).astype(np.int8), scales.astype(np.float32)
