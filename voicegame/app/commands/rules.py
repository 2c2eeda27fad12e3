"""`voicegame rules`."""

import shutil
import textwrap
from typing import Annotated

from typer import Argument

from voicegame.games import GAMES, game_named

WIDEST = 90


def rules(
    game: Annotated[
        str | None, Argument(help=f"One of {', '.join(GAMES)}.", show_default="all of them")
    ] = None,
) -> None:
    """Tell the rules of a game."""
    width = min(shutil.get_terminal_size().columns, WIDEST)
    pages = (
        [
            f"{each.title}: {each.blurb}",
            *each.rules(each.usual_options()).splitlines(),
            f"To play: voicegame play {each.name}",
        ]
        for each in ([game_named(game)] if game else GAMES.values())
    )
    print("\n\n\n".join("\n\n".join(textwrap.fill(part, width) for part in page) for page in pages))
