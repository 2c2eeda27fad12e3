"""The registry. Each game is a package here whose GAME describes it, and the first is the usual."""

from importlib import import_module

from voicegame.dialogue.game import Game, Games
from voicegame.dialogue.options import tidy
from voicegame.problem import Problem

NAMES = ("chattabox", "chaos", "alphabet")

GAMES: Games = {name: import_module(f"{__name__}.{name}").GAME for name in NAMES}
USUAL_GAME = GAMES[NAMES[0]]


def game_named(name: str) -> Game:
    """By its name, its title or the way that it sounds, in any letter case."""
    for game in GAMES.values():
        if name.casefold() in (game.name, game.title.casefold(), *game.spoken_names):
            return game
    raise Problem(f"There is no game called {tidy(name)}. Choose from {', '.join(GAMES)}.")
