"""From an utterance to clauses of plain words: "Um, what's Ben got?" is "what is NAME got"."""

import re
from dataclasses import dataclass

from voicegame.judge.spelling import plain, word_set

NAME = "NAME"

# The words that hold a sentence together, which an answer rarely has.
GRAMMAR = word_set(
    "i me my mine we us our you your he him his she her they them their it its this that these"
    " those there here what who whose why how when where which is are am was were be been being do"
    " does did can could will would shall should may might must have has had got not need let"
    " someone somebody anyone anybody everyone everybody nobody"
)
FAMILY = word_set(
    "mum mummy mom mommy mam dad daddy gran granny grandma grandad granddad grandpa nan nana"
    " auntie uncle host computer mate guys folks kids man dude darling dear"
)

_SAME_AS = {
    word: usual
    for usual, others in {
        "yes": "yeah yea yeh yep yup yah ya yas yess aye yessir affirmative uhhuh mhm mmhm mmhmm",
        "no": "nope nah nar naw nay nuh noo nooo negative uhuh nuhuh",
        "okay": "ok okey kay okeydokey okeydoke alright alrighty allright righto rightio",
        "can not": "cant cannot",
        "will not": "wont",
        "shall not": "shant",
        "is not": "aint",
        "do not know": "dunno",
        "let us": "lets",
        "let me": "lemme",
        "give me": "gimme",
        "going to": "gonna",
        "want to": "wanna",
        "got to": "gotta",
        "what is": "whats",
        "who is": "whos",
        "that is": "thats",
        "it is": "its",
        "i am": "im",
        "i have": "ive",
        "them": "em",
        "what": "wat wot",
        "because": "cos coz cause",
    }.items()
    for word in others.split()
}
_SHORTENED = {"s": "is", "re": "are", "m": "am", "ve": "have", "ll": "will", "d": "would"}
_NEGATED = re.compile(r"(is|are|was|were|do|does|did|has|have|had|could|would|should|must)nt")
_HESITATION = re.compile(
    r"u+[hm]+|e+r+m*|a+h+|o+h+|oo+h*|h+m+|mm+|whoa+|woah|ugh|aw+|oi|hey|(ha){2,}|ha"
)
_ADDS_NOTHING = word_set("please just actually honestly really quickly now then even ever like")
_BREAK = re.compile(r"[,;:.!?…\u2013\u2014]+| - |(?= but )")
_LEAD_IN = re.compile(r"(?:(?:so|and|but|well|okay|right|sorry|excuse me|look|come on|NAME) )*")


@dataclass(frozen=True)
class Sentence:
    words: str
    asks: bool = False  # it ended with a question mark

    @property
    def gist(self) -> str:
        """Without a way in, such as "okay so", or a name at the end."""
        lead_in = _LEAD_IN.match(self.words)
        assert lead_in
        # The name in "wait for Ben" or "is it Ben" is part of the sense.
        ending = r"(?<!\bfor)(?<!\bor)(?<!\bis it)(?<!\bis that) (NAME|thanks|thank you)$"
        return re.sub(ending, "", self.words[lead_in.end() :])


def clauses_of(text: str, names: tuple[str, ...] = ()) -> list[Sentence]:
    text = re.sub("[\u2018\u2019`]", "'", text.casefold())
    text = re.sub(r"\b(uh|nuh|mm|okey)[- ](huh|uh|hmm?|dokey?)\b", r"\1\2", text)
    text = text.replace("all right", "alright")
    people = FAMILY | {
        plain(w) for name in names for w in name.split() if not _is_a_word_of_ours(w)
    }
    clauses = []
    for part, mark in zip(_BREAK.split(text), [*_BREAK.findall(text), ""], strict=True):
        said = [w for token in re.findall(r"\w+(?:'\w+)*", part) for w in _plain(token, people)]
        kept = [word for word in said if word not in _ADDS_NOTHING]
        if said[:3] == ["go", "on", "then"]:
            kept[:2] = ["go", "ahead"]  # it gives leave, where "go on" may only mean continue
        if said == ["please"] and len(text.split()) == 1:
            kept = ["yes"]
        if kept and kept != [NAME]:
            clauses.append(Sentence(" ".join(kept), "?" in mark))
    return clauses


def _is_a_word_of_ours(name: str) -> bool:
    """A player called Will or Pass must not make those words mean nothing."""
    ours = word_set("yes no stop pass pause skip wait go ready help the and")
    return len(name) < 2 or plain(name) in GRAMMAR | ours


def _plain(token: str, people: frozenset[str]) -> list[str]:
    word, (stem, _, ending) = plain(token), token.partition("'")
    if word in _SAME_AS:
        return _SAME_AS[word].split()
    if negated := _NEGATED.fullmatch(word):
        return [negated[1], "not"]
    if ending in _SHORTENED:
        return [*_plain(stem, people), _SHORTENED[ending]]
    if word in people:
        return [NAME]
    return [] if _HESITATION.fullmatch(word) else [word]
