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
from voicegame.games.chattabox.commentary import told, your_letter
from voicegame.games.chattabox.match import ChattaboxMatch
from voicegame.games.chattabox.rules import DECK, AbandonRound, Deal, Move, shuffle
from voicegame.judge.judge import Judge
from voicegame.word_games.disputes import settle_objection
from voicegame.word_games.ending import finish
from voicegame.word_games.match import OBJECTIONS
from voicegame.word_games.rounds import Introduction, on_names, play_rounds, welcome, who_starts
from voicegame.word_games.standings import praise, standings

PRACTICE_CARD = "B"


def host_chattabox(
    options: GameOptions, mode: PlayMode, moves: Sequence[Move], judge: Judge
) -> Conversation[None]:
    match = ChattaboxMatch(options, mode, moves, judge)
    words = Introduction(
        match.patter.any_of(lines.WELCOME),
        told(lines.AIM, options),
        your_letter(PRACTICE_CARD),
        PRACTICE_CARD,
        [your_letter(letter) for letter in dict.fromkeys(DECK)],
    )
    yield from welcome(match, words, resumed=bool(moves))
    yield from play_rounds(match, _deal, _introduction, _play_turn, _summary)
    yield from finish(match, _solo_ending(match))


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
        lines.STALLED,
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


def _introduction(match: ChattaboxMatch) -> str:
    game, patter = match.game, match.patter
    if game.seats == 1 or game.dealer is None:
        return on_names(match, lines.NAMES)
    if game.played and game.played[-1].round == game.round:  # it has been resumed or reopened
        return joined(*map(match.last_card, range(game.seats)))
    dealer = patter.lesson(lines.DEALER[min(game.round, 1)], name=match.players[game.dealer])
    return joined(on_names(match, lines.NAMES), dealer, who_starts(match))


def _summary(match: ChattaboxMatch) -> str:
    game, patter = match.game, match.patter
    if game.seats == 1:
        slips = _misses(match, game.round - 1)
        wordings = lines.SOLO_ROUND if slips else lines.SOLO_CLEAN_ROUND
        return patter.vary(wordings, slips=counted(slips, "slip"))
    outcome = lines.ROUND_GIVEN_UP
    if 0 in game.pad[-1]:
        seat = game.pad[-1].index(0)
        name = match.players[seat]
        won = patter.lesson(lines.OUT_WINS, name=name) or patter.vary(lines.ROUND_WON, name=name)
        outcome = joined(won, praise(match, seat))
    points = patter.lesson(lines.POINTS, rounds=counted(game.rounds, "round"))
    return joined(outcome, points, standings(match))


def _solo_ending(match: ChattaboxMatch) -> str:
    slips = _misses(match)
    right = counted(len(match.game.played) - slips, "right answer")
    return lines.SOLO_ENDING.format(right=right, slips=counted(slips, "slip"))


def _misses(match: ChattaboxMatch, round_index: int | None = None) -> int:
    return sum(bool(p.call.miss) for p in match.game.played if round_index in (None, p.round))
