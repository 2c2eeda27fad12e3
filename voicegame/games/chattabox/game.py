"""A whole game of Chattabox, from the welcome to the awards."""

from collections.abc import Sequence
from random import Random

from voicegame.dialogue.commands import Command
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.phrases import counted, joined
from voicegame.dialogue.scene import Button
from voicegame.dialogue.steps import Conversation, Stopped
from voicegame.games.chattabox import lines
from voicegame.games.chattabox.card import play_card
from voicegame.games.chattabox.match import ChattaboxMatch
from voicegame.games.chattabox.rules import DECK, AbandonRound, Deal, Move, shuffle
from voicegame.judge.judge import Judge
from voicegame.word_games.disputes import settle_objection
from voicegame.word_games.match import OBJECTIONS
from voicegame.word_games.rounds import finish, play_rounds, welcome


def host_chattabox(
    options: GameOptions, mode: PlayMode, moves: Sequence[Move], judge: Judge
) -> Conversation[None]:
    match = ChattaboxMatch(options, mode, moves, judge)
    greeting, rules = match.vary(lines.WELCOME), lines.rules(options.seconds)
    prompts = [lines.your_letter(letter) for letter in dict.fromkeys(DECK)]
    yield from welcome(match, greeting, rules, prompts, resumed=bool(moves))
    yield from play_rounds(match, _deal, _play_turn, _summary)
    yield from finish(match, _ending(match))


def _deal(match: ChattaboxMatch) -> Deal:
    return shuffle(match.game, Random(f"{match.options.seed} {match.game.round}"))


def _play_turn(match: ChattaboxMatch) -> Conversation[None]:
    played = len(match.game.played)
    yield from play_card(match)
    if match.game.stalled and len(match.game.played) > played:
        yield from _ask_whether_to_go_on(match)


def _ask_whether_to_go_on(match: ChattaboxMatch) -> Conversation[None]:
    yield from match.show(
        "paused",
        Button("judge", "Go on", Command.YES, match.this_turn, key="y", tone="yes"),
        Button("judge", "Next topic", Command.NEXT_TOPIC, match.this_turn, key="n"),
    )
    command = yield from match.talk.wait_for(
        "Three laps without an answer. Shall we go on? Yes, next topic, or stop.",
        (Command.YES, Command.READY, Command.NO, Command.NEXT_TOPIC, *OBJECTIONS),
        match.talk.patience,
        optional=True,
    )
    if command in OBJECTIONS:
        yield from settle_objection(match, command)
    elif command in (Command.NO, Command.NEXT_TOPIC):
        yield from match.make(AbandonRound())
    elif not command and not match.mode.typed:
        raise Stopped


def _summary(match: ChattaboxMatch) -> str:
    game = match.game
    if game.seats == 1:
        return f"Round over, with {counted(_misses(match, game.round - 1), 'slip')}."
    scores = game.pad[-1]
    return joined(
        match.vary(lines.ROUND_WON).format(match.players[scores.index(0)]) if 0 in scores else "",
        "" if game.over else lines.standings(match.players, game.totals),
    )


def _ending(match: ChattaboxMatch) -> str:
    game = match.game
    if game.seats > 1:
        return joined(match.scores(), lines.victory(match.winners, min(game.totals)))
    slips = _misses(match)
    right = counted(len(game.played) - slips, "right answer")
    return f"That's {right} and {counted(slips, 'slip')}. Well played!"


def _misses(match: ChattaboxMatch, round_index: int | None = None) -> int:
    return sum(bool(p.call.miss) for p in match.game.played if round_index in (None, p.round))
