"""The games on offer. A new one is added here."""

from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter

from voicegame.host.chaos.game import host_chaos
from voicegame.host.chaos.seating import check_chaos, replay_chaos
from voicegame.host.chattabox.game import host_chattabox
from voicegame.host.chattabox.match import topic_of
from voicegame.host.options import GameOptions, Setting, check
from voicegame.host.steps import Conversation
from voicegame.judge.judge import Judge
from voicegame.rules import chattabox
from voicegame.rules.chaos.moves import Move as ChaosMove
from voicegame.saves.games import SavedGame


def check_game(options: GameOptions, judge: Judge) -> None:
    """Refuse now what would otherwise fail in the middle of the game."""
    check(options)
    if options.game == "chattabox":
        for round_index in range(len(options.topics)):
            topic_of(judge, options, round_index)
    elif options.players or options.bots:
        check_chaos(options)


def saved_moves(saved: SavedGame) -> list[Any]:
    """Raises ValueError unless they make a legal game."""
    options = saved.options
    moves: list[Any]
    if options.game == "chattabox":
        moves = list(map(TypeAdapter(chattabox.Move).validate_json, saved.moves))
        chattabox.replay(len(options.players), len(options.topics), moves)
    else:
        moves = list(map(TypeAdapter(ChaosMove).validate_json, saved.moves))
        replay_chaos(options, moves)
    return moves


def host(
    options: GameOptions, setting: Setting, moves: Sequence[Any], judge: Judge
) -> Conversation[None]:
    if options.game == "chattabox":
        return host_chattabox(options, setting, moves, judge)
    return host_chaos(options, setting, moves)
