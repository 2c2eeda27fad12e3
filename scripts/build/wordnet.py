#!/usr/bin/env python3
"""Build the judge's dictionary from WordNet 3.0, and its homophones from CMUdict.

    scripts/build/wordnet.py [/usr/share/wordnet]

WordNet is Debian's wordnet-base. CMUdict comes with pocketsphinx (the `bench` extra).
"""

import argparse
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from wordfreq import top_n_list, zipf_frequency

from voicegame.judge.dictionary import FORMAT
from voicegame.judge.rude_words import sayable
from voicegame.judge.spelling import form, singulars

LEXICONS = Path(__file__).parents[2] / "lexicons"
RAREST = 1.3  # on the Zipf scale; below it lie Latin names and words that nobody says
OFFENSIVE = {"ethnic slur", "obscenity", "disparagement"}
FIELDS_WITH_CLUES = {5, 6, 13, 17, 20}  # animals, artefacts, food, natural objects and plants
NOT_CLUES = {"especially", "usually", "having", "used", "various", "genus", "family", "any"}


@dataclass
class Synset:
    field: int
    names: list[str]
    pointers: dict[str, list[str]]
    gloss: str


def records(path: Path) -> Iterator[str]:
    return (line for line in path.read_text().splitlines() if not line.startswith(" "))


def read_synsets(folder: Path) -> dict[str, Synset]:
    synsets = {}
    for line in records(folder / "data.noun"):
        head, gloss = line.split(" | ", 1)
        offset, field, _, count, *rest = head.split()
        end = 2 * int(count, 16)
        pointers = defaultdict(list)
        for symbol, target, part in zip(*(rest[end + n :: 4] for n in (1, 2, 3)), strict=True):
            if part == "n":
                pointers[symbol].append(target)
        names = [name.replace("_", " ") for name in rest[:end:2]]
        synsets[offset] = Synset(int(field), names, pointers, gloss.split(';  "')[0])
    return synsets


def in_use(name: str) -> bool:
    parts = re.findall(r"[^\W_]+", name)
    return all(zipf_frequency(part, "en") >= RAREST for part in parts) and sayable(name)


def prune(synsets: dict[str, Synset]) -> dict[str, Synset]:
    """Drop rare and offensive names, and then each meaning with nothing left under it."""
    offensive = {offset for offset, s in synsets.items() if s.names[0] in OFFENSIVE}
    for synset in synsets.values():
        rude = offensive.intersection(synset.pointers[";u"]) and synset.field == 18
        synset.names = [] if rude else [name for name in synset.names if in_use(name)]
    kept: set[str] = set()
    waiting = [offset for offset, synset in synsets.items() if synset.names]
    while waiting:
        if (offset := waiting.pop()) not in kept:
            kept.add(offset)
            waiting += synsets[offset].pointers["@"] + synsets[offset].pointers["@i"]
    return {offset: synset for offset, synset in synsets.items() if offset in kept}


def clues(synset: Synset) -> str:
    """The telling words of a definition: where the thing is found, or what it is like."""
    if synset.field not in FIELDS_WITH_CLUES or not synset.names or synset.pointers["@i"]:
        return ""
    definition = re.sub(r'".*|\b(?:not|without|no|resembl\w+|like)\b[^;]*', "", synset.gloss)
    telling = [
        word
        for word in re.findall(r"[a-z]{3,}", definition.lower())
        if 3.2 < zipf_frequency(word, "en") < 5.7 and word not in NOT_CLUES
    ]
    return " ".join(list(dict.fromkeys(telling))[:8])


def meaning_rows(synsets: dict[str, Synset], ids: dict[str, int]) -> Iterator[tuple[object, ...]]:
    for offset, synset in synsets.items():
        links = [
            " ".join(str(ids[t]) for s in symbols for t in synset.pointers[s] if t in ids)
            for symbols in (("@", "@i"), ("~", "~i"), ("%p",))
        ]
        instance = bool(synset.pointers["@i"])
        yield ids[offset], "|".join(synset.names), synset.field, instance, *links, clues(synset)


def word_rows(
    folder: Path, synsets: dict[str, Synset], ids: dict[str, int]
) -> Iterator[tuple[str, str, str]]:
    senses: dict[str, list[str]] = defaultdict(list)
    # A plain word's senses come before those of a phrase that is spelt the same when joined up.
    for line in sorted(records(folder / "index.noun"), key=lambda x: not x.split()[0].isalpha()):
        lemma, _, count, *rest = line.split()
        lemma = lemma.replace("_", " ")
        for offset in rest[-int(count) :]:
            if offset in ids and lemma in map(str.lower, synsets[offset].names):
                senses[form(lemma)].append(str(ids[offset]))
    uses = other_uses(folder)
    for spelling in sorted(filter(None, senses.keys() | uses.keys())):
        yield spelling, " ".join(dict.fromkeys(senses[spelling])), "".join(sorted(uses[spelling]))


def other_uses(folder: Path) -> dict[str, set[str]]:
    """v for a verb, a for an adjective, r for an adverb, and i for an inflection of any of them."""
    uses: dict[str, set[str]] = defaultdict(set)
    for part, mark in (("verb", "v"), ("adj", "a"), ("adv", "r")):
        for line in records(folder / f"index.{part}"):
            if (lemma := line.split()[0]).isalpha() and in_use(lemma):
                uses[form(lemma)].add(mark)
    irregular = {
        line.split()[0] for part in ("verb", "adj") for line in records(folder / f"{part}.exc")
    }
    for word in top_n_list("en", 40_000):
        stem = re.sub("(ed|ing|est)$", "", word)
        bases = [stem, stem + "e"] if stem != word else singulars(word)
        mark = "a" if word.endswith("est") else "v"
        inflected = word in irregular or any(mark in uses.get(base, ()) for base in bases)
        if inflected and word.isalpha() and sayable(word):
            uses[word].add("i")
    return uses


def build_dictionary(folder: Path, path: Path) -> None:
    synsets = prune(read_synsets(folder))
    ids = {offset: number for number, offset in enumerate(synsets)}
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    database = sqlite3.connect(draft)
    database.executescript(
        f"""PRAGMA user_version = {FORMAT};
        CREATE TABLE meaning (
            id INTEGER PRIMARY KEY, names, field, instance, above, below, parts, clues
        );
        CREATE TABLE word (form TEXT PRIMARY KEY, meanings, uses) WITHOUT ROWID;"""
    )
    database.executemany("INSERT INTO meaning VALUES (?,?,?,?,?,?,?,?)", meaning_rows(synsets, ids))
    database.executemany("INSERT INTO word VALUES (?,?,?)", word_rows(folder, synsets, ids))
    database.commit()
    database.execute("VACUUM")
    database.close()
    draft.replace(path)


def build_homophones(path: Path) -> None:
    by_sound: dict[str, set[str]] = defaultdict(set)
    seen: Counter[str] = Counter()
    source = files("pocketsphinx") / "model" / "en-us" / "cmudict-en-us.dict"
    for line in source.read_text(encoding="utf-8").splitlines():
        word, sound = line.split(" ", 1)
        word = word.split("(")[0].replace("'", "")
        seen[word] += 1
        frequency = zipf_frequency(word, "en")
        weak_form = seen[word] > 1 and frequency > 5.5  # "or" said as "er"
        if word.isalpha() and frequency >= 2 and not weak_form and sayable(word):
            # A final r is silent in Britain, where cheetah and cheater are one sound.
            by_sound[re.sub(r"(?<=\w \w) ER$|(?<=\w \w\w) ER$", " AH", sound)].add(word)
    lines = sorted({" ".join(sorted(group)) for group in by_sound.values() if len(group) > 1})
    header = [
        "# format: 1",
        "# Words that sound alike, one sound to a line. Built by scripts/build/wordnet.py.",
        "# source: the CMU Pronouncing Dictionary, as shipped with PocketSphinx",
        "# licence: BSD-2-Clause, see LICENSE-cmudict",
    ]
    path.write_text("\n".join([*header, *lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, nargs="?", default=Path("/usr/share/wordnet"))
    build_dictionary(parser.parse_args().wordnet, LEXICONS / "wordnet" / "dictionary.sqlite")
    build_homophones(LEXICONS / "judging" / "homophones.txt")
