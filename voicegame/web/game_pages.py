"""The games' own scripts and styles, found through the registry.

A game's `pages/pages.js` exports what static/js/games.d.ts describes, and every style sheet
beside it is loaded. All load with the page, so that nothing is fetched in the middle of a game.
"""

from pathlib import Path

from voicegame import word_games
from voicegame.games import GAMES

FOLDERS = {
    "/word-games": Path(word_games.__file__).parent / "pages",
    **{f"/games/{name}": game.pages for name, game in GAMES.items()},
}


def files() -> dict[str, Path]:
    """By route."""
    return {
        f"{route}/{path.name}": path
        for route, folder in FOLDERS.items()
        for path in sorted(folder.glob("*"))
    }


def script() -> bytes:
    """A game with no pages is played in the terminal alone, and must not break the others'."""
    names = [name for name, game in GAMES.items() if (game.pages / "pages.js").exists()]
    lines = [f'import {name} from "/games/{name}/pages.js";' for name in names]
    return "\n".join([*lines, f"export const GAMES = {{ {', '.join(names)} }};"]).encode()


def styles() -> bytes:
    return b"\n".join(path.read_bytes() for path in files().values() if path.suffix == ".css")
