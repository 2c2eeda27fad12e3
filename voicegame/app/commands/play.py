"""`voicegame play` and `voicegame resume`."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from voicegame.app.flags import Flags, with_flags
from voicegame.dialogue.options import Game, GameOptions, Variant, tidy
from voicegame.judge.packs.listfile import named_file
from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.app.runner import GameRunner

CHATTABOX, CHAOS = "Chattabox", "CHAOS!"
VARIANTS: tuple[Variant, ...] = ("partners", "perfect-order", "mass", "tournament")


@with_flags()
def play(
    flags: Flags,
    game: Annotated[Game, Argument(help="Which game.")] = "chattabox",
    players: Annotated[
        str | None, Option(metavar="ANA,BEN", help="Names, clockwise. The host asks if not given.")
    ] = None,
    topics: Annotated[
        str | None,
        Option(
            metavar="A,B",
            help="Play exactly these: packs, paths of your own lists, or any wording.",
            rich_help_panel=CHATTABOX,
        ),
    ] = None,
    seconds: Annotated[
        str | None,
        Option(
            metavar="3[,ANA=6]",
            help="Time to begin an answer, and longer for some players.",
            show_default="3",
            rich_help_panel=CHATTABOX,
        ),
    ] = None,
    judge: Annotated[
        Literal["auto", "host"] | None,
        Option(
            help="With host, a person rules on every answer.",
            show_default="auto",
            rich_help_panel=CHATTABOX,
        ),
    ] = None,
    strict_articles: Annotated[
        bool, Option("--strict-articles", help="The Beatles is a T.", rich_help_panel=CHATTABOX)
    ] = False,
    bots: Annotated[int, Option(min=0, help="Computer players.", rich_help_panel=CHAOS)] = 0,
    variant: Annotated[
        list[str] | None,
        Option(metavar="|".join(VARIANTS), help="Repeat to combine.", rich_help_panel=CHAOS),
    ] = None,
    seed: Annotated[int | None, Option(help="The same seed deals the same cards.")] = None,
) -> None:
    """Play Chattabox or CHAOS!."""
    from voicegame.app.runner import GameRunner

    if game == "chattabox" and (bots or variant):
        raise Problem("--bots and --variant belong to CHAOS!. Try `voicegame play chaos`.")
    if game == "chaos" and topics is not None:
        raise Problem("--topics belongs to Chattabox. Try `voicegame play chattabox`.")
    names, topic_list = _split(players), _split(topics)
    usual_seconds, player_seconds = _clocks(seconds, names)
    options = GameOptions(
        game=game,
        players=names,
        seed=new_seed() if seed is None else seed,
        topics=topic_list,
        topic_files=_files_among(topic_list),
        seconds=usual_seconds,
        player_seconds=player_seconds,
        judge=judge or "auto",
        strict_articles=strict_articles,
        bots=bots,
        variants=_variants(variant or []),
    )
    runner = GameRunner(flags)
    runner.check(options)
    _until_stopped(runner, lambda: _play_games(runner, options, bool(seconds or judge)))


@with_flags()
def resume(
    flags: Flags,
    game: Annotated[
        int | None, Argument(help="Its number in `voicegame history`.", show_default="the latest")
    ] = None,
) -> None:
    """Carry on an unfinished game, at the same player and card."""
    from voicegame.app.runner import GameRunner
    from voicegame.saves.games import numbered_game, unfinished_games

    saved = next(unfinished_games(), None) if game is None else numbered_game(game)
    if saved is None or saved.result:
        raise Problem("There is no unfinished game to resume. Start one with `voicegame play`.")
    runner = GameRunner(flags)

    def carry_on() -> None:
        runner.resume(saved.path)
        _play_more(runner, saved.options)

    _until_stopped(runner, carry_on)


def new_seed() -> int:
    return secrets.randbelow(2**53)


def _until_stopped(runner: "GameRunner", games: Callable[[], None]) -> None:
    from voicegame.dialogue.steps import Stopped

    def farewell() -> str:
        saved = " `voicegame resume` carries on from here." if runner.has_saved_game else ""
        return f"Stopped.{saved}"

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
        last = runner.settings
        start_from = replace(options, players=last.players)
        if not rules_given:
            own_clocks = dict(last.player_seconds)
            start_from = replace(
                start_from, seconds=last.seconds, player_seconds=own_clocks, judge=last.judge
            )
        options = _from_form(runner, start_from) or options
    runner.play(options)
    _play_more(runner, options)


def _play_more(runner: "GameRunner", options: GameOptions) -> None:
    from voicegame.dialogue.setting_up import offer_another_game

    while runner.has_browser and not runner.flags.no_wait and runner.screens.scene:
        if not runner.loop.run(offer_another_game(runner.screens.scene.board)):
            return
        options = replace(options, players=runner.settings.players, seed=new_seed())
        options = _from_form(runner, options) or replace(options, players=(), player_seconds={})
        runner.play(options)


def _from_form(runner: "GameRunner", start_from: GameOptions) -> GameOptions | None:
    from voicegame.dialogue.setting_up import take_form

    return runner.loop.run(take_form(start_from, runner.judge(), runner.check))


def _split(text: str | None) -> tuple[str, ...]:
    return () if text is None else tuple(tidy(part) for part in text.split(","))


def _files_among(topics: tuple[str, ...]) -> dict[str, str]:
    return {topic: str(path) for topic in topics if (path := named_file(topic))}


def _clocks(text: str | None, names: tuple[str, ...]) -> tuple[float, dict[str, float]]:
    as_seated = {name.casefold(): name for name in names}
    clocks = {}
    for part in _split(text):
        name, _, number = (piece.strip() for piece in part.rpartition("="))
        try:
            clocks[as_seated.get(name.casefold(), name)] = float(number)
        except ValueError:
            raise Problem("--seconds takes a number, as in 3, or 3,Ana=6 for one player.") from None
    return clocks.pop("", GameOptions.seconds), clocks


def _variants(names: list[str]) -> tuple[Variant, ...]:
    for name in names:
        if name not in VARIANTS:
            raise Problem(f"There is no variant {tidy(name)}. Choose from {', '.join(VARIANTS)}.")
    return tuple(variant for variant in VARIANTS if variant in names)
