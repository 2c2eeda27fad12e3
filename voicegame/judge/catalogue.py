"""From a topic's wording to its answers: a pack, a topic we foresaw, a class of words, or none.

A wrong list is worse than none, since it refuses right answers and offers absurd ones. So whatever
is only a guess makes a loose topic, in which any answer stands.
"""

import re
from dataclasses import replace
from pathlib import Path

from voicegame.judge import classes, dictionary, geography, word_shapes
from voicegame.judge.house import HouseList
from voicegame.judge.notes import Notes, listed, notes_on
from voicegame.judge.packs.library import PackLibrary
from voicegame.judge.packs.listfile import read_list
from voicegame.judge.packs.pack import Entry, Header, Kind, merged
from voicegame.judge.repeats import entry_key
from voicegame.judge.rude_words import sayable
from voicegame.judge.scope import either, scope_of
from voicegame.judge.spelling import form, joined, singulars, word_set
from voicegame.judge.topic import Topic, Traits
from voicegame.judge.topic_names import TopicNames
from voicegame.judge.wording import Wording, parse

ENOUGH_TO_KNOW = 60  # with fewer answers, the host would be asking the table on most turns
ENOUGH_FOR_A_CLASS = 5
_NEGATIONS = word_set("not no never dont doesnt cant cannot arent isnt wont wouldnt without")
_LOOSE = Traits(loose=True)


class Catalogue:
    def __init__(self, library: PackLibrary, names: TopicNames, house: HouseList) -> None:
        self._library = library
        self._names = names
        self._house = house

    def topic(self, wording: str | Path) -> Topic:
        sounds, notes = self._library.sounds, tuple[str, ...]()
        if isinstance(wording, Path):
            pack = read_list(wording)
            sounds, notes = sounds | dict(pack.header.sounds), pack.notes
            entries = [*pack.entries, *self._library.entries(*pack.header.includes)]
            topic = _from_header(replace(pack.header, name=wording.name), entries, Traits())
        elif header := self._library.named(wording):
            topic = self._pack(header)
        else:
            title = wording[:1].upper() + wording[1:] if sayable(wording) else "Your own topic"
            topic = self._invented(wording, title)
        topic = self._with_house_answers(topic)
        topic.notes = notes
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
        traits = replace(_traits(notes), packs=self._library.sources(header.name))
        entries = self._library.entries(header.name) + _from_dictionary(notes)
        return _from_header(header, entries, traits)

    def _invented(self, text: str, title: str) -> Topic:
        wording = parse(text)
        name = wording.signature or text
        if known := self._listed(text, title) or word_shapes.topic_of(text, name, title):
            return known
        if not _NEGATIONS.isdisjoint((*wording.head, *wording.rest)):
            return Topic(name, title)
        halves = re.split(r"(?i) (?:and|or|&) |/", text)
        if len(halves) == 2 and all(both := [self._known(half, "") for half in halves]):
            return _union(name, title, [topic for topic in both if topic])
        return _of_class(wording, title) or Topic(
            name, title, merged(self._hints(wording)), traits=_LOOSE
        )

    def _known(self, text: str, title: str) -> Topic | None:
        return self._listed(text, title) or _of_class(parse(text), title)

    def _listed(self, text: str, title: str) -> Topic | None:
        if name := self._names.meant_by(text):
            header = self._library.headers.get(name)
            return self._pack(header) if header else self._foreseen(name, title)
        name = parse(text).signature
        parts = [
            geography.narrowed(self._pack(self._library.headers[pack]), region, name, title)
            for pack, region in geography.narrowings(text)
        ]
        if parts and geography.ANY_PLACE.search(text):  # a beach or a mountain is a place too
            return Topic(name, title, merged(e for x in parts for e in x.entries), traits=_LOOSE)
        return parts[0] if parts else None

    def _foreseen(self, name: str, title: str) -> Topic:
        notes = notes_on("topics")[name]
        entries = [Entry(tuple(map(str.strip, x.split("=")))) for x in listed(notes, "answers")]
        entries += self._library.entries(*listed(notes, "packs")) + _from_dictionary(notes)
        traits = _traits(notes)
        traits = replace(
            traits,
            scope=traits.scope or scope_of(traits.sorts),
            core=traits.core or scope_of(traits.sorts, "core"),
        )
        return Topic(name, title, merged(entries), (), notes.get("complete", False), traits)

    def _hints(self, wording: Wording) -> list[Entry]:
        """What can be vouched for in "red fruits" or "parts of a car", and what merely may fit."""
        head = wording.head
        if head[-1:] in (("part",), ("parts",)):
            whole = dictionary.meanings_in_any_number(joined((*head[:-1], *wording.rest)))[:1]
            return classes.entries(classes.parts_of([x for x in whole if not x.is_abstract]))
        for start in range(len(head)):
            wider = self._listed(" ".join(head[start:]), "")
            if wider and "name" not in wider.traits.sorts:  # street names are not first names
                details = (*head[:start], *wording.rest)
                clues = {x for word in details for x in (word, f"{word}s", *singulars(word))}
                vouched = classes.entries(dictionary.mentioning(clues if len(details) == 1 else ()))
                # Chile is also a hot pepper, which does not make it a hot place.
                # Nor is a sledge a dog toy for being pulled by dogs.
                is_telling = not start or "a" in dictionary.other_uses(head[0])
                names = (name for entry in vouched for name in entry.names)
                sure = set(map(form, names)) if is_telling and not wider.of_names else set()
                return [
                    entry if form(entry.name) in sure else replace(entry, origin="guessed")
                    for entry in wider.entries
                ]
        return []


def _of_class(wording: Wording, title: str) -> Topic | None:
    whole = joined((*wording.head, *(("of", *wording.rest) if wording.rest else ())))
    if not (wording.head and (roots := classes.classes_called(whole))):
        return None
    entries = merged(classes.members(roots))
    if len(entries) < ENOUGH_FOR_A_CLASS:
        return None
    scope = classes.scope_of(roots) if len(entries) >= ENOUGH_TO_KNOW else ()
    return Topic(wording.signature, title, entries, traits=Traits(scope=scope, loose=not scope))


def _from_dictionary(notes: Notes) -> list[Entry]:
    kinds, but_not = ([*map(dictionary.named, listed(notes, f))] for f in ("kinds", "but-not"))
    roots = [Entry(sense.names[:1], origin="built") for sense in kinds if sense.names]
    return classes.members(kinds, but_not) + roots


def _from_header(header: Header, entries: list[Entry], traits: Traits) -> Topic:
    examples = tuple(filter(sayable, header.examples))
    title = header.title if sayable(header.title) else "Your own topic"
    sorts = header.sorts or traits.sorts
    is_closed = header.complete or header.nearly_complete  # so narrower than its sort
    traits = replace(
        traits,
        core=traits.core or (() if is_closed else scope_of(sorts, "core")),
        one=header.one or traits.one,
        easy=traits.easy + header.easy,
        loose=header.loose,
        sorts=sorts,
        thorough=header.nearly_complete,
        scope=traits.scope or scope_of(sorts),
    )
    return Topic(header.name, title, merged(entries), examples, header.complete, traits)


def _union(name: str, title: str, topics: list[Topic]) -> Topic:
    each = [topic.traits for topic in topics]
    traits = Traits(
        easy=tuple(x for topic in topics for x in (*topic.examples, *topic.traits.easy)),
        packs=frozenset(pack for traits in each for pack in traits.packs),
        sorts=tuple(x for traits in each for x in traits.sorts if all(t.sorts for t in each)),
        core=either([traits.core for traits in each]),
        scope=either([traits.scope for traits in each]),
        loose=not all(topic.knowable for topic in topics),
    )
    return Topic(name, title, merged(e for t in topics for e in t.entries), traits=traits)


def _traits(notes: Notes) -> Traits:
    return Traits(
        one=notes.get("one", ""),
        scope=listed(notes, "scope"),
        core=listed(notes, "core") or listed(notes, "scope"),
        sorts=listed(notes, "sort"),
        unlike=listed(notes, "unlike"),
        easy=listed(notes, "easy"),
        compounds=notes.get("compounds", False),
        loose=notes.get("loose", False),
    )
