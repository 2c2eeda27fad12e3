"""The choices that belong to CHAOS!."""

from dataclasses import replace
from typing import Annotated

from typer import Option

from voicegame.dialogue.options import GameOptions, tidy
from voicegame.games.chaos.seating import check_chaos
from voicegame.problem import Problem

VARIANTS = ("partners", "perfect-order", "mass", "tournament")
ONE_DECK_SEATS = 4


def chaos_flags(
    options: GameOptions,
    bots: Annotated[int, Option(min=0, help="Computer players.")] = 0,
    variant: Annotated[
        list[str] | None, Option(metavar="|".join(VARIANTS), help="Repeat to combine.")
    ] = None,
) -> GameOptions:
    return replace(options, bots=bots, variants=tuple(dict.fromkeys(variant or ())))


def check_options(options: GameOptions) -> None:
    for name in options.variants:
        if name not in VARIANTS:
            raise Problem(f"There is no variant {tidy(name)}. Choose from {', '.join(VARIANTS)}.")
    if options.players or options.bots:
        check_chaos(options)


def fit_to_table(options: GameOptions) -> GameOptions:
    """Whoever turns up gets a game of CHAOS!: an opponent for one, a second deck for a crowd."""
    if len(options.players) == 1:
        return replace(options, bots=1)
    if len(options.players) > ONE_DECK_SEATS and not {"mass", "partners"} & {*options.variants}:
        return replace(options, variants=(*options.variants, "mass"))
    return options
