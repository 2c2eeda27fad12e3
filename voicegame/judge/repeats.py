"""When two answers are the same thing. Keys are stored in saves and house lists: keep them."""

from voicegame.judge import dictionary
from voicegame.judge.numerals import numbered_otherwise
from voicegame.judge.packs.pack import Entry
from voicegame.judge.spelling import form, joined, without_article, words
from voicegame.judge.topic import Naming, Topic


def key_of(text: str) -> str:
    *start, last = without_article(words(text)) or ("",)
    one = dictionary.singular(last)
    if not (dictionary.meanings(one) or dictionary.is_word(one) or one.endswith("ss")):
        one = one.removesuffix("s")
    return joined((*start, one))


def keys_of(text: str) -> list[str]:
    """The keys that would make an unlisted answer a repeat, its own first."""
    return [key_of(text), *(key_of(" ".join(other)) for other in numbered_otherwise(words(text)))]


def entry_key(entry: Entry) -> str:
    return _key_as(entry, entry.name)


def keys_used_up_by(topic: Topic, found: list[Naming]) -> list[str]:
    """The keys that would make this a repeat, its own first."""
    if found[0].part != "whole":  # a bare Jackson is whichever of them has been said
        return [entry_key(naming.entry) for naming in found]
    entry = found[0].entry
    keys = [entry_key(entry)]
    for name in entry.names:
        sharers = [n for n in topic.index.get(form(name), ()) if n.part == "whole"]
        keys += [entry_key(n.entry) for n in sharers if _same_thing(n.entry, entry)]
        # Crisps may be called chips, but chips are also a thing of their own.
        if not any(naming.text == naming.entry.name for naming in sharers):
            keys.append(_key_as(entry, name))
    return keys


def _key_as(entry: Entry, name: str) -> str:
    return form(name) if entry.kind in ("person", "group") else key_of(name)


def _same_thing(one: Entry, other: Entry) -> bool:
    ours, theirs = set(map(key_of, one.names)), set(map(key_of, other.names))
    return len(ours & theirs) >= min(2, len(ours), len(theirs))
