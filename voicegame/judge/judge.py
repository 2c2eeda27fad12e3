"""The judge: a ruling, with its reason, for each answer."""

import threading
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from voicegame.judge import dictionary, frequency, rude_words
from voicegame.judge.attempt import Attempt
from voicegame.judge.bounds import Bounds
from voicegame.judge.catalogue import Catalogue
from voicegame.judge.examples import examples_for
from voicegame.judge.homophones import sound_alikes
from voicegame.judge.house import HouseList, HouseRuling
from voicegame.judge.packs import search
from voicegame.judge.packs.library import PackLibrary
from voicegame.judge.packs.pack import Header
from voicegame.judge.people import People
from voicegame.judge.ruling import NO_ANSWER, Hearing, Ruling
from voicegame.judge.spelling import words
from voicegame.judge.tagger import Tagger
from voicegame.judge.topic import Topic
from voicegame.judge.topic_names import TopicNames

NOTHING_USED: Mapping[str, str] = MappingProxyType({})
LONGEST_UTTERANCE = 300
UNSAID = "that word"


class Judge:
    def __init__(
        self,
        home: Path | None = None,
        name_model: Path | None = None,
        strict_articles: bool = False,
    ) -> None:
        self.library = PackLibrary(home)
        names = TopicNames(self.library)
        self.house = HouseList(home, names.topic_now)
        self._catalogue = Catalogue(self.library, names, self.house)
        self._tagger = Tagger(name_model)
        self._people = People(self._tagger)
        self._strict_articles = strict_articles
        self._topics: dict[str | Path, Topic] = {}
        self._bounds: dict[Topic, Bounds] = {}
        self._lock = threading.Lock()

    def packs(self) -> list[Header]:
        return list(self.library.headers.values())

    def search(self, text: str) -> list[Header]:
        return search.search(self.packs(), text)

    def fresh_topics(self) -> list[Header]:
        """Those that suit any family, for drawing at random."""
        return [header for header in self.packs() if header.audience == "everyone"]

    def did_you_mean(self, wording: str) -> Header | None:
        """The pack that a wording with no list was probably meant to be. Real words are meant."""
        said = words(wording.replace("-", " "))
        spelt_right = all(
            dictionary.is_word(w) or frequency.zipf(w) > frequency.FAMILIAR for w in said
        )
        if spelt_right or self.topic(wording).knowable:
            return None
        return search.mistyped(self.packs(), wording)

    def sounds(self) -> Mapping[str, tuple[str, ...]]:
        """Respellings of the names whose spelling misleads. The first is for the host's voice."""
        return self.library.sounds

    def topic(self, wording: str | Path) -> Topic:
        """Only a Path is read as a file. Text is a pack's name or an invented topic."""
        if wording not in self._topics:
            with self._lock:
                if wording not in self._topics:
                    topic = self._catalogue.topic(wording)
                    topic.strict_articles = self._strict_articles
                    self._topics[wording] = topic
        return self._topics[wording]

    def rule(
        self,
        topic: Topic,
        letters: Collection[str],
        hearing: Hearing,
        used: Mapping[str, str] = NOTHING_USED,
        gone: Collection[str] = (),
    ) -> Ruling:
        """An answer may start with any of `letters`. `gone` only words the reason: "B has gone"."""
        text = " ".join(hearing.text.split())[:LONGEST_UTTERANCE]
        if hearing.clarity in ("noise", "talk"):
            ruling = NO_ANSWER
        elif hearing.clarity == "doubtful":
            ruling = Ruling("unsure", "unclear", "", "", "I didn't quite catch that.", "")
        else:
            allowed, spent = frozenset(letters), frozenset(gone)
            attempt = Attempt(
                topic,
                allowed,
                spent,
                used,
                self._bounds_of(topic),
                self.house,
                self._tagger,
                self._people,
            )
            ruling = attempt.rule(text)
        return _politely(replace(ruling, heard=text))

    def example(
        self, topic: Topic, letters: Collection[str], used: Mapping[str, str]
    ) -> str | None:
        examples = examples_for(topic, letters)
        return next((name for name in examples if self._accepts(topic, letters, name, used)), None)

    def has_answer(self, topic: Topic, letters: Collection[str], used: Mapping[str, str]) -> bool:
        """False once a complete topic has nothing left that a player could be expected to say."""
        if not topic.complete:
            return True
        usual = (e.name for e in topic.entries if e.origin == "written")  # not Outer Mongolia
        fitting = set(topic.names_for(letters)).intersection(usual)
        return any(self._accepts(topic, letters, name, used) for name in fitting)

    def rarity(self, answer: str) -> float:
        return 0.0 if answer == UNSAID else frequency.rarity(answer)

    def learn(self, topic: Topic, ruling: Ruling, allowed: bool, occasion: str = "") -> None:
        """Remember what people decided about an answer's meaning, on one `occasion`, or turn.

        A ruling on the letter, a repeat or the sound says nothing about the topic. A listed answer
        may be disallowed for coming late, or by a slip of the thumb, so that takes two strikes.
        """
        if not ruling.is_on_meaning or not ruling.key or ruling.answer == UNSAID:
            return
        found = topic.find(words(ruling.answer))
        is_listed = any(naming.entry.origin != "guessed" for naming in found)
        before = self.house.latest(topic.name, ruling.key)
        if is_listed and allowed and (not before or before.allowed):
            return
        warning = is_listed and not allowed and (not before or before.allowed)
        self.house.note(
            HouseRuling(
                topic.name, ruling.key, ruling.answer, allowed, topic.title, occasion, warning
            )
        )

    def unlearn(self, occasion: str, allowed: bool) -> None:
        """Take back that decision, if it was learned."""
        self.house.take_back(occasion, allowed)

    def sayable(self, text: str) -> bool:
        return rude_words.sayable(text)

    def warm_up(self, topic: Topic) -> None:
        """Do now, on any thread, what would otherwise slow the topic's first ruling."""
        self.house.refresh()
        topic.could_continue("")
        _ = topic.index, topic.pairs, topic.easy, topic.of_names, topic.by_first_name("")
        _ = frequency.zipf("warm"), list(sound_alikes(("warm",))), rude_words.sayable("")
        self._bounds_of(topic).warm_up()

    def warm_up_names(self) -> None:
        """Load spaCy, which takes seconds. Meanwhile, doubtful names go to the table."""
        self._people.warm_up()

    def _bounds_of(self, topic: Topic) -> Bounds:
        return self._bounds.setdefault(topic, Bounds(topic, self.library.headers))

    def _accepts(
        self, topic: Topic, letters: Collection[str], name: str, used: Mapping[str, str]
    ) -> bool:
        return self.rule(topic, letters, Hearing(name), used).verdict == "accept"


def _politely(ruling: Ruling) -> Ruling:
    """A rude word may be a mishearing, so it costs no card, but it is never repeated or shown."""
    rudeness = rude_words.rudeness(ruling.answer)
    if rudeness == "none" and rude_words.sayable(ruling.heard):
        return ruling
    if rudeness == "none":
        return replace(ruling, heard=ruling.answer, reason=_without(ruling.reason))
    if ruling.verdict == "accept":
        return replace(ruling, heard=UNSAID, answer=UNSAID, reason="That fits.")
    if ruling.grounds in ("wrong-letter", "repeat"):
        fault = "has the wrong letter" if ruling.grounds == "wrong-letter" else "has been said"
        return replace(ruling, heard=UNSAID, answer=UNSAID, reason=f"That word {fault}.")
    if rudeness == "rude":
        return Ruling("unsure", "unclear", UNSAID, "", "I hope I misheard that.", "")
    reason = "The table can judge that one."
    return Ruling("unsure", "unknown", UNSAID, UNSAID, reason, ruling.key, ruling.letter)


def _without(reason: str) -> str:
    return reason if rude_words.sayable(reason) else "That's my ruling."
