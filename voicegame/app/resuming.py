"""Which game `voicegame resume` carries on, and telling the table."""

from voicegame.dialogue.phrases import listed
from voicegame.games import GAMES
from voicegame.saves.files import too_new
from voicegame.saves.games import GameInUse, SavedGame, latest_first, numbered_files, read_game


def latest_unfinished() -> tuple[SavedGame | None, str]:
    """With a word about any later game that had to be passed over."""
    news = ""
    for path in latest_first():
        try:
            saved = read_game(path)
        except GameInUse:
            news = "The latest game is being played in another window."
        else:
            if saved.result is None:
                return saved, news
    return None, news


def introduction(saved: SavedGame) -> str:
    if saved.options.game not in GAMES:
        raise too_new(saved.path)
    number, title = numbered_files().index(saved.path) + 1, GAMES[saved.options.game].title
    players = listed(saved.options.players) or "computer players"
    began = f"{saved.started.day} {saved.started:%B}"
    return f"Carrying on game {number}, from {began}: {title.strip('!')}, with {players}."
