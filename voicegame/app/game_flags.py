"""Each game's own options, gathered onto one command."""

from dataclasses import replace
from inspect import Parameter, signature
from typing import Any, get_args

from voicegame.app.flags import CommandFunction
from voicegame.dialogue.game import Game
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.phrases import listed
from voicegame.games import GAMES
from voicegame.problem import Problem

# Scripts may pass these to any game, since a game that has no use for them has always let them by.
LET_BY = ("seconds", "judge", "strict_articles")


def _parameters(game: Game) -> dict[str, Parameter]:
    _, *own = signature(game.flags).parameters.values()
    return {parameter.name: parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in own}


def _games_with(flag: str) -> list[Game]:
    return [game for game in GAMES.values() if flag in _parameters(game)]


EVERY_FLAG = {name: each for game in GAMES.values() for name, each in _parameters(game).items()}


def with_game_flags(command: CommandFunction) -> CommandFunction:
    """Show Typer every game's options in place of the command's `**given`."""
    for name, parameter in EVERY_FLAG.items():
        _, option = get_args(parameter.annotation)
        option.rich_help_panel = listed([game.title for game in _games_with(name)])
    *own, _ = signature(command).parameters.values()
    parameters = [*own, *EVERY_FLAG.values()]
    command.__dict__["__signature__"] = signature(command).replace(parameters=parameters)
    return command


def options_from(
    game: Game, players: tuple[str, ...], seed: int, given: dict[str, Any]
) -> GameOptions:
    own = _parameters(game)
    for name, value in given.items():
        if name not in (*own, *LET_BY) and value != EVERY_FLAG[name].default:
            others = _games_with(name)
            raise Problem(
                f"--{name.replace('_', '-')} belongs to {listed([each.title for each in others])},"
                f" as in `voicegame play {others[0].name}`."
            )
    options = replace(game.usual_options(), players=players, seed=seed)
    return game.flags(options, **{name: given[name] for name in own})
