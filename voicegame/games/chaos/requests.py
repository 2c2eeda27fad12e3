"""Things to ask the host that are not moves."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from voicegame.dialogue.commands import Command
from voicegame.dialogue.phrases import plain_words
from voicegame.dialogue.understanding import command_meant
from voicegame.games.chaos.intents import ACTION_WORDS, FAMILIES
from voicegame.games.chaos.words import Name, read
from voicegame.judge.spelling import word_set

Topic = Literal["card", "tables", "discards", "options", "rules", "turn", "sizes", "hide", "hand"]

_ASKED_BY: dict[Topic, str] = {
    "card": r"what does .+ (do|mean)|explain .+|how does .+ work|what(s| is) (a|an) .+",
    "tables": r"what(s| is) on .*tables?|(the )?tables?|what (do|does) .+ need",
    "discards": r"(what(s| is) )?(in |on )?(the )?(discards|discard pile)",
    "hide": r"hide( it| them| my hand| my cards)?",
    "hand": r"(.+ )?(peek|peak)s?( .+)?|(show|read|whats in|what is in|what are) .*(hand|cards)"
    r"|(look at |see )?(my )?(hand|cards)|what do i (have|hold)",
}
_AS_IN_ANY_GAME: dict[str, Topic] = {
    Command.HELP: "options",
    Command.HINT: "options",
    Command.RULES: "rules",
    Command.TURN: "turn",
    Command.CARDS: "sizes",
    Command.LETTER: "tables",
}
_OF_A_PEEK = word_set("peek peeks peak peaks show read what's whats what are do see hold let")
PHRASES = (
    *("what's on the table", "what can I do", "what's in the discards", "whose turn is it"),
    *("what's in my hand", "show my hand", "peek", "hide", "help", "rules"),
    *(f"what does {card} do" for card in (*ACTION_WORDS, "wild")),
)


@dataclass(frozen=True)
class Request:
    topic: Topic
    seat: int | None = None
    family: str = ""


def request_in(text: str, players: Sequence[str], *, typed: bool) -> Request | None:
    if request := _of_this_game(text, players, typed):
        return request
    question = command_meant(text, _AS_IN_ANY_GAME, tuple(players))
    return Request(_AS_IN_ANY_GAME[question]) if question else None


def _of_this_game(text: str, players: Sequence[str], typed: bool) -> Request | None:
    said = re.sub(r"^((um|uh|er|so|okay|please) )+| please$", "", plain_words(text))
    said = said.replace("'", "")
    topic = next((t for t, wording in _ASKED_BY.items() if re.fullmatch(wording, said)), None)
    if topic is None:
        return None
    words = read(text, players, typed=typed)
    if topic == "card":
        named = [w for w in words.known if isinstance(w, str) and w in (*ACTION_WORDS, "WILD")]
        return Request(topic, family=FAMILIES[named[0].lower()]) if named else None
    seat = next((word.seat for word in words.known if isinstance(word, Name)), None)
    if topic == "hand" and seat is None and set(words.unknown) - _OF_A_PEEK:
        return None  # it may be a misheard name, and the wrong hand must not be shown
    return Request(topic, seat)
