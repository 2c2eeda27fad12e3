"""Alphabet: the free letters, who is still in, and the score pad."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal, TypeAlias

from voicegame.word_games.rules import Call, IllegalMove, NewTopic, Overturn, WordGame

LETTERS = "ABCDEFGHIJKLMNOPRSTW"
FEWEST_PLAYERS = 2


@dataclass(frozen=True)
class StartRound:
    starter: int
    kind: Literal["start"] = "start"


@dataclass(frozen=True)
class RunOut:
    """The topic has no answer left for any free letter, which is as if they had all gone."""

    kind: Literal["run-out"] = "run-out"


Move: TypeAlias = StartRound | Call | Overturn | NewTopic | RunOut


@dataclass(frozen=True)
class Alphabet(WordGame):
    starter: int | None = None
    free: str = LETTERS
    out: tuple[int, ...] = ()

    @property
    def gone(self) -> str:
        return "".join(letter for letter in LETTERS if letter not in self.free)

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.seats) if seat not in self.out)

    @property
    def leaders(self) -> tuple[int, ...]:
        return self.with_total(max(self.totals))


def replay(seats: int, rounds: int, moves: Iterable[Move]) -> Alphabet:
    return reduce(play, moves, Alphabet(seats, rounds))


def play(game: Alphabet, move: Move) -> Alphabet:
    match move:
        case StartRound(seat) if not game.in_round and not game.over and 0 <= seat < game.seats:
            return replace(game, starter=seat, turn=seat, free=LETTERS, out=(), in_round=True)
        case Call() if game.in_round:
            return _call(game, move)
        case Overturn() if game.before_last_call:
            return _call(game.before_last_call, game.opposite_call)
        case RunOut() if game.in_round:
            return _score(game)
        case NewTopic() if game.in_round and move.round == game.round:
            return game
    raise IllegalMove(f"{move.kind} cannot be played now")


def _call(game: Alphabet, call: Call) -> Alphabet:
    """An answer that people allowed, and that began with no free letter, uses none up."""
    game = game.noting(call)
    if call.miss:
        game = replace(game, out=(*game.out, game.turn))
    else:
        game = replace(game, free=game.free.replace(call.letter, ""))
    if len(game.still_in) <= 1 or not game.free:
        return _score(game)
    following = (seat for seat in game.still_in if seat > game.turn)
    return replace(game, turn=next(following, game.still_in[0]))


def _score(game: Alphabet) -> Alphabet:
    wins = tuple(int(seat in game.still_in) for seat in range(game.seats))
    return replace(game, pad=(*game.pad, wins), in_round=False)
