"""One form for the many ways to write an answer: case, accents, spacing, digits and plurals."""

import re
import unicodedata

Words = tuple[str, ...]

ARTICLES = frozenset({"the", "a", "an"})

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
    | dict.fromkeys("'`\u2018\u2019\u02bb\u02bc", "")
    | dict.fromkeys("&+", " and ")
)
_SHORT_FOR = {
    "st": "saint",
    "mt": "mount",
    "ft": "fort",
    "dr": "doctor",
    "mr": "mister",
    "jr": "junior",
    "sgt": "sergeant",
    "bros": "brothers",
}
_IRREGULAR = {
    "mice": "mouse",
    "lice": "louse",
    "geese": "goose",
    "teeth": "tooth",
    "feet": "foot",
    "oxen": "ox",
    "children": "child",
    "men": "man",
}
_PLURAL_ENDINGS = (("s", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), *_IRREGULAR.items())
_TAKES_ES = ("ses", "xes", "zes", "ches", "shes", "oes", "ies")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def plain(text: str) -> str:
    """Lower case, with no accents or apostrophes."""
    text = text.casefold().translate(_PLAIN)
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def words(text: str) -> Words:
    """The words as they are spoken. Hyphenated parts make one word, so a-ha is an A."""
    text = plain(text)
    if text.isalpha():
        return (_SHORT_FOR.get(text, text),)
    found = []
    for token in re.split(r"\s+|[,/](?!\d)|\.\.+", text):
        if not token.isalpha():
            token = re.sub(r"(?<=[a-z])\$|\$(?=[a-z])", "s", token)
            token = re.sub(r"[\W_]", "", re.sub(r"(?<=[a-z])!(?=[a-z])", "i", token))
            token = re.sub(r"(\d{1,9})((?:st|nd|rd|th)$)?", _spoken_digits, token)
        if token:
            found.append(_SHORT_FOR.get(token, token))
    return tuple(found)


def without_article(said: Words) -> Words:
    return said[1:] if len(said) > 1 and said[0] in ARTICLES else said


def joined(said: Words) -> str:
    """Spacing and a middle "and" make no difference: Guns N' Roses, ice cream."""
    if len(said) < 3:
        return "".join(said)
    return "".join([said[0], *(w for w in said[1:-1] if w not in ("and", "n", "the")), said[-1]])


def form(text: str) -> str:
    """What two spellings of one name have in common."""
    return joined(without_article(words(text)))


def singulars(word: str) -> list[str]:
    """What this might be the plural of. Only a list of real words can choose among them."""
    if word.endswith("ss"):
        return []
    guesses = [word[: -len(end)] + new for end, new in _PLURAL_ENDINGS if word.endswith(end)]
    if word.endswith(_TAKES_ES):
        guesses.append(word[:-2])
    return [guess for guess in guesses if len(guess) > 1]


def plurals(word: str) -> list[str]:
    return [f"{word}s", f"{word}es", f"{word[:-1]}ies"] if len(word) > 2 else []


def initial(word: str) -> str:
    return word[:1].upper()


def card_letters(letter: str) -> frozenset[str]:
    """M and W share a card."""
    first = initial(letter.strip())
    return frozenset("MW" if first in ("M", "W") else first)


def spoken_number(number: int, *, ordinal: bool = False) -> str:
    """As one word."""
    from num2words import num2words

    is_year = 1100 <= number < 2100 and number % 100 >= 10  # The 1975 is an N
    spoken = num2words(number, to="ordinal" if ordinal else "year" if is_year else "cardinal")
    return re.sub(r"\band\b|\W", "", spoken)


def _spoken_digits(found: re.Match[str]) -> str:
    digits, ending = found.groups()
    if digits.startswith("0"):
        return "".join(spoken_number(int(digit)) for digit in digits) + (ending or "")
    return spoken_number(int(digits), ordinal=bool(ending))
