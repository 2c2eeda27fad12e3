"""What the writer of a line meant by its bullet, brackets, commas and dashes.

Punctuation is also part of many a name, so a line that one of our packs has is left whole. Every
other reading is told to the list's owner, with how to settle it.
"""

import re
from collections import Counter

from voicegame.judge import dictionary
from voicegame.judge.packs import index
from voicegame.judge.packs.pack import Entry, Kind
from voicegame.judge.packs.packfile import SECTIONS
from voicegame.judge.spelling import ARTICLES, form, word_set

_BULLET = re.compile(
    r"^(?:(?:[-*+>\u2013\u2014]\s+|[-\u2013\u2014](?=[^\W\d])|[•◦▪▫■□●○‣∙·☐☑✓✔➢➤→]\s*"
    r"|\[[ xX]?\]\s*|\(?\d+[.)](?:\s+|(?=[^\W\d]{2}))|\d\d?\s*[-\u2013:]\s+|#\d+\s+"
    r"|\(?(?:[a-zA-Z]|[ivx]+)\)\s+|(?:[a-z]|[ivx]+)\.\s+(?!\w\.))(?=\S))+"
)
_LETTER = re.compile(r"^([A-Z])(?:\s*[-\u2013:]| is for)\s+(?=(?i:(?:the |an? )?\1))")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=\w)([^*_`]+)\1(?![\w*])")
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\)")
_FOOTNOTE = re.compile(r"(?<=\S)\s*\[[^\[\]]*\]")
_BRACKETS = re.compile(r"(?<=\S)\s*\(([^()]*)\)(?=\s*(?:$|[-\u2013\u2014:,;(]))")
_REMARK = re.compile(r"\s+(?:-{1,2}|\u2013|#|//)\s+|\s*\u2014\s*|:\s+")
_EITHER = re.compile(r"\s*/\s*|\s+or\s+")
_ALSO = re.compile(r",?\s+(?:aka|a\.k\.a\.?|also known as|also called)\s+")
_COMMA = re.compile(r"\s*(?:;|,(?!\d{3}))\s*(?![^()]*\))")
_PUNCTUATED = re.compile(r"[,;:/()\[\]#\u2013\u2014]| -| or | a\.?k\.?a| also ")
_SMALL_IN_TITLES = word_set("a an the and or of in on at to for from with by is it as vs into")
_TAILS = word_set("jr junior sr senior inc ltd dc")
_AS_WRITTEN = 'To have every line read as written, start the file with "# format: 1".'


def without_bullet(line: str) -> str:
    line = _LETTER.sub("", _BULLET.sub("", line))
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", line))


def is_known_name(text: str) -> bool:
    return any(not listing.name.islower() for listing in index.listings(text))


class LineReader:
    """A list's habits settle what one line cannot, so it is shown all the lines first."""

    def __init__(self, lines: list[str], *, in_cells: bool) -> None:
        self._in_cells = in_cells  # a comma inside a cell was put there on purpose
        self._said: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        sample = [without_bullet(x) for x in lines[:200] if x and not x.startswith(("# ", "["))]
        with_commas = [x for x in sample if _COMMA.search(x.rstrip(",;")) and not _is_whole(x)]
        most = max(len(sample) / 2, 1)
        names = [x for x in with_commas if _turned_round(x, known_only=True)]
        self._surnames_first = len(with_commas) > most and len(names) >= len(with_commas) / 3
        runs_on = any(line.endswith((",", ";")) for line in with_commas)
        self._several_a_line = runs_on or len(with_commas) > most
        remarked = {_REMARK.split(x)[0] for x in sample if _REMARK.search(x) and not _is_whole(x)}
        self._remarks = len(remarked) > max(most, 2)

    @property
    def notes(self) -> list[str]:
        more = {what: f" ({n - 1} more like it.)" * (n > 1) for what, n in self._counts.items()}
        return [note + more[what] for what, note in self._said.items()]

    def entries(self, lines: list[str]) -> list[Entry]:
        """Of a list that may also have the pack format's comments and sections."""
        found: list[Entry] = []
        kind: Kind = "unstated"
        for line in lines:
            if line.lower() in SECTIONS:
                kind = SECTIONS[line.lower()]
            elif not (line := without_bullet(line)).startswith("#"):
                found += self.read(line, kind)
        return found

    def read(self, line: str, kind: Kind) -> list[Entry]:
        if "=" in line or not _PUNCTUATED.search(line):
            names = tuple(filter(None, map(str.strip, line.split("="))))
            return [Entry(names, kind)] if names else []
        if line.endswith(":"):
            self._note("heading", f'Took "{line}" for a heading, not an answer.')
            return []
        line = _FOOTNOTE.sub("", line).strip(",; ")
        if _is_whole(line):
            return [Entry((line,), kind)]
        line = self._without_remark(line)
        if name := self._surname_last(line):
            return [Entry((name,), "person" if kind == "unstated" else kind)]
        return [Entry(names, kind) for part in self._parts(line) for names in self._things(part)]

    def _without_remark(self, line: str) -> str:
        found = _REMARK.search(line)
        if not found or line.count("(", 0, found.start()) > line.count(")", 0, found.start()):
            return line
        answer, remark = line[: found.start()], line[found.end() :]
        if self._several_a_line and "," in remark and _is_heading(answer, remark):
            self._note("heading", f'Took "{answer}" for a heading, not an answer.')
            return remark
        if _is_whole(_BRACKETS.sub("", line)):
            return line
        if _in_title_case(remark) and not self._remarks:
            self._note("kept", f'Kept "{line}" whole. If it ends in a note, put that in brackets.')
            return line
        self._note("remark", f'Read "{line}" as "{answer}", with a note. {_AS_WRITTEN}')
        return answer

    def _surname_last(self, line: str) -> str | None:
        line = _BRACKETS.sub("", line)
        name = _turned_round(line, known_only=False)
        if name and (self._surnames_first or any(x.kind == "person" for x in index.listings(name))):
            self._note("surname", f'Read "{line}" as {name}. {_AS_WRITTEN}')
            return name
        return None

    def _parts(self, line: str) -> list[str]:
        parts = [part for part in _COMMA.split(line) if part]
        if len(parts) < 2 or form(parts[-1]) in _TAILS or _is_whole(_BRACKETS.sub("", line)):
            return [line] if line else []
        if len(parts) == 2 and parts[1].lower() in ARTICLES:
            return [f"{parts[1]} {parts[0]}"]
        if self._in_cells:
            return [line]
        plainly = ";" in line or (" and " not in line and (len(parts) > 2 or parts[1].islower()))
        if self._several_a_line or plainly:
            self._note("several", f'Read "{line}" as {len(parts)} answers. {_AS_WRITTEN}')
            return [re.sub(r"^(?:and|or) ", "", part) for part in parts]
        self._note("comma", f'Kept "{line}" whole. If it is several answers, give each a line.')
        return [line]

    def _things(self, text: str) -> list[tuple[str, ...]]:
        """Each thing's names."""
        name, asides = _BRACKETS.sub("", text), _BRACKETS.findall(text)
        others = []
        for aside in asides:
            other = re.sub(r"^(?:or|aka|a\.k\.a\.?|also known as|also called|also) ", "", aside)
            if other != aside or _are_one_thing(name, other):
                others.append(other)
            else:
                advice = f"If that is another name for it, write: {name} = {aside}"
                self._note("brackets", f'Left out the note in brackets in "{text}". {advice}')
        either = [part for part in _EITHER.split(name) if part]
        if len(either) < 2 or _is_whole(name):
            return [(*_ALSO.split(name), *others)]
        if all(_are_one_thing(either[0], other) for other in either[1:]):
            return [(*either, *others)]
        advice = f"If they are names of one thing, write: {' = '.join(either)}"
        if " / " in name:
            self._note("either", f'Read "{name}" as {len(either)} answers. {advice}')
            return [(part,) for part in either]
        self._note("or", f'Kept "{name}" whole. {advice}')
        return [(name, *others)]

    def _note(self, what: str, note: str) -> None:
        self._said.setdefault(what, note)
        self._counts[what] += 1


def _is_whole(line: str) -> bool:
    """Punctuation and all: "Monsters, Inc." is, but "apple, pie" is not."""
    marks = set(line) & set(",;/(")
    return any(marks <= set(listing.name) for listing in index.listings(line))


def _turned_round(line: str, *, known_only: bool) -> str | None:
    """Dolly Parton, for "Parton, Dolly"."""
    last, _, first = (part.strip() for part in _BRACKETS.sub("", line).partition(","))
    if not (first and last) or "," in first or max(len(x.split()) for x in (first, last)) > 3:
        return None
    name = f"{first} {last}"
    is_person = index.is_first_name(first.split()[0]) and not _are_alike(first, last)
    return name if not known_only or is_person or is_known_name(name) else None


def _are_alike(one: str, other: str) -> bool:
    """As in "Rose, Daisy", which are two flowers or two girls, and not one person."""
    packs = [{listing.pack for listing in index.listings(x)} for x in (one, other)]
    return bool(packs[0] & packs[1]) or all(map(index.is_first_name, (one, other)))


def _are_one_thing(one: str, other: str) -> bool:
    if any(form(other) in map(form, listing.names) for listing in index.listings(one)):
        return True
    ours, theirs = (set(dictionary.meanings_in_any_number(form(x))) for x in (one, other))
    return bool(ours & theirs)


def _is_heading(before: str, after: str) -> bool:
    """As in "Fruits: apple, pear", but not "Mochi: soft, sweet rice cake"."""
    last = form(before.split()[-1]) if before.split() else ""
    return dictionary.singular(last) != last or all(map(index.listings, _COMMA.split(after)))


def _in_title_case(text: str) -> bool:
    return not any(word.islower() and word not in _SMALL_IN_TITLES for word in text.split())
