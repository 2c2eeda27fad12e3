"""Who is playing: take the names, read the table back, and mend it one name at a time."""

import re
from collections import Counter

from rapidfuzz import fuzz, process

from voicegame.dialogue.commands import Command, wordings
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.names import EVERYONE, NameBook, spelt_name, typed_names
from voicegame.dialogue.options import MOST_PLAYERS, check_names
from voicegame.dialogue.phrases import command_of, joined, listed
from voicegame.dialogue.scene import Button, Scene
from voicegame.dialogue.steps import Anything, Ask, Conversation, Said, Stopped
from voicegame.dialogue.table_talk import TableTalk
from voicegame.judge.judge import Judge
from voicegame.judge.spelling import plain
from voicegame.problem import Problem

COLOURS = (
    *("Red", "Blue", "Green", "Yellow", "Purple", "Orange"),
    *("Pink", "Silver", "Gold", "White", "Black", "Brown"),
)
REPLY_SECONDS = 8
MOST_MUDDLES = 3  # replies in a row with no name in them, after which it may be a television
ALIKE = 50  # out of 100: near enough to be a correction of that name
FIRST_NAMES = "first-names"
SECOND_GOES = ("Say that name again, or spell it.", "Spell it for me, letter by letter.")
SPELLING_HINT = "It is spelt J-O-A-N."

_NO = re.compile(r"^(?:(?:no|nope|nah|wrong|sorry|i said)\b\W*)+", re.I)
_INSTEAD = re.compile(r"\b(?:(?:it'?s )?not|but|should be|instead of)\b", re.I)
_LEFT_OUT = re.compile(r"^(and|plus|add)\b|(you('ve)? )?(forgot\w*|missed)\b|is missing", re.I)
_NOT_PLAYING = re.compile(r"\b(remove|there'?s no)\b|('s not| is not| isn'?t) (playing|here)", re.I)


class TypedInstead(Exception):
    """Names from the keyboard or the judge's phone need no checking."""


class RollCall:
    def __init__(self, talk: TableTalk, judge: Judge, last_players: tuple[str, ...]) -> None:
        self._talk, self._judge = talk, judge
        earlier = (name.title() for name in reversed(talk.mode.memory.guests))
        self._regulars = (*last_players, *earlier)
        self._book = NameBook(self._regulars, ())
        self._names: list[str] = []
        self._approved: set[str] = set()
        self._goes: Counter[int] = Counter()  # at mending each seat's name

    def take(self) -> Conversation[tuple[str, ...]]:
        if self._talk.mode.typed:
            question = "Who's playing? Type the names, with commas between."
            while not (yield from self._seat((yield from self._typed(question)))):
                pass
            yield from self._talk.say(f"That's {listed(self._names)}.")
            return tuple(self._names)
        first_names = [entry.name for entry in self._judge.topic(FIRST_NAMES).entries]
        self._book = NameBook(self._regulars, first_names)
        try:
            yield from self._collect("Who's playing? Tell me the first name.")
            while not (yield from self._is_the_table_right()):
                if not self._names:
                    yield from self._collect("So who's playing?")
        except TypedInstead:
            yield from self._talk.say(f"That's {listed(self._names)}.")
        return tuple(self._names)

    def _typed(self, question: str) -> Conversation[tuple[str, ...]]:
        reply = yield from self._ask(question, Anything(), self._talk.patience)
        if reply is None:
            raise Stopped
        return typed_names(reply.hearing.text)

    def _collect(self, question: str) -> Conversation[None]:
        latest: tuple[str, ...] = ()
        muddles = 0
        while len(self._names) < MOST_PLAYERS and not (self._names and muddles >= MOST_MUDDLES):
            reply = yield from self._listen(question)
            if reply is None and not self._names:
                raise Stopped
            if reply is None:
                return
            text, before = reply.hearing.text, list(self._names)
            is_everyone = bool(EVERYONE.search(text))
            if latest and _NO.match(text) and not is_everyone:
                yield from self._correct(text, latest)
            else:
                yield from self._seat(self._book.heard_in(reply.hearing))
            if is_everyone and self._names:
                return
            latest = tuple(name for name in self._names if name not in before)
            muddles = 0 if latest else muddles + 1
            question = "I didn't catch a name. Who's playing?"
            if self._names:
                question = joined(
                    f"{listed(latest)}." if latest else "", "Who's next? Or say, that's everyone."
                )

    def _is_the_table_right(self) -> Conversation[bool]:
        question = f"So that's {listed(self._names)}. Is that right?"
        for _ in range(MOST_MUDDLES):
            reply = yield from self._listen(question, Command.YES, Command.NO)
            if reply is None:
                break
            text, agrees = reply.hearing.text, self._talk.agreement(reply)
            if _LEFT_OUT.search(_NO.sub("", text)):
                yield from self._seat(self._book.names_in(_LEFT_OUT.sub(",", _NO.sub("", text))))
                return False
            if agrees:
                break
            if agrees is False or any(p.search(text) for p in (_NO, _INSTEAD, _NOT_PLAYING)):
                yield from self._correct(text, tuple(self._names))
                return False
            question = f"Sorry. Is it {listed(self._names)}? Yes or no."
        return True

    def _correct(self, text: str, among: tuple[str, ...]) -> Conversation[None]:
        """From "no, it's Priya, not Prayer", or as little of that as was said."""
        said = self._book.names_in(_INSTEAD.sub(",", _NOT_PLAYING.sub(",", _NO.sub("", text))))
        wrong = [name for name in said if name in among]
        right = [name for name in said if name not in self._names]
        if _NOT_PLAYING.search(text) and wrong:
            self._names.remove(wrong[0])
            return
        if len(right) == 1 and len(wrong) != 1:
            nearest = process.extractOne(right[0], among, scorer=fuzz.ratio, processor=plain)
            wrong = [nearest[0]] if nearest and nearest[1] >= ALIKE else []
        if len(wrong) != 1:
            yield from self._find_the_wrong_one(among)
        elif len(right) != 1 or not (yield from self._seat(tuple(right), instead_of=wrong[0])):
            yield from self._mend(wrong[0])

    def _find_the_wrong_one(self, among: tuple[str, ...]) -> Conversation[None]:
        """By yes and no, since a name that was misheard once would be again."""
        suspects = [name for name in among if name not in self._approved]
        for name in sorted(suspects, key=self._book.knows):
            is_the_only_one = len(among) == 1
            if is_the_only_one or (yield from self._is_wrong(name)):
                return (yield from self._mend(name))
            self._approved.add(name)
        self._approved.clear()
        yield from self._collect("Then who have I missed?")

    def _is_wrong(self, name: str) -> Conversation[bool]:
        return (yield from self._talk.yes_or_no(f"Is {name} right?", REPLY_SECONDS)) is False

    def _mend(self, wrong: str) -> Conversation[None]:
        seat = self._names.index(wrong)
        for question in SECOND_GOES[self._goes[seat] :]:
            self._goes[seat] += 1
            # No name is favoured, since that may be what went wrong.
            reply = yield from self._ask(question, Anything(SPELLING_HINT), REPLY_SECONDS)
            text = reply.hearing.text if reply else ""
            if re.search(r"\b(nobody|no one)\b", text, re.I) or _NOT_PLAYING.search(text):
                self._names.remove(wrong)
                return
            if reply and reply.typed:
                names = typed_names(text)
            else:
                names = (spelt,) if (spelt := spelt_name(text)) else self._book.names_in(text)
            if wrong not in names and (yield from self._seat(names, instead_of=wrong)):
                return
        self._names[seat] = next(colour for colour in COLOURS if colour not in self._names)
        yield from self._talk.say(f"I can't catch it, so I'll call you {self._names[seat]}.")

    def _seat(self, new: tuple[str, ...], instead_of: str = "") -> Conversation[bool]:
        if not new or not (self._talk.mode.typed or all(map(self._judge.sayable, new))):
            return False
        seat = self._names.index(instead_of) if instead_of else len(self._names)
        names = [*self._names[:seat], *new, *self._names[seat + 1 :]]
        try:
            check_names(names)
        except Problem as problem:
            yield from self._talk.say(str(problem))
            return False
        self._names = names
        return True

    def _listen(self, question: str, *commands: str) -> Conversation[Said | None]:
        hint = f"Names: {', '.join(self._book.regulars[:6] or ('Ana', 'Ben'))}. That's everyone."
        favoured = (*wordings(Command.YES, Command.NO), "that's everyone", *self._book.names)
        while True:
            seconds = REPLY_SECONDS if self._names else self._talk.patience
            reply = yield from self._ask(question, Anything(hint, commands, favoured), seconds)
            if not (reply and reply.typed) or command_of(reply, *commands):
                return reply
            if not reply.hearing.text and self._names:
                return None
            new = typed_names(reply.hearing.text)
            if not {*new}.isdisjoint(self._names):
                self._names = []  # it is the whole table afresh
            if (yield from self._seat(new)):
                raise TypedInstead

    def _ask(
        self, question: str, wanted: Anything, seconds: float | None
    ) -> Conversation[Said | None]:
        ask = Ask(question, wanted, seconds)
        return ask_for_words(self._talk, tuple(self._names), "Names", ask)


def ask_for_words(
    talk: TableTalk, players: tuple[str, ...], label: str, ask: Ask
) -> Conversation[Said | None]:
    """`label` is for the box in which they may be typed instead."""
    buttons = [Button("judge", label, label.lower(), ask.prompt, kind="text")]
    if Command.YES in ask.expected.commands:
        buttons.append(Button("judge", "Yes", Command.YES, ask.prompt, tone="yes"))
        buttons.append(Button("judge", "No", Command.NO, ask.prompt, tone="no"))
    yield from talk.show(Scene(Lobby(players, ask.prompt), tuple(buttons)))
    reply = yield from talk.ask(ask)
    while isinstance(reply, Said) and not reply.typed and not reply.hearing.text.strip(" .!?"):
        reply = yield from talk.keep_listening()
    return reply if isinstance(reply, Said) else None
