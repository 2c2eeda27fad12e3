"""The host's voice, with its lines rendered ahead so that nobody waits for them."""

import re
import textwrap
import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator

import numpy as np

from voicegame.audio.room import PLAYING_RATE, Samples
from voicegame.problem import Problem
from voicegame.voice.pronunciation import SpokenNames
from voicegame.voice.voices import VoiceFailed, missing_voice, open_voice, voice_choices

__all__ = ["GAP", "Narrator", "sentences", "voice_choices"]

GAP = np.zeros(int(0.14 * PLAYING_RATE), np.float32)  # between sentences
KEPT_SAMPLES = 240 * PLAYING_RATE  # 21 MB, which holds every letter, name and stock line
MOST_WAITING = 200
LONGEST_SENTENCE = 90  # characters, for each of which Piper needs a megabyte

_SENTENCE_END = re.compile(r"(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\bSt\.)(?<=[.!?])\s+(?![a-z])")
_TITLES = {"piper": "The Piper voice", "system": "This computer's voice"}
_INSTEAD = {"system": "this computer's own voice takes over", "captions": "please read the screen"}


def sentences(text: str) -> list[str]:
    return [
        part
        for sentence in _SENTENCE_END.split(text.strip())
        for part in _breaths(sentence)
        if any(letter.isalnum() for letter in part)
    ]


def _breaths(sentence: str) -> list[str]:
    """A long sentence is broken at its commas where it has any."""
    comma = sentence.rfind(", ", 0, LONGEST_SENTENCE)
    if len(sentence) > LONGEST_SENTENCE and comma > 0:
        return [sentence[: comma + 1], *_breaths(sentence[comma + 2 :])]
    return textwrap.wrap(sentence, LONGEST_SENTENCE)


class Narrator:
    """`voice` is auto, piper, system or captions. One that fails gives way to the next."""

    def __init__(self, voice: str = "auto") -> None:
        if voice not in ("auto", "piper", "system", "captions"):
            raise Problem(f"There is no voice {voice!r}. Choose auto, piper, system or captions.")
        choices = voice_choices()
        self.trouble = ""
        self.names = SpokenNames({})
        if voice == "piper" and voice not in choices:
            self.trouble = "Piper is not ready, so the host uses this computer's own voice."
        self._voice = open_voice(voice if voice in choices else choices[0])
        self._rendered: OrderedDict[str, Samples] = OrderedDict()
        self._waiting: list[str] = []
        self._closed = False
        self._changed = threading.Condition()
        threading.Thread(target=self._render_ahead, name="narrator", daemon=True).start()

    @property
    def name(self) -> str:
        return self._voice.name

    def prepare(self, lines: Iterable[str]) -> None:
        """Render these in the background, in order, ahead of any asked for earlier."""
        wanted = [sentence for line in lines for sentence in sentences(line)]
        with self._changed:
            for sentence in self._rendered.keys() & wanted:
                self._rendered.move_to_end(sentence)
            queue = dict.fromkeys(wanted + self._waiting)
            self._waiting = [each for each in queue if each not in self._rendered][:MOST_WAITING]
            self._changed.notify_all()

    def render(self, text: str) -> Samples:
        """The text at PLAYING_RATE, from its first sound to its last. Empty with captions."""
        return np.concatenate([piece for piece, _ in self.pieces(text, 0.2)])

    def pieces(self, text: str, wait: float) -> Iterator[tuple[Samples, bool]]:
        """As much more of the text as is ready within `wait` seconds, and whether that is all."""
        self.prepare([text])
        unsaid, begun = sentences(text), False
        while True:
            parts = [GAP[:0]]
            with self._changed:
                if unsaid and unsaid[0] not in self._rendered:
                    self.prepare(unsaid)  # again, since a new voice starts with nothing rendered
                    self._changed.wait(wait)
                while unsaid and (unsaid[0] in self._rendered or self._closed):
                    if len(sound := self._rendered.get(unsaid.pop(0), GAP[:0])):
                        parts += [GAP, sound] if begun else [sound]
                        begun = True
            yield np.concatenate(parts), not unsaid
            if not unsaid:
                return

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._voice.close()

    def _render_ahead(self) -> None:
        while sentence := self._next_sentence():
            try:
                self._keep(sentence, self._voice.speak(self.names.respelt(sentence)))
            except (VoiceFailed, OSError) as failure:
                self._replace_voice(failure)

    def _next_sentence(self) -> str | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
            return None if self._closed else self._waiting[0]

    def _keep(self, sentence: str, sound: Samples) -> None:
        with self._changed:
            self._rendered[sentence] = sound
            self._waiting = [each for each in self._waiting if each != sentence]
            # The gap is counted so that captions, which have no sound, are forgotten too.
            while sum(len(kept) + len(GAP) for kept in self._rendered.values()) > KEPT_SAMPLES:
                self._rendered.popitem(last=False)
            self._changed.notify_all()

    def _replace_voice(self, failure: Exception) -> None:
        self._voice.close()
        if self._closed:
            return
        failed, self._voice = (
            self.name,
            open_voice("system" if self.name == "piper" else "captions"),
        )
        cause = failure if isinstance(failure, VoiceFailed) else "could not start"
        self.trouble = f"{_TITLES[failed]} {cause}, so {_INSTEAD[self.name]}."
        if failed == "system":
            self.trouble += missing_voice()
        with self._changed:
            self._rendered.clear()  # or the host would switch between two voices
