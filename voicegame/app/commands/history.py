"""`voicegame history`."""

from pathlib import Path
from typing import Annotated

import typer

from voicegame.problem import Problem

RECENT_GAMES = 20


def history(
    game: Annotated[int | None, typer.Argument(help="Show this game's score pad.")] = None,
    csv: Annotated[Path | None, typer.Option(help="Write every score to this file.")] = None,
    every: Annotated[bool, typer.Option("--all", help="List more than the last 20.")] = False,
) -> None:
    """Show past games, their score pads, and each player's record."""
    from rich.console import Console

    from voicegame.drawing.tables import ScorePad, text_table
    from voicegame.games import GAMES
    from voicegame.saves.games import GameInUse, numbered_files, numbered_game, read_game
    from voicegame.saves.history import careers, export

    console = Console(markup=False, highlight=False, emoji=False)
    if game is not None:
        if not (result := numbered_game(game).result):
            raise Problem(f"Game {game} is unfinished. `voicegame resume {game}` carries it on.")
        console.print(ScorePad(result.players, result.pad))
        console.print(f"Won by {', '.join(result.winners)}.")
        return

    games = {}
    set_aside = 0  # such a file no longer has a number
    for number, path in enumerate(numbered_files(), 1):
        try:
            games[number - set_aside] = read_game(path)
        except GameInUse:
            continue
        except Problem as problem:
            typer.echo(problem, err=True)
            set_aside += not path.exists()

    if csv:
        export(games, csv)
        console.print(f"Wrote {csv}.")
    elif not games:
        console.print("No games yet. Start one with `voicegame play`.")
    else:
        rows = [
            (
                str(number),
                f"{saved.started:%Y-%m-%d %H:%M}",
                GAMES[name].title if (name := saved.options.game) in GAMES else name,
                ", ".join(saved.result.players if saved.result else saved.options.players),
                ", ".join(saved.result.winners) if saved.result else "(unfinished)",
            )
            for number, saved in games.items()
        ]
        columns = ("#", "Started", "Game", "Players", "Won by")
        console.print(text_table(columns, rows if every else rows[-RECENT_GAMES:]))
        records = [
            (
                career.name,
                str(career.games),
                str(career.wins),
                "" if career.usual_seconds is None else f"{career.usual_seconds:.1f} s",
                ", ".join(career.best_answers),
            )
            for career in careers(games.values())
        ]
        if records:
            console.print(text_table(("Player", "Games", "Wins", "Speed", "Best answers"), records))
        console.print("`voicegame history NUMBER` shows a game's score pad.")
