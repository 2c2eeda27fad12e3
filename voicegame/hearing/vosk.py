"""Hear with Vosk, in two passes that must agree.

A pass that is held to a grammar turns any sound into some word of it, and with full confidence.
So the grammar has everyday words as decoys, and a free pass has to bear it out.

Vosk makes a bigram model of a grammar, so that pass may give any of its words in any order, as in
"the giraffe" or "[unk] giraffe".
"""

import json
import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.vocabulary import Vocabulary, is_filler, without_filler
from voicegame.hearing.by_ear import likeness
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.recogniser import NOT_SPEECH, Reading, is_wordless, matched, other_words
from voicegame.judge.ruling import Hearing
from voicegame.judge.spelling import plain
from voicegame.windows import plain_name

UNKNOWN = "[unk]"
DECOYS = 1000
ALTERNATIVES = 8
SURE = 0.8  # the grammar pass's confidence in its least certain word
# How alike the two passes' words sound.
NEARLY_THE_SAME = 0.8
SIMILAR = 0.45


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

    def read(self, samples: Samples, vocabulary: Vocabulary, acoustics: Acoustics) -> Reading:
        scale = 16_000 / max(float(np.abs(samples).max()), 1e-4)
        sound = (samples * scale).astype(np.int16).tobytes()
        with self._lock:
            free = [each["text"] for each in self._decode(sound)["alternatives"]]
            phrases = self._grammar(vocabulary)
            needless = is_wordless(_known_words(free[0])) and UNKNOWN not in free[0]
            needless = needless or vocabulary.match(free[0]) is not None
            held = self._decode(sound, phrases) if phrases and not needless else {}
        return weigh(vocabulary, free, *reply_among(held.get("result", ()), phrases, vocabulary))

    def _build_grammar(self, vocabulary: Vocabulary) -> dict[str, str]:
        """The replies that the model has words for, by its spelling. It drops others silently."""
        spelt = ((self._spell(reply), reply) for reply in vocabulary.answers + vocabulary.phrases)
        respelt = ((self._spell(said), name) for said, name in vocabulary.spoken_forms.items())
        return {spelling: reply for spelling, reply in (*respelt, *spelt) if spelling}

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


def reply_among(
    found: Sequence[Mapping[str, Any]], phrases: Mapping[str, str], vocabulary: Vocabulary
) -> tuple[str, float]:
    """The longest reply among the grammar pass's words, and the confidence in its least sure."""
    said = [each["word"] for each in found]
    runs = [(start, end) for end in range(len(said), 0, -1) for start in range(end)]
    for start, end in sorted(runs, key=lambda run: run[0] - run[1]):
        reply = phrases.get(" ".join(said[start:end]))
        rest = _known_words(" ".join(said[:start] + said[end:]))
        # A command must be all that was said, or "no idea" would be a vote.
        if reply and (reply not in vocabulary.phrases or is_filler(rest)):
            return reply, min(each["conf"] for each in found[start:end])
    return "", 0.0


def weigh(vocabulary: Vocabulary, free: list[str], held: str, confidence: float) -> Reading:
    """Decide between the free pass's transcripts, best first, and the grammar pass's reply."""
    partly_unknown = UNKNOWN in free[0]
    free = [_known_words(text) for text in free]
    if (reply := vocabulary.match(free[0])) is not None:
        return matched(vocabulary, reply)
    doubtful = Reading(Hearing(free[0], "doubtful"), 0.5)
    if held:
        alike = likeness(held, without_filler(free[0]) or free[0])
        borne_out = alike >= NEARLY_THE_SAME or held in map(vocabulary.match, free)
        if borne_out and confidence >= SURE:
            return matched(vocabulary, held)
        if borne_out or (alike >= SIMILAR and vocabulary.wants_an_answer):
            return doubtful
    if partly_unknown and vocabulary.wants_an_answer:
        return doubtful  # most names are missing from its dictionary
    return NOT_SPEECH if is_wordless(free[0]) else other_words(vocabulary, free[0])


def _known_words(text: str) -> str:
    return " ".join(text.replace(UNKNOWN, "").split())


def _everyday_words() -> list[str]:
    from wordfreq import top_n_list

    return list(top_n_list("en", DECOYS, wordlist="small"))
