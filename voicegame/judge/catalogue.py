"""From a topic's wording to its answers: a pack, a topic we foresaw, a class of words, or none."""

import re
import tomllib
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from voicegame import places
from voicegame.judge import classes, dictionary
from voicegame.judge.house import HouseList
from voicegame.judge.packs.library import PackLibrary
from voicegame.judge.packs.listfile import read_list
from voicegame.judge.packs.pack import Entry, Header, Kind, merged
from voicegame.judge.repeats import entry_key
from voicegame.judge.rude_words import sayable
from voicegame.judge.spelling import form, joined, singulars, word_set
from voicegame.judge.topic import Topic, Traits
from voicegame.judge.wording import THING, Wording, parse

ENOUGH_TO_KNOW = 60  # with fewer answers, the host would be asking the table on most turns
_NEGATIONS = word_set("not no never dont doesnt cant cannot arent isnt wont wouldnt without")
_LOOSE = Traits(loose=True)


class Catalogue:
    def __init__(self, library: PackLibrary, house: HouseList) -> None:
        self._library = library
        self._house = house

    def topic(self, wording: str | Path) -> Topic:
        own_sounds = {}
        if isinstance(wording, Path):
            pack = read_list(wording)
            own_sounds = dict(pack.header.sounds)
            entries = [*pack.entries, *self._library.entries(*pack.header.includes)]
            topic = _from_header(replace(pack.header, name=wording.name), entries, Traits())
        elif header := self._library.named(wording):
            topic = self._pack(header)
        else:
            title = wording[:1].upper() + wording[1:] if sayable(wording) else "Your own topic"
            topic = self._invented(wording, title)
        topic = self._with_house_answers(topic)
        sounds = self._library.sounds | own_sounds
        topic.sounds = {x: sounds[x] for entry in topic.entries for x in entry.names if x in sounds}
        return topic

    def _with_house_answers(self, topic: Topic) -> Topic:
        """So that the recogniser listens for them too."""
        allowed = {r.key: r.answer for r in self._house.rulings(topic.name) if r.allowed}
        if not allowed:
            return topic
        for entry in topic.entries:
            allowed.pop(entry_key(entry), None)
        kind: Kind = "unstated" if topic.has_people or not topic.knowable else "thing"
        learned = (Entry((answer,), kind, "guessed") for answer in allowed.values())
        traits = replace(topic.traits, loose=not topic.knowable)
        entries = (*topic.entries, *learned)
        return Topic(topic.name, topic.title, entries, topic.examples, topic.complete, traits)

    def _pack(self, header: Header) -> Topic:
        notes = notes_on("packs").get(header.name, {})
        return _from_header(header, self._library.entries(header.name), _traits(notes))

    def _invented(self, text: str, title: str) -> Topic:
        wording = parse(text)
        if known := self._known(wording, title):
            return known
        halves = re.split(r"(?i) (?:and|or|&) |/", text)
        if len(halves) == 2 and all(both := [self._known(parse(half), "") for half in halves]):
            return _union(wording.signature, title, [topic for topic in both if topic])
        name = wording.signature or text
        if not _NEGATIONS.isdisjoint((*wording.head, *wording.rest)):
            return Topic(name, title)
        return Topic(name, title, merged(self._hints(wording)), traits=_LOOSE)

    def _known(self, wording: Wording, title: str) -> Topic | None:
        signature = wording.signature
        if topic := self._called(signature, title):
            return topic
        whole = joined((*wording.head, *(("of", *wording.rest) if wording.rest else ())))
        as_place = self._called(" ".join(sorted({*signature.split(), THING})), title)
        is_plural = any(dictionary.singular(word) != word for word in wording.head)
        if as_place and not is_plural:
            return as_place  # "the beach" is about what is there, "beaches" is not
        if wording.head and (roots := classes.classes_called(whole)):
            entries = merged(classes.members(roots))
            # For books or songs players give titles, which no dictionary has.
            scope = classes.scope_of(roots) if len(entries) >= ENOUGH_TO_KNOW else ()
            traits = Traits(scope=scope, loose=not scope)
            return Topic(signature, title, entries, traits=traits)
        return None

    def _called(self, signature: str, title: str) -> Topic | None:
        match self._by_signature.get(signature):
            case Header() as header:
                return self._pack(header)
            case str(name):
                return self._foreseen(name, title)
        return None

    def _foreseen(self, name: str, title: str) -> Topic:
        notes = notes_on("topics")[name]
        entries = [Entry(tuple(map(str.strip, x.split("=")))) for x in _listed(notes, "answers")]
        entries += self._library.entries(*_listed(notes, "packs"))
        kinds, but_not = ([*map(dictionary.named, _listed(notes, f))] for f in ("kinds", "but-not"))
        entries += classes.members(kinds, but_not)
        roots = (root for sense in kinds for root in sense.names[:1])  # a knife, but not a weapon
        narrower = (x for x in roots if self._by_signature.get(parse(x).signature) != name)
        entries += [Entry((root,), origin="built") for root in narrower]
        complete = notes.get("complete", False)
        return Topic(name, title, merged(entries), (), complete, _traits(notes))

    def _hints(self, wording: Wording) -> list[Entry]:
        """What can be vouched for in "red fruits" or "parts of a car", and what merely may fit."""
        head, wider, details = wording.head, None, wording.rest
        for start in range(len(head)):
            if head[-1] not in ("part", "parts") and (
                wider := self._known(parse(" ".join(head[start:])), "")
            ):
                details += head[:start]
                break
        else:
            details += tuple(word for word in head[:-1] if head[-1] in ("part", "parts"))
        senses = []
        if len(details) == 1 and (wider or not head or head[-1] in ("part", "parts")):
            [detail] = details
            if head or dictionary.meanings_in_any_number(detail):
                senses += classes.parts_of(dictionary.meanings_in_any_number(detail)[:1])
            if wider or not head:
                senses += dictionary.mentioning({detail, f"{detail}s", *singulars(detail)})
        vouched = classes.entries(senses)
        if not wider:
            return vouched
        sure = {form(name) for entry in vouched for name in entry.names}
        return [e if form(e.name) in sure else replace(e, origin="guessed") for e in wider.entries]

    @cached_property
    def _by_signature(self) -> dict[str, Header | str]:
        """A pack's own name beats a foreseen topic, which beats a pack's other names."""
        headers = self._library.headers.values()
        wordings: list[tuple[str, Header | str]] = [(w, h) for h in headers for w in h.also_called]
        for name, notes in notes_on("topics").items():
            wordings += [(wording, name) for wording in (name, *_listed(notes, "called"))]
        wordings += [(wording, h) for h in headers for wording in (h.name, h.title)]
        return {parse(wording).signature: target for wording, target in wordings}


@cache
def notes_on(subject: Literal["packs", "topics"]) -> dict[str, dict[str, Any]]:
    path = places.bundled("lexicons") / "judging" / f"{subject}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _from_header(header: Header, entries: list[Entry], traits: Traits) -> Topic:
    examples = tuple(filter(sayable, header.examples))
    title = header.title if sayable(header.title) else "Your own topic"
    traits = replace(
        traits, one=header.one or traits.one, easy=traits.easy + header.easy, loose=header.loose
    )
    return Topic(header.name, title, merged(entries), examples, header.complete, traits)


def _union(name: str, title: str, topics: list[Topic]) -> Topic:
    scopes = [topic.traits.scope for topic in topics]
    scope = tuple(x for each in scopes for x in each if x[0] != "-") if all(scopes) else ()
    traits = Traits(scope=scope, loose=not all(topic.knowable for topic in topics))
    return Topic(name, title, merged(e for t in topics for e in t.entries), traits=traits)


def _traits(notes: dict[str, Any]) -> Traits:
    return Traits(
        notes.get("one", ""),
        _listed(notes, "scope"),
        _listed(notes, "easy"),
        notes.get("compounds", False),
        notes.get("loose", False),
    )


def _listed(notes: dict[str, Any], field: str) -> tuple[str, ...]:
    return tuple(" ".join(x.split()) for x in notes.get(field, "").split(",") if x.strip())
