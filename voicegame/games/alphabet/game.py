"""A whole game of Alphabet, from the welcome to the awards."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from voicegame.dialogue.events import Event
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.phrases import joined
from voicegame.dialogue.steps import Conversation
from voicegame.games.alphabet import lines
from voicegame.games.alphabet.match import AlphabetMatch
from voicegame.games.alphabet.rules import LETTERS, Move, RunOut, StartRound
from voicegame.judge.judge import Judge
from voicegame.word_games.rounds import finish, play_rounds, welcome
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
    greeting, rules = match.vary(lines.WELCOME), lines.rules(options.seconds)
    prompts = (lines.YOUR_GO, *map(lines.used_up, LETTERS))
    yield from welcome(match, greeting, rules, prompts, resumed=bool(moves))
    yield from play_rounds(match, _start, _play_turn, _summary)
    yield from finish(match, lines.victory(match.winners, max(match.game.totals)))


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
    event = TurnBegun(player, match.options.topics[game.round], tuple(game.free))
    # The round's last miss needs no word, since the winner is named next.
    cost = match.vary(lines.IS_OUT).format(player) if len(game.still_in) > 2 else ""
    prompt = f"{player}. {lines.your_go(game.free)}"
    yield from take_turn(match, event, prompt, game.free, game.gone, cost)
    after = match.game
    if after.in_round and len(after.played) > len(game.played) and after.free != game.free:
        yield from match.talk.say(lines.used_up(after.played[-1].call.letter))


def _summary(match: AlphabetMatch) -> str:
    game = match.game
    winners = [match.players[seat] for seat in game.still_in]
    if len(winners) == 1:
        outcome = match.vary(lines.LAST_ONE_IN).format(*winners)
    else:
        outcome = joined("" if game.free else "Every letter has gone!", lines.all_still_in(winners))
    return joined(outcome, "" if game.over or game.round == 1 else match.scores())
