"""Ruling on the words of one turn: the letter first, then repeats, then the topic."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from voicegame.judge import dictionary, utterance
from voicegame.judge.bounds import Bounds
from voicegame.judge.frequency import FAMILIAR, zipf
from voicegame.judge.homophones import sound_alikes
from voicegame.judge.house import HouseList
from voicegame.judge.matching import Match, candidates
from voicegame.judge.numerals import respelt
from voicegame.judge.packs.pack import Entry
from voicegame.judge.people import People
from voicegame.judge.refusals import is_the_topic_itself, refusal
from voicegame.judge.repeats import keys_of, keys_used_up_by
from voicegame.judge.ruling import NO_ANSWER, Grounds, Ruling, Verdict
from voicegame.judge.spelling import (
    ARTICLES,
    Words,
    initial,
    joined,
    without_article,
    words,
)
from voicegame.judge.tagger import Tagger
from voicegame.judge.topic import Topic, last_name_letters

MOST_TRIES = 4  # in one breath; more is a player reciting the dictionary
_VERDICTS: dict[Grounds, Verdict] = {
    "known": "accept",
    "cannot-know": "unsure",
    "unknown": "unsure",
    "repeat": "reject",
    "off-topic": "reject",
    "wrong-letter": "reject",
    "no-answer": "reject",
}  # the best for the player first
_UNPRONOUNCEABLE = re.compile(r"^[b-df-hj-np-tv-xz]+$|[b-df-hj-np-tv-xz]{6}|([a-z])\1\1")


@dataclass(frozen=True)
class Attempt:
    topic: Topic
    letters: frozenset[str]  # an answer may start with any of these
    gone: frozenset[str]  # letters that were allowed until someone used them
    used: Mapping[str, str]
    bounds: Bounds
    house: HouseList
    tagger: Tagger
    people: People

    def rule(self, text: str) -> Ruling:
        whole = self._rule_on_clause(text)
        clauses = utterance.clauses(text)
        if whole.grounds in ("known", "repeat") or len(clauses) < 2:
            return whole
        if any(self.topic.find(words(each)) for each in utterance.trimmings(text)):
            return whole  # Earth, Wind and Fire is not three tries
        tries = [self._rule_on_clause(clause) for clause in clauses[:MOST_TRIES]]
        if self.topic.of_names or not self.topic.knowable:
            tries.append(whole)
        return min(tries, key=lambda ruling: list(_VERDICTS).index(ruling.grounds))

    def _rule_on_clause(self, clause: str) -> Ruling:
        trimmings = list(dict.fromkeys(utterance.trimmings(clause)))
        wrong = None
        for text in trimmings:
            if not utterance.without_hesitation(text) and not self.topic.knows(text):
                continue
            exactly = text != trimmings[-1]
            for candidate in candidates(self.topic, text, self.tagger, exactly=exactly):
                ruling = self._rule_on_listed(candidate)
                if ruling.grounds != "wrong-letter":
                    return ruling
                if not candidate.guess and self.topic.knowable and trimmings[-1]:
                    wrong = wrong or ruling
            if wrong and len(words(text)) > 1 and text != trimmings[-1]:
                return wrong  # Oh Wonder is a band, not a hesitant Stevie
        return wrong or self._rule_on_unlisted(self._likeliest(trimmings))

    def _likeliest(self, trimmings: list[str]) -> str:
        """Where any words might be an answer, "oh dear" and "maybe later" keep their first."""
        anything_goes = not self.topic.knowable or (self.topic.of_names and self.topic.has_people)
        if anything_goes and trimmings[-1]:
            for text in reversed(trimmings):
                if self._fits(_first_letter(words(text))) and not re.match(r"(?i)um|er|uh", text):
                    return text
        return trimmings[-1]

    def _rule_on_listed(self, candidate: Match) -> Ruling:
        strict = self.topic.strict_articles
        found = [naming for naming in candidate.found if self._fits(naming.letters(strict))]
        naming = (found or candidate.found)[0]
        entry = naming.entry
        answer = naming.text if naming.part == "whole" else entry.name
        keys = keys_used_up_by(self.topic, found or candidate.found)
        doubtful_name = False
        if not found:
            person = self._as_last_name(naming.text) if entry.kind == "unstated" else "no"
            if person == "no":
                reason = self._wrong_letter(naming.text, naming.letters(strict), candidate.padding)
                return _ruling("wrong-letter", answer, reason, keys[0])
            doubtful_name = person == "doubt"
        letters = naming.letters(strict) + last_name_letters(without_article(naming.spoken))
        return self._using(letters, self._rule_on_entry(entry, answer, keys, doubtful_name))

    def _rule_on_entry(
        self, entry: Entry, answer: str, keys: list[str], doubtful_name: bool
    ) -> Ruling:
        if settled := self._repeat_or_struck(answer, keys):
            return settled
        if doubtful_name:
            return _doubt_of_person(answer, keys[0])
        if entry.origin == "guessed" and not self.house.says(self.topic.name, keys[0]):
            return _ruling("cannot-know", answer, "The letter is right, so it stands.", keys[0])
        return _ruling("known", answer, f"{answer} fits.", keys[0])

    def _rule_on_unlisted(self, text: str) -> Ruling:
        topic, said = self.topic, words(text)
        if _is_noise(said, may_be_initials=topic.of_names):
            return NO_ANSWER
        bare = without_article(said)
        keeps_article = topic.of_names or topic.strict_articles or bare == said
        answer = text if keeps_article else text.split(maxsplit=1)[-1]
        key, *_ = keys = keys_of(answer)
        letters = _first_letter(said)
        if topic.strict_articles and (topic.of_names or not topic.knowable):
            letters = initial(said[0]) + letters
        person = "yes"
        if not self._fits(letters):
            if not topic.knowable and (alike := self._sound_alike(bare)):
                return self._rule_on_unlisted(alike)
            may_be_person = topic.has_people or not topic.knowable
            if (person := self._as_last_name(text) if may_be_person else "no") == "no":
                return _ruling("wrong-letter", answer, self._wrong_letter(answer, letters), key)
        if settled := self._repeat_or_struck(answer, keys):
            ruling = settled
        elif self.house.says(topic.name, key):
            ruling = _ruling("known", answer, f"Your table has allowed {answer} before.", key)
        elif person == "doubt":
            ruling = _doubt_of_person(answer, key)
        else:
            ruling = self._rule_on_meaning(bare, answer, key)
        return self._using(letters + last_name_letters(bare), ruling)

    def _rule_on_meaning(self, said: Words, answer: str, key: str) -> Ruling:
        topic = self.topic
        if reason := refusal(self.bounds, said, answer):
            return _ruling("off-topic", answer, reason, key)
        if not topic.knowable:
            return _ruling("cannot-know", answer, "The letter is right, so it stands.", key)
        if not topic.of_names and not any(map(zipf, said)):
            return _ruling("unknown", answer, f"I've never heard the word {answer}.", key)
        return _ruling("unknown", answer, f"I don't have {answer} on my list.", key)

    def _repeat_or_struck(self, answer: str, keys: list[str]) -> Ruling | None:
        used = {respelt(key): player for key, player in self.used.items()}
        if player := next((used[key] for key in map(respelt, keys) if key in used), None):
            return Ruling(
                "reject", "repeat", "", answer, f"{player} has already said {answer}.", keys[0]
            )
        if self.house.says(self.topic.name, keys[0]) is False:
            return _ruling("off-topic", answer, f"Your table has ruled out {answer}.", keys[0])
        if is_the_topic_itself(self.topic, answer) and not self.house.says(
            self.topic.name, keys[0]
        ):
            return _ruling("off-topic", answer, f"{answer} is the topic, not an answer.", keys[0])
        return None

    def _fits(self, letters: str) -> bool:
        return not self.letters.isdisjoint(letters)

    def _using(self, letters: str, ruling: Ruling) -> Ruling:
        """Of the letters that the answer counts for, it takes the first that is allowed."""
        return replace(ruling, letter=next(filter(self._fits, letters)))

    def _as_last_name(self, name: str) -> str:
        said = without_article(words(name))
        return self.people.is_person(name) if self._fits(last_name_letters(said)) else "no"

    def _sound_alike(self, said: Words) -> str | None:
        """The commonest word with this sound and an allowed letter: knight, for "night"."""
        alikes = (" ".join(alike) for alike in sound_alikes(said) if self._fits(initial(alike[0])))
        real = [text for text in alikes if dictionary.is_word(text) and zipf(text) > FAMILIAR]
        return max(real, key=zipf, default=None)

    def _wrong_letter(self, name: str, letters: str, padding: str = "") -> str:
        if padding:
            return f"{padding} is just extra, and {name} starts with {letters[0]}."
        its_letters = " or ".join(dict.fromkeys(letters))
        verb = "goes with" if len(set(letters)) > 1 else "starts with"
        if self.gone.issuperset(letters):
            which = "they have" if len(set(letters)) > 1 else f"{its_letters} has"
            return f"{name} {verb} {its_letters}, and {which} gone."
        if self.gone or len(self.letters) > 2:
            return f"{name} {verb} {its_letters}, which is not on the board."
        wanted = " or ".join(sorted(self.letters))
        if len(set(letters)) > 1:
            return f"{name} goes with {its_letters}, not {wanted}."
        if self._fits("".join(map(initial, without_article(words(name))[1:]))):
            return f"Only the first word counts, and {name} starts with {letters[0]}."
        return f"{name} starts with {letters[0]}, not {wanted}."


def _ruling(grounds: Grounds, answer: str, reason: str, key: str) -> Ruling:
    return Ruling(_VERDICTS[grounds], grounds, "", answer, reason[:1].upper() + reason[1:], key)


def _doubt_of_person(name: str, key: str) -> Ruling:
    ruling = _ruling("unknown", name, f"I can't tell if {name} is a person.", key)
    return replace(ruling, may_be_no_person=True)


def _first_letter(said: Words) -> str:
    return initial(without_article(said)[0]) if said else ""


def _is_noise(said: Words, may_be_initials: bool) -> bool:
    """Nothing, the card's letter read out, or a sound such as "bzzt"."""
    spelling = joined(said)
    if len(spelling) < 2 or spelling in ARTICLES:
        return True
    if dictionary.is_word(spelling) or (may_be_initials and len(spelling) <= 4):
        return False
    return bool(_UNPRONOUNCEABLE.search(spelling)) and len(said) == 1 and zipf(spelling) < 2
