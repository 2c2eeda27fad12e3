"""The other recognisers that hearing.py runs. Each gives words for our judge to rule on."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from voicegame.audio.room import Samples
from voicegame.judge.spelling import plain
from voicegame.judge.topic import Topic
from voicegame.weights.manifest import known_models
from voicegame.weights.whisper_convert import read_weights
from voicegame.weights.whisper_graphs import HEAD_WIDTH, Weights


class FasterWhisper:
    """As it comes: a 30 s window, five beams and no prompt."""

    def __init__(self, folder: Path, threads: int) -> None:
        from faster_whisper import WhisperModel

        self._model = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=threads)

    def prepare(self, topic: Topic, letter: str) -> None:
        """It takes no notice of the card."""

    def transcribe(self, sound: Samples) -> str:
        segments, _ = self._model.transcribe(sound, language="en")
        return "".join(segment.text for segment in segments)


class PocketSphinx:
    """Its grammar is every answer to the topic that its dictionary can spell."""

    def __init__(self) -> None:
        from pocketsphinx import Decoder

        self._decoder = Decoder(lm=None, loglevel="FATAL")
        self._topic = ""

    def prepare(self, topic: Topic, letter: str) -> None:
        if topic.name != self._topic:
            spelt = (plain(name).replace("-", " ").split() for name in topic.names)
            known = {
                " ".join(parts)
                for parts in spelt
                if all(part.isalpha() and self._decoder.lookup_word(part) for part in parts)
            }
            grammar = f"#JSGF V1.0; grammar topic; public <answer> = {' | '.join(sorted(known))};"
            self._decoder.add_jsgf_string("topic", grammar)
            self._decoder.activate_search("topic")
            self._topic = topic.name

    def transcribe(self, sound: Samples) -> str:
        self._decoder.start_utt()
        self._decoder.process_raw((sound * 32767).astype(np.int16).tobytes(), full_utt=True)
        self._decoder.end_utt()
        return str(heard.hypstr) if (heard := self._decoder.hyp()) else ""


def convert_for_faster_whisper(target: Path) -> None:
    """The very weights that the game uses, in CTranslate2's format."""
    from ctranslate2.specs import WhisperSpec
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    model = known_models()["whisper"]
    for name in ("model.safetensors", "generation_config.json", "tokenizer.json"):
        source = Path(hf_hub_download(model.hub, name, revision=model.revision)).parent
    weights = read_weights(source)
    layers = sum(name.endswith("encoder_attn.k_proj.weight") for name in weights)
    vocabulary, width = weights["decoder.embed_tokens.weight"].shape
    spec = WhisperSpec(layers, width // HEAD_WIDTH, layers, width // HEAD_WIDTH)
    _fill_encoder(spec.encoder, weights)
    _fill_decoder(spec.decoder, weights)

    generation = json.loads((source / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(n) for n in range(vocabulary)])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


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
