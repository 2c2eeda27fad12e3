"""From something said in the room to a move, a question or a refusal.

Only the public view comes in, so nothing that is asked or refused here can give away a secret.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from rapidfuzz import fuzz, process

from voicegame.dialogue.commands import Command, wordings
from voicegame.dialogue.phrases import (
    agreement,
    listed,
    plain_words,
)
from voicegame.dialogue.steps import OneOf, Said
from voicegame.dialogue.vocabulary import without_filler
from voicegame.games.chaos import requests
from voicegame.games.chaos.intents import VERBS, Intent, granting, intent_in, speakers
from voicegame.games.chaos.narrowing import Fork, fork
from voicegame.games.chaos.refusals import NOT_TAKEN, why_not
from voicegame.games.chaos.requests import Request, request_in
from voicegame.games.chaos.rules.effects import REVEALING
from voicegame.games.chaos.rules.legal import possible_moves
from voicegame.games.chaos.rules.moves import Choose, Draw, Play, SeatMove
from voicegame.games.chaos.rules.view import CARDS_LOOKED_AT, Public
from voicegame.games.chaos.sayings import CHOOSING, in_words, sayings, spelled_out
from voicegame.games.chaos.words import NUMBERS, Word, Words, read
from voicegame.judge.ruling import Hearing
from voicegame.judge.spelling import form

MOST_WAYS_READ_OUT = 4
NEAR_ENOUGH_PHRASE = 72  # out of 100
ALSO_SAID = {"exclamation mark": "bang", "O": "oh"}
NEVER_MIND = ("cancel", "back", "go back", "never mind", "nobody", "neither", "none")


@dataclass(frozen=True)
class ByNumber:
    """A card chosen by its place in a list that only its owner sees."""

    seat: int
    number: int


@dataclass(frozen=True)
class Confirm:
    question: str
    move: SeatMove | ByNumber


@dataclass(frozen=True)
class WhichOne:
    question: str
    fork: Fork
    so_far: tuple[Word, ...]


@dataclass(frozen=True)
class Refusal:
    reason: str


Query: TypeAlias = Confirm | WhichOne
Understood: TypeAlias = SeatMove | ByNumber | Query | Refusal | Request


@dataclass(frozen=True)
class Ear:
    public: Public
    players: Sequence[str]
    people: int  # the first seats; the rest are computers

    def expected(self, asked: Query | None) -> OneOf:
        first, last = self.players[0], self.players[-1]
        # One long sentence, since Whisper copies the style, and would cut commands into pieces.
        hint = (
            f"{listed(self.players)} are playing a card game. {first} says steal {last}'s C for "
            "Charlie or play the H for Hotel or trade my A for Alpha for the O for Oscar or "
            "discard the S for Sierra."
        )
        replies = (Command.YES, Command.NO) if isinstance(asked, Confirm) else ()
        return OneOf(tuple(dict.fromkeys(self._phrases(asked))), hint, replies)

    def hears_a_move(self, said: Said) -> bool:
        """Whether these are plainly the words of a move, legal or not."""
        words = read(said.hearing.text, self.players, typed=said.typed)
        if said.button or words.unknown or set(words.known).isdisjoint(VERBS):
            return False
        return intent_in(words.known, self.public) is not None

    def understand(self, said: Said, asked: Query | None = None) -> Understood | None:
        """None for the room's own chatter."""
        text = said.hearing.text
        if asked and plain_words(text) in (*wordings(Command.NO), *NEVER_MIND):
            return Refusal("Okay.")
        if isinstance(asked, WhichOne) and (answer := self._answer(said, asked)):
            return answer
        if asked and not self.hears_a_move(said):  # "not" is a card here
            agrees = agreement(said, tuple(self.players))
            if agrees is False:
                return Refusal("Okay.")
            if isinstance(asked, Confirm) and agrees:
                return asked.move
        if isinstance(asked, Confirm) and plain_words(text) in wordings(Command.YES):
            return asked  # a doubtful yes is not enough
        if not said.typed and plain_words(text) in map(plain_words, self.players):
            return None  # somebody may be called Not, or Draw
        if request := request_in(text, self.players, typed=said.typed):
            return request
        words = read(text, self.players, typed=said.typed)
        if words.known == ("not",) and len(without_filler(text).split()) > 1 and not said.typed:
            return None  # "not now", "I will not"
        intent = intent_in(words.known, self.public) if words.known and not words.unknown else None
        if intent is None:
            return self._nearest(said, words, asked) or self._puzzled(said, words)
        understood = self._grant(intent, words, said) or self._nearest(said, words, asked)
        said_again = isinstance(asked, Confirm) and understood == asked
        if said_again and isinstance(understood, Confirm) and said.hearing.clarity == "clear":
            return understood.move
        return understood

    def _phrases(self, asked: Query | None) -> Iterator[str]:
        public = self.public
        if isinstance(asked, Confirm):
            yield from (*wordings(Command.YES, Command.NO), "cancel")
        elif asked:
            yield from (*asked.fork.ways, *map(spelled_out, asked.fork.ways), "cancel", "no")
            yield from (ALSO_SAID[way] for way in asked.fork.ways if way in ALSO_SAID)
        for seat in range(self.people):
            for move in possible_moves(public, seat):
                yield from sayings(move, self.players, public.stage)
        if public.stage == "pause":
            # Whoever says it gets an answer now, even if they plainly have none to play.
            yield from ("not", *(f"{name} says not" for name in self.players[: self.people]))
            return
        for number in NUMBERS[: self._choices()]:
            yield from (f"number {number}", number, f"{CHOOSING[public.stage]} number {number}")
        if public.stage == "turn":
            yield from ("steal", "trade", "discard", "take", "guess", "look")
        yield from requests.PHRASES
        yield from (f"{name} peeks" for name in self.players[: self.people])

    def _choices(self) -> int:
        public = self.public
        if public.stage not in CHOOSING or public.waiting_for is None:
            return 0
        if public.stage == "keep":
            return min(public.pile, CARDS_LOOKED_AT)
        return public.hand_size(public.waiting_for)

    def _answer(self, said: Said, asked: WhichOne) -> Understood | None:
        """An answer finishes the sentence that led to the question."""
        words = read(said.hearing.text, self.players, typed=said.typed, answering=True)
        if words.unknown or not words.known:
            return None
        if asked.fork.blank == "seat":
            whole = (*words.known[:1], *asked.so_far)
        elif (
            words.known[0] in asked.so_far[:2]
            and asked.fork.blank == "card"
            and self.public.stage == "turn"
        ):
            whole = (*asked.so_far, *words.known[1:])  # "guess", and then "guess an action"
        else:
            whose = {"named": ("their",), "giving": ("my",)}.get(asked.fork.blank, ())
            whole = (*asked.so_far, *whose, *words.known)
        intent = intent_in(whole, self.public)
        if intent is None:
            return None
        understood = self._grant(intent, replace(words, known=whole), said)
        starts_afresh = isinstance(understood, Refusal) and words.known[0] in VERBS
        return None if starts_afresh else understood

    def _nearest(self, said: Said, words: Words, asked: Query | None) -> Understood | None:
        """Garbled speech that is much like an expected phrase is put back as a question."""
        phrase = said.hearing.resembles
        if not (phrase or said.typed) and words.unknown:
            phrase = self._spelt_like(said.hearing.text, asked)
        if not phrase:
            return None
        meant = self.understand(replace(said, hearing=Hearing(phrase, "doubtful")), asked)
        if isinstance(meant, Confirm) and words.stranger:
            return replace(meant, question=f"I don't know {words.stranger}. {meant.question}")
        return meant if asked or isinstance(meant, Query | Request) else None

    def _spelt_like(self, text: str, asked: Query | None) -> str:
        phrases = self.expected(asked).phrases
        near = process.extractOne(
            text, phrases, scorer=fuzz.ratio, processor=form, score_cutoff=NEAR_ENOUGH_PHRASE
        )
        return near[0] if near and " " in near[0] and near[0] != text else ""

    def _puzzled(self, said: Said, words: Words) -> Refusal | None:
        has_a_verb = any(word in VERBS for word in words.known[:2])
        if words.stranger and (said.typed or (has_a_verb and len(words.unknown) == 1)):
            return Refusal(f"Nobody here is called {words.stranger}. It's {listed(self.players)}.")
        if said.typed:
            if not said.hearing.text:
                return None
            return Refusal("I don't know that move. Type help to see what you can do.")
        if self.public.stage == "pause":
            return None  # "that's not fair" is no NOT!
        nearly = (
            has_a_verb and words.began_well and len(words.unknown) == 1 and "not" not in words.known
        )
        return Refusal(NOT_TAKEN) if nearly or said.hearing.clarity == "doubtful" else None

    def _grant(self, intent: Intent, words: Words, said: Said) -> Understood | None:
        public, seats = self.public, speakers(intent, self.public, self.people)
        if intent.number is not None and seats == [public.waiting_for]:
            if intent.number > self._choices():
                return Refusal(f"Choose a number from 1 to {self._choices()}.")
            choice = ByNumber(seats[0], intent.number)
            return choice if said.typed else Confirm(f"Number {intent.number}?", choice)
        moves = granting(intent, public, self.people)
        offhand = not said.typed and not words.spelled and not set(words.known) & set(VERBS)
        if not moves:
            if not said.typed and (offhand or intent.kind == "done"):
                return None
            return Refusal(why_not(intent, public, self.players, self.people))
        if len(moves) > 1:
            return self._which_one(moves, words.known)
        (move,) = moves
        doubtful = offhand or said.hearing.clarity != "clear"
        if doubtful or (not said.typed and self._cannot_be_undone(move, intent, words)):
            return Confirm(f"{in_words(move, self.players, public.stage)}?", move)
        return move

    def _which_one(self, moves: list[SeatMove], so_far: tuple[Word, ...]) -> WhichOne:
        split = fork(moves, self.players)
        *others, last = split.ways
        if len(split.ways) > MOST_WAYS_READ_OUT or split.blank == "seat":
            return WhichOne(split.question, split, so_far)
        ways = f"{', '.join(others)}, or {last}?"
        return WhichOne(f"{split.question} {ways[0].upper()}{ways[1:]}", split, so_far)

    def _cannot_be_undone(self, move: SeatMove, intent: Intent, words: Words) -> bool:
        match move:
            case Draw():
                # "Draw a card" and "Ana draws" are too long to come from a stray sound.
                return intent.seat is None and "card" not in words.known
            case Choose():
                return True
            case Play(card=card):
                return card in (*REVEALING, "discard-hand")
        return False
