"""A whole game of Alphabet, from the welcome to the awards."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from voicegame.dialogue.events import Event
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.phrases import joined, listed
from voicegame.dialogue.steps import Conversation
from voicegame.games.alphabet import lines
from voicegame.games.alphabet.commentary import your_go
from voicegame.games.alphabet.match import AlphabetMatch
from voicegame.games.alphabet.rules import LETTERS, Move, RunOut, StartRound
from voicegame.judge.judge import Judge
from voicegame.word_games.ending import finish
from voicegame.word_games.rounds import Introduction, on_names, play_rounds, welcome, who_starts
from voicegame.word_games.standings import praise, standings
from voicegame.word_games.turn import take_turn


@dataclass(frozen=True)
class TurnBegun(Event):
    player: str
    topic: str
    letters: tuple[str, ...]  # still free
    event: Literal["turn"] = "turn"


def host_alphabet(
    options: GameOptions, mode: PlayMode, moves: Sequence[Move], judge: Judge
) -> Conversation[None]:
    match = AlphabetMatch(options, mode, moves, judge)
    greeting, aim = match.patter.any_of(lines.WELCOME), lines.AIM.format(seconds=options.seconds)
    words = Introduction(greeting, aim, lines.YOUR_GO, LETTERS, [lines.YOUR_GO])
    yield from welcome(match, words, resumed=bool(moves))
    yield from play_rounds(match, _start, _introduction, _play_turn, _summary)
    yield from finish(match)


def _start(match: AlphabetMatch) -> StartRound:
    game = match.game
    if game.starter is None:
        return StartRound(Random(match.options.seed).randrange(game.seats))
    return StartRound((game.starter + 1) % game.seats)


def _play_turn(match: AlphabetMatch) -> Conversation[None]:
    game, player = match.game, match.player
    if not match.judge.has_answer(match.topic, game.free, match.used):
        yield from match.make(RunOut())
        yield from match.talk.say(lines.NO_ANSWERS_LEFT)
        return
    event = TurnBegun(player, match.topics[game.round], tuple(game.free))
    yield from take_turn(match, event, f"{player}. {your_go(game.free)}", game.free, game.gone)


def _introduction(match: AlphabetMatch) -> str:
    game = match.game
    if game.played and game.played[-1].round == game.round:  # it has been resumed or reopened
        return lines.STILL_FREE.format(letters=listed(game.free))
    return joined(on_names(match, lines.NAMES), who_starts(match))


def _summary(match: AlphabetMatch) -> str:
    game, patter = match.game, match.patter
    winners = listed([match.players[seat] for seat in game.still_in])
    if len(game.still_in) == 1:
        outcome = joined(
            patter.vary(lines.LAST_ONE_IN, name=winners), praise(match, *game.still_in)
        )
    else:
        all_gone = "" if game.free else patter.aside(lines.ALL_GONE)
        outcome = joined(all_gone, patter.vary(lines.ALL_STILL_IN, names=winners))
    if game.round == 1 < game.rounds:  # the scores are plain enough
        return joined(outcome, patter.lesson(lines.MOST_ROUNDS, rounds=game.rounds))
    return joined(outcome, standings(match))
