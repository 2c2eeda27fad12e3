"""`voicegame play` and `voicegame resume`."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, BadParameter, Option

from voicegame.app.flags import Flags, with_flags
from voicegame.app.game_flags import options_from, with_game_flags
from voicegame.dialogue.commands import Command
from voicegame.dialogue.options import GameOptions, split_list
from voicegame.dialogue.phrases import joined
from voicegame.games import GAMES, USUAL_GAME, game_named
from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.app.runner import GameRunner


@with_flags()
@with_game_flags
def play(
    flags: Flags,
    game: Annotated[
        str, Argument(metavar="GAME", help=f"One of {', '.join(GAMES)}.")
    ] = USUAL_GAME.name,
    players: Annotated[
        str | None, Option(metavar="ANA,BEN", help="Names, clockwise. The host asks if not given.")
    ] = None,
    seed: Annotated[int | None, Option(help="The same seed deals the same cards.")] = None,
    **given: Any,
) -> None:
    """Play a game."""
    from voicegame.app.runner import GameRunner

    try:
        chosen = game_named(game)
    except Problem as problem:
        raise BadParameter(str(problem)) from None
    options = options_from(chosen, split_list(players), new_seed() if seed is None else seed, given)
    runner = GameRunner(flags)
    runner.check(options)
    rules_given = bool(given["seconds"] or given["judge"])
    _until_stopped(runner, lambda: _play_games(runner, options, rules_given))


@with_flags()
def resume(
    flags: Flags,
    game: Annotated[
        int | None, Argument(help="Its number in `voicegame history`.", show_default="the latest")
    ] = None,
) -> None:
    """Carry on an unfinished game, at the same player and card."""
    from voicegame.app.resuming import introduction, latest_unfinished
    from voicegame.app.runner import GameRunner
    from voicegame.saves.games import numbered_game

    saved, news = latest_unfinished() if game is None else (numbered_game(game), "")
    if saved is None or saved.result:
        none = "There is no unfinished game to resume. Start one with `voicegame play`."
        raise Problem(joined(news, none))
    runner = GameRunner(flags)

    def carry_on() -> None:
        runner.say(joined(news, introduction(saved)))
        _play_from(runner, saved.options, lambda: runner.resume(saved.path))

    _until_stopped(runner, carry_on)


def new_seed() -> int:
    return secrets.randbelow(2**53)


def _until_stopped(runner: "GameRunner", games: Callable[[], None]) -> None:
    from voicegame.dialogue.steps import Stopped

    def farewell() -> str:
        carry_on = f"`voicegame resume` carries on from {'before that' if runner.loss else 'here'}."
        return joined("Stopped.", runner.loss, carry_on if runner.has_saved_game else "")

    try:
        with runner.open():
            games()
    except Stopped:
        print(farewell())
    except KeyboardInterrupt:
        print(farewell())
        raise


def _play_games(runner: "GameRunner", options: GameOptions, rules_given: bool) -> None:
    if runner.has_browser and not options.players and not options.bots:
        last = runner.as_last_time(GAMES[options.game])
        start_from = replace(options, players=last.players, helped=last.helped)
        if not rules_given:
            start_from = replace(
                start_from,
                seconds=last.seconds,
                player_seconds=last.player_seconds,
                judge=last.judge,
            )
        options = _from_form(runner, start_from) or options
    _play_from(runner, options, lambda: runner.play(options))


def _play_from(runner: "GameRunner", options: GameOptions, play: Callable[[], object]) -> None:
    """One game, and then as many more as the table asks for."""
    from voicegame.dialogue.setting_up import BackToTheForm

    while True:
        wish: str = Command.PLAY_AGAIN
        with suppress(BackToTheForm):
            play()
            wish = _offer_another(runner)
        if not wish:
            return
        options = (runner.latest or options).for_another_game(new_seed())
        if wish == Command.PLAY_AGAIN:
            unseated = replace(options, players=(), player_seconds={}, helped=None)
            options = _from_form(runner, options) or unseated
        play = partial(runner.play, options)


def _offer_another(runner: "GameRunner") -> str:
    from voicegame.dialogue.serving import offer_to_play_again
    from voicegame.dialogue.setting_up import offer_another_game
    from voicegame.dialogue.table_talk import TableTalk

    ending, mode = runner.screens.scene, runner.mode
    if mode.no_wait or not ending:
        return ""
    if mode.browser:
        return runner.loop.run(offer_another_game(ending))
    has_people = runner.latest and runner.latest.players
    if mode.offers and has_people and runner.loop.run(offer_to_play_again(TableTalk(mode), ending)):
        return Command.YES
    return ""


def _from_form(runner: "GameRunner", start_from: GameOptions) -> GameOptions | None:
    from voicegame.dialogue.setting_up import take_form

    return runner.loop.run(
        take_form(GAMES, start_from, runner.judge(), runner.check, runner.flags.typed)
    )
