"""Whisper's graphs for an ARM processor with no dot-product instructions, such as a Pi 4's.

There ONNX Runtime has no kernel for 8-bit `MatMulNBits`, and unpacks every weight into a float on
every run. Its plain 8-bit product has one. So each `MatMulNBits` becomes the sum that it stands
for, of one such product for each block of weights. The arithmetic is the same, so the thresholds
hold. It is done while loading, so the files are the same on every computer.
"""

import ctypes
import platform
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    import onnx

AT_HWCAP, HWCAP_ASIMDDP = 16, 1 << 20  # as Linux's headers name them


def lacks_dot_product() -> bool:
    """Every ARM processor that runs macOS or Windows 11 has the instructions."""
    if sys.platform != "linux" or platform.machine() != "aarch64":
        return False
    return not ctypes.CDLL(None).getauxval(AT_HWCAP) & HWCAP_ASIMDDP


def open_rewritten(path: Path, options: Any) -> Any:
    import onnx
    import onnxruntime

    model = onnx.load(path, load_external_data=False)
    blocks = _Rewriter(model.graph, path.parent).rewrite()
    # Handed over beside the graph, since inside it they would be copied three more times.
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(block) for block in blocks.values()]
    options.add_external_initializers(list(blocks), values)
    folder_option = "session.model_external_initializers_file_folder_path"
    options.add_session_config_entry(folder_option, str(path.parent))
    # With so many nodes, optimising takes longer than all the rest of the loading.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(
        model.SerializeToString(), options, providers=["CPUExecutionProvider"]
    )


class _Rewriter:
    def __init__(self, graph: "onnx.GraphProto", folder: Path) -> None:
        self._graph = graph
        self._folder = folder
        self._constants = {each.name: each for each in graph.initializer}
        self._rounded: dict[str, list[tuple[str, str]]] = {}
        self._blocks: dict[str, NDArray[np.int8]] = {}

    def rewrite(self) -> dict[str, NDArray[np.int8]]:
        """Changes the graph, and returns the blocks of weights that it now asks for."""
        nodes = list(self._graph.node)
        self._graph.ClearField("node")
        self._graph.ClearField("initializer")
        for node in nodes:
            if node.op_type == "MatMulNBits":
                self._add("Sum", *self._products(*node.input))
                self._graph.node[-1].output[0] = node.output[0]
            else:
                self._graph.node.append(node)
        self._graph.initializer.extend(self._constants.values())
        return self._blocks

    def _products(self, state: str, weights: str, scales: str) -> list[str]:
        whole = self._take(weights)
        _, count, width = whole.shape
        if state not in self._rounded:
            self._rounded[state] = self._round(state, count, width)
        products = []
        for (values, step), block, scale in zip(
            self._rounded[state], whole.transpose(1, 2, 0), self._take(scales).T, strict=True
        ):
            inputs = values, self._ask_for(block), step, scale
            products += self._add("MatMulIntegerToFloat", *inputs, domain="com.microsoft")
        return products

    def _round(self, state: str, count: int, width: int) -> list[tuple[str, str]]:
        """Each block of the state in 8 bits, with the size of one step in each of its rows."""
        [split] = self._add("Reshape", state, np.array([0, count, width], np.int64))
        [most] = self._add("ReduceMax", *self._add("Abs", split), np.array([2], np.int64))
        [most] = self._add("Max", most, np.array(1e-12, np.float32))
        [steps] = self._add("Div", most, np.array(127, np.float32))
        one, signed = np.array(1, np.float32), np.array(0, np.int8)
        [values] = self._add("QuantizeLinear", *self._add("Div", split, steps), one, signed)
        return list(zip(self._columns(values, count), self._columns(steps, count), strict=True))

    def _columns(self, tensor: str, count: int) -> list[str]:
        return self._add("Split", *self._add("Flatten", tensor), axis=1, num_outputs=count)

    def _ask_for(self, block: NDArray[np.uint8]) -> str:
        from onnx import TensorProto

        name = f"block{len(self._blocks)}"
        # Stored with 128 added. Signed numbers have the faster kernel.
        self._blocks[name] = np.subtract(block, 128, order="C").view(np.int8)
        stand_in = self._graph.initializer.add(
            name=name, data_type=TensorProto.INT8, dims=block.shape
        )
        stand_in.data_location = TensorProto.EXTERNAL
        return name

    def _add(self, operator: str, *inputs: str | NDArray[Any], **settings: Any) -> list[str]:
        from onnx.helper import make_node
        from onnx.numpy_helper import from_array

        step, names = f"rewritten{len(self._graph.node)}", []
        for place, each in enumerate(inputs):
            names.append(each if isinstance(each, str) else f"{step}_in{place}")
            if not isinstance(each, str):
                self._graph.initializer.append(from_array(each, names[-1]))
        outputs = [f"{step}_out{place}" for place in range(settings.get("num_outputs", 1))]
        self._graph.node.append(make_node(operator, names, outputs, **settings))
        return outputs

    def _take(self, name: str) -> NDArray[Any]:
        from onnx import TensorProto
        from onnx.numpy_helper import to_array

        copy = TensorProto()  # reading fills it, and the graph would hold those bytes to the end
        copy.CopyFrom(self._constants.pop(name))
        return to_array(copy, str(self._folder))
