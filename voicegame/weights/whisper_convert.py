"""Turn Whisper's published weights into an 8-bit model, with no PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from voicegame.weights.whisper_graphs import Weights, write_graphs


def convert(source: Path, target: Path) -> None:
    """Read model.safetensors, config.json, generation_config.json and tokenizer.json."""
    from safetensors.numpy import load_file

    weights = {
        name.removeprefix("model."): value
        for name, value in load_file(source / "model.safetensors").items()
    }
    target.mkdir(parents=True, exist_ok=True)
    shape = json.loads((source / "config.json").read_bytes())
    write_graphs(weights, shape["decoder_layers"], target)
    _write_ctranslate2(weights, shape, source, target)  # last, as it rescales weights in place
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _write_ctranslate2(weights: Weights, shape: dict[str, int], source: Path, target: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from tokenizers import Tokenizer

    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, weights)
    _fill_decoder(spec.decoder, weights)

    generation = json.loads((source / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(n) for n in range(shape["vocab_size"])])

    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))


def _fill_encoder(encoder: Any, weights: Weights) -> None:
    _linear(encoder.conv1, weights, "encoder.conv1")
    _linear(encoder.conv2, weights, "encoder.conv2")
    encoder.position_encodings.encodings = weights["encoder.embed_positions.weight"]
    _norm(encoder.layer_norm, weights, "encoder.layer_norm")
    for number, layer in enumerate(encoder.layer):
        _fill_layer(layer, weights, f"encoder.layers.{number}")


def _fill_decoder(decoder: Any, weights: Weights) -> None:
    decoder.embeddings.weight = decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    decoder.position_encodings.encodings = weights["decoder.embed_positions.weight"]
    _norm(decoder.layer_norm, weights, "decoder.layer_norm")
    for number, layer in enumerate(decoder.layer):
        _fill_layer(layer, weights, f"decoder.layers.{number}")
        name = f"decoder.layers.{number}.encoder_attn"
        _norm(layer.attention.layer_norm, weights, f"{name}_layer_norm")
        _linear(layer.attention.linear[0], weights, f"{name}.q_proj")
        _linear(layer.attention.linear[1], weights, f"{name}.k_proj", f"{name}.v_proj")
        _linear(layer.attention.linear[2], weights, f"{name}.out_proj")


def _fill_layer(layer: Any, weights: Weights, name: str) -> None:
    attention = layer.self_attention
    _norm(attention.layer_norm, weights, f"{name}.self_attn_layer_norm")
    _linear(attention.linear[0], weights, *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
    _linear(attention.linear[1], weights, f"{name}.self_attn.out_proj")
    _norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")
    _linear(layer.ffn.linear_0, weights, f"{name}.fc1")
    _linear(layer.ffn.linear_1, weights, f"{name}.fc2")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """Several names make one fused layer. Whisper's keys have no bias."""
    matrices = [weights[f"{name}.weight"] for name in names]
    no_bias = np.zeros(len(matrices[0]), np.float32)
    spec.weight = np.concatenate(matrices)
    spec.bias = np.concatenate([weights.get(f"{name}.bias", no_bias) for name in names])


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
