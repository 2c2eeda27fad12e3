"""spaCy, for names that are in no pack and plurals that no spelling rule undoes."""

import threading
import warnings
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.judge.spelling import Words

if TYPE_CHECKING:
    from spacy.language import Language

_UNUSED = ["tok2vec", "tagger", "parser", "senter", "attribute_ruler"]


class Tagger:
    """Has no opinion without its model, or while another thread is loading it."""

    def __init__(self, model: Path | None) -> None:
        self._model = model
        self._english: Language | None = None
        self._loading = threading.Lock()

    def load(self) -> "Language | None":
        if self._model and self._loading.acquire(blocking=False):  # once, so never released
            with suppress(Exception):  # a damaged model fails in many ways, and the game goes on
                import spacy

                warnings.filterwarnings("ignore", r"\[W095\]")  # the model is one version older
                self._english = spacy.load(self._model, exclude=_UNUSED)
        return self._english

    def is_person(self, name: str) -> bool | None:
        if not (english := self.load()):
            return None
        # It finds few names in lower case, or outside a sentence.
        sentence = english(f"We saw {name.title()} yesterday.", disable=["lemmatizer"])
        return any(found.label_ == "PERSON" and len(found) > 1 for found in sentence.ents)

    def singular(self, said: Words) -> Words:
        """Cacti are a cactus, and mothers in law a mother in law."""
        if not (english := self.load()):
            return said
        from spacy.tokens import Doc

        nouns = Doc(english.vocab, words=list(said), pos=["NOUN"] * len(said))
        return tuple(token.lemma_ for token in english.get_pipe("lemmatizer")(nouns))
