"""The judge: a ruling, with its reason, for each answer."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from voicegame import places
from voicegame.judge.pack import Entry, Header, merged
from voicegame.judge.packfile import read_header, read_pack
from voicegame.judge.ruling import Hearing, Ruling
from voicegame.judge.spelling import card_letters, form, initial, without_article, words
from voicegame.judge.topic import Topic

NOTHING_USED: Mapping[str, str] = MappingProxyType({})


class Judge:
    def __init__(
        self,
        home: Path | None = None,
        name_model: Path | None = None,
        strict_articles: bool = False,
    ) -> None:
        self._topics: dict[str, Topic] = {}
        self._folder = places.bundled("lexicons")

    def packs(self) -> list[Header]:
        return [read_header(path) for path in sorted(self._folder.glob("*.txt"))]

    def _entries(self, name: str) -> list[Entry]:
        entries: list[Entry] = []
        for path in (self._folder / f"{name}.txt", self._folder / "built" / f"{name}.txt"):
            if path.exists():
                pack = read_pack(path)
                entries += pack.entries
                entries += [e for other in pack.header.includes for e in self._entries(other)]
        return entries

    def topic(self, wording: str) -> Topic:
        if wording not in self._topics:
            topic = Topic(wording, wording)
            for pack in self.packs():
                if form(wording) in (form(pack.name), form(pack.title)):
                    entries = merged(self._entries(pack.name))
                    topic = Topic(wording, pack.title, entries, pack.examples, pack.complete)
            self._topics[wording] = topic
        return self._topics[wording]

    def rule(
        self, topic: Topic, letter: str, hearing: Hearing, used: Mapping[str, str] = NOTHING_USED
    ) -> Ruling:
        heard = hearing.text
        said = tuple(word for word in words(heard) if word not in ("um", "uh", "er"))
        if hearing.clarity == "noise" or not said:
            return Ruling("reject", "no-answer", heard, "", "I didn't hear an answer.", "")
        if hearing.clarity == "doubtful":
            return Ruling("unsure", "unclear", heard, "", "I didn't quite catch that.", "")
        found = topic.find(said)
        answer = found[0].entry.name if found else " ".join(said)
        letters = "".join(n.letters() for n in found) or initial(without_article(said)[0])
        key = form(answer)
        if not card_letters(letter).intersection(letters):
            reason = f"{answer} starts with {letters[0]}."
            return Ruling("reject", "wrong-letter", heard, answer, reason, key)
        if key in used:
            reason = f"{used[key]} has already said {answer}."
            return Ruling("reject", "repeat", heard, answer, reason, key)
        if found:
            return Ruling("accept", "known", heard, answer, f"{answer} fits.", key)
        if not topic.knowable:
            return Ruling("unsure", "cannot-know", heard, answer, "The letter is right.", key)
        return Ruling("unsure", "unknown", heard, answer, f"I don't know {answer}.", key)

    def example(self, topic: Topic, letter: str, used: Mapping[str, str]) -> str | None:
        return next((name for name in topic.names_for(letter) if form(name) not in used), None)

    def has_answer(self, topic: Topic, letter: str, used: Mapping[str, str]) -> bool:
        return not topic.complete or self.example(topic, letter, used) is not None

    def rarity(self, answer: str) -> float:
        from wordfreq import zipf_frequency

        return 8 - zipf_frequency(answer, "en")

    def learn(self, topic: Topic, ruling: Ruling, allowed: bool) -> None:
        """Not yet kept."""

    def sayable(self, text: str) -> bool:
        return True

    def warm_up(self, topic: Topic) -> None:
        topic.knows("")
