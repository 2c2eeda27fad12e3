"""Hear with Vosk, in two passes that must agree.

A pass that is held to a grammar turns any sound into some word of it, and with full confidence.
So the grammar has everyday words as decoys, and a free pass has to bear it out.
"""

import json
import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from rapidfuzz.fuzz import ratio

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.vocabulary import Vocabulary
from voicegame.hearing.recogniser import NOT_SPEECH, Reading, is_wordless, matched
from voicegame.judge.ruling import Hearing
from voicegame.judge.spelling import form, plain
from voicegame.windows import plain_name

UNKNOWN = "[unk]"
DECOYS = 1000
ALTERNATIVES = 8
SURE = 0.8  # the grammar pass's confidence in its least certain word
# How alike the two passes' spellings are, out of 100.
NEARLY_THE_SAME = 80
SIMILAR = 50


class VoskRecogniser:
    name = "vosk"
    why = "Listening with Vosk."

    def __init__(self, folder: Path, decoys: Sequence[str] | None = None) -> None:
        import vosk

        vosk.SetLogLevel(-2)
        with plain_name(folder) as name:
            self._model = vosk.Model(name)
        self._decoys = _everyday_words() if decoys is None else decoys
        self._lock = threading.Lock()  # its graphs are built lazily, and not for sharing
        self._grammar = lru_cache(maxsize=32)(self._build_grammar)

    def prepare(self, vocabulary: Vocabulary) -> None:
        with self._lock:
            self._grammar(vocabulary)

    def read(self, samples: Samples, vocabulary: Vocabulary, noisy: bool = False) -> Reading:
        scale = 16_000 / max(float(np.abs(samples).max()), 1e-4)
        sound = (samples * scale).astype(np.int16).tobytes()
        with self._lock:
            free = [each["text"].strip() for each in self._decode(sound)["alternatives"]]
            if is_wordless(free[0]):
                return NOT_SPEECH
            if (reply := vocabulary.match(free[0])) is not None:
                return matched(vocabulary, reply)
            phrases = self._grammar(vocabulary)
            held = self._decode(sound, phrases) if phrases else {}
        confidence = min((word["conf"] for word in held.get("result", ())), default=0)
        return weigh(vocabulary, free, phrases.get(held.get("text", ""), ""), confidence)

    def _build_grammar(self, vocabulary: Vocabulary) -> dict[str, str]:
        """The replies that the model has words for, by its spelling. It drops others silently."""
        spelt = ((self._spell(reply), reply) for reply in vocabulary.answers + vocabulary.phrases)
        return {spelling: reply for spelling, reply in spelt if spelling}

    def _spell(self, phrase: str) -> str:
        for written in (phrase.lower(), plain(phrase)):
            parts = written.replace("-", " ").replace(".", "").split()
            if all(self._model.vosk_model_find_word(part) >= 0 for part in parts):
                return " ".join(parts)
        return ""

    def _decode(self, sound: bytes, phrases: dict[str, str] | None = None) -> dict[str, Any]:
        from vosk import KaldiRecognizer

        if phrases:
            decoys = filter(None, map(self._spell, self._decoys))
            grammar = json.dumps([*phrases, *decoys, UNKNOWN], ensure_ascii=False)
            decoder = KaldiRecognizer(self._model, HEARING_RATE, grammar)
            decoder.SetWords(True)
        else:
            decoder = KaldiRecognizer(self._model, HEARING_RATE)
            decoder.SetMaxAlternatives(ALTERNATIVES)
        decoder.AcceptWaveform(sound)
        empty = {"text": "", "alternatives": [{"text": ""}]}
        return empty | dict(json.loads(decoder.FinalResult()))


def weigh(vocabulary: Vocabulary, free: list[str], held: str, confidence: float) -> Reading:
    """Decide between the free pass's transcripts, best first, and the grammar pass's reply."""
    if held:
        likeness = ratio(form(held), form(free[0]))
        borne_out = likeness >= NEARLY_THE_SAME or held in map(vocabulary.match, free)
        if borne_out and confidence >= SURE:
            return matched(vocabulary, held)
        if borne_out or (likeness >= SIMILAR and vocabulary.wants_an_answer):
            return Reading(Hearing(free[0], "doubtful"))
    return Reading(Hearing(free[0]), unfinished=vocabulary.could_continue(free[0]))


def _everyday_words() -> list[str]:
    from wordfreq import top_n_list

    return list(top_n_list("en", DECOYS, wordlist="small"))
