"""The games on offer. A new one is added here."""

from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter

from voicegame.dialogue.options import GameOptions, PlayMode, check
from voicegame.dialogue.steps import Conversation
from voicegame.games.chaos.game import host_chaos
from voicegame.games.chaos.rules.moves import Move as ChaosMove
from voicegame.games.chaos.seating import check_chaos, replay_chaos
from voicegame.games.chattabox import rules as chattabox
from voicegame.games.chattabox.game import host_chattabox
from voicegame.games.chattabox.match import topic_of
from voicegame.judge.judge import Judge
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
    options: GameOptions, mode: PlayMode, moves: Sequence[Any], judge: Judge
) -> Conversation[None]:
    if options.game == "chattabox":
        return host_chattabox(options, mode, moves, judge)
    return host_chaos(options, mode, moves)
