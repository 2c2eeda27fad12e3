"""Countries, cities and capitals in one part of the world, judged from GeoNames' data."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from voicegame import places
from voicegame.judge.notes import listed, notes_on
from voicegame.judge.packs.pack import Entry
from voicegame.judge.spelling import form, words
from voicegame.judge.topic import Topic

_PACKS = {
    "capital-cities": r"capital cit(?:y|ies)|capitals?",
    "countries": r"countr(?:y|ies)|nations?",
    "cities": r"(?:cit(?:y|ies)|towns?)(?: (?:and|or) (?:cit(?:y|ies)|towns?))?",
}
ANY_PLACE = re.compile(r"(?i)\b(?:places?|locations?|destinations?)\b")
_OPENING = r"(?:(?:name|an?|any|the|names of|famous|big|major|large) )*"


@dataclass(frozen=True)
class Region:
    """Its areas are codes for countries, such as FR, or for their parts, such as GB.SCT."""

    name: str
    areas: frozenset[str]
    straddling: frozenset[str] = frozenset()
    perhaps: frozenset[str] = frozenset()
    cities: tuple[str, ...] = ()


def narrowings(wording: str) -> list[tuple[str, Region]]:
    """The pack and the region of "European cities", or the two of "places in Europe"."""
    wordings = dict.fromkeys(ANY_PLACE.sub(pack, wording) for pack in ("countries", "cities"))
    return list(filter(None, map(_narrowing, wordings)))


def _narrowing(wording: str) -> tuple[str, Region] | None:
    text = " ".join(words(wording.replace("/", " or ").replace("-", " ")))
    for pack, called in _PACKS.items():
        after = rf"(?:{called})(?: that are| found)? (?:in|of|from) (.+)"
        found = re.fullmatch(rf"{_OPENING}(?:{after}|(.+?) (?:{called}))", text)
        if found and (region := _regions().get(form(found[1] or found[2]))):
            many_countries = len(region.areas) > 2 or (pack == "countries" and "GB" in region.areas)
            # The capitals of the United States are those of its states.
            return (pack, region) if pack == "cities" or many_countries else None
    return None


def narrowed(whole: Topic, region: Region, name: str, title: str) -> Topic:
    of_countries = whole.name == "countries"
    whereabouts = _table()["country" if of_countries else "city"]
    sure = region.areas | region.straddling if of_countries else region.areas
    possible = region.areas | region.straddling | region.perhaps
    inside: list[Entry] = []
    left_out: dict[str, str] = {}
    for entry in whole.entries:
        areas = whereabouts.get(entry.name, "").split()
        if entry.name in region.cities or _meets((x for x in areas if x[-1] != "?"), sure):
            inside.append(entry)
        else:
            doubtful = not areas or _meets((x.rstrip("?") for x in areas), possible)
            reason = "" if doubtful else _where_instead(entry.name, areas, region, of_countries)
            left_out |= dict.fromkeys(map(form, entry.names), reason)
    theirs = {form(entry.name) for entry in inside}
    examples = tuple(x for x in whole.examples if form(x) in theirs)
    traits = replace(whole.traits, left_out=left_out)
    return Topic(name, title, inside, examples, whole.complete, traits)


def is_a_town(spelling: str) -> bool:
    """Of those that share their name with something else, such as Derby or Sandwich."""
    return spelling in _towns()


@cache
def _towns() -> frozenset[str]:
    return frozenset(map(form, _table()["town"]))


def _meets(areas: Iterable[str], region: frozenset[str]) -> bool:
    return any(area in region or area[:2] in region for area in areas)


def _where_instead(name: str, areas: list[str], region: Region, is_country: bool) -> str:
    sure = [area for area in areas if area[-1] != "?"]
    if is_country or len(sure) > 1 or any(area[:2] == sure[0][:2] for area in region.areas):
        return f"{name} isn't in {region.name}."
    country = _country_names().get(sure[0][:2], name)
    return f"{name} isn't in {region.name}." if country == name else f"{name} is in {country}."


@cache
def _country_names() -> dict[str, str]:
    plural = re.compile(r"^United |Republic|Islands$|lands$|ines$|amas$")
    return {
        code: f"the {name}" if plural.search(name) else name
        for name, code in reversed(_table()["country"].items())
    }


@cache
def _regions() -> dict[str, Region]:
    table = _table()

    def areas(text: str) -> frozenset[str]:
        return frozenset(re.sub(r"\((..)\)", lambda x: table["continent"][x[1]], text).split())

    named = (*table["country"].items(), *table["state"].items())
    regions: dict[str, Region] = {}
    for name, code in named:  # Georgia is both
        namesake = regions[form(name)].areas if form(name) in regions else frozenset()
        regions[form(name)] = Region(name, namesake | {code})
    written = dict(notes_on("regions"))
    adjectives = written.pop("adjectives")
    for name, notes in written.items():
        inside, straddling, perhaps = (
            areas(notes.get(field, "")) for field in ("areas", "straddling", "perhaps")
        )
        region = Region(name, inside, straddling, perhaps, listed(notes, "cities"))
        regions |= {form(x): region for x in (name, *listed(notes, "called"))}
    return regions | {form(word): regions[form(name)] for word, name in adjectives.items()}


@cache
def _table() -> dict[str, dict[str, str]]:
    """By kind of place, and then by name."""
    path = places.bundled("lexicons") / "built" / "whereabouts.tsv"
    table: dict[str, dict[str, str]] = defaultdict(dict)
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            kind, name, areas = line.split("\t")
            table[kind][name] = areas
    return table
