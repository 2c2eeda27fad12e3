"""Game after game with nobody at a keyboard. Whatever goes wrong in one, the next can be played."""

import sys
from dataclasses import replace

from voicegame.app.commands.play import new_seed
from voicegame.app.crashes import report_crash
from voicegame.app.runner import GameRunner
from voicegame.dialogue import serving
from voicegame.dialogue.game import Game
from voicegame.dialogue.lobby import Lobby, TopicChoice
from voicegame.dialogue.options import GameOptions, tidy
from voicegame.dialogue.phrases import joined
from voicegame.dialogue.steps import Stopped
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games import GAMES, USUAL_GAME
from voicegame.problem import Problem
from voicegame.saves.games import SavedGame, latest_first, read_game


class Standby:
    def __init__(self, runner: GameRunner, seconds: float | None) -> None:
        self._runner = runner
        self._seconds = seconds

    def serve(self) -> None:
        runner, news = self._runner, "Hello."
        topics = tuple(TopicChoice(pack.name, pack.title) for pack in runner.judge().packs())
        while True:
            runner.loop.run(serving.invite(news))
            usual = self._usual(USUAL_GAME)
            form = Lobby(usual.players, "", usual, topics)
            news = self._answer(
                runner.loop.run(serving.wait_to_be_called(GAMES, form, runner.check))
            )

    def _answer(self, call: serving.Call) -> str:
        """Returns what to tell the room before waiting again."""
        self._runner.has_saved_game, self._runner.loss = False, ""
        try:
            self._play_games(call)
        except Stopped:
            news = "Goodbye for now."
        except Problem as problem:
            news = tidy(str(problem))
        except Exception as error:
            print(report_crash(error), file=sys.stderr)
            news = "Sorry, something went wrong."
        else:
            return "Thanks for playing."
        saved = "Your game is saved." if self._runner.has_saved_game else ""
        return joined(news, self._runner.loss or saved)

    def _play_games(self, call: serving.Call) -> None:
        runner, run = self._runner, self._runner.loop.run
        saved = _left_unfinished()
        if saved and run(
            serving.offer_to_resume(self._talk(), call, GAMES[saved.options.game], saved.options)
        ):
            options = saved.options
            runner.resume(saved.path)
        else:
            options = run(serving.set_up(GAMES, self._talk(), call, runner.judge(), self._usual))
            options = runner.play(options)
        while (ending := runner.screens.scene) and run(
            serving.offer_to_play_again(self._talk(), ending)
        ):
            options = runner.play(options.for_another_game(new_seed()))

    def _talk(self) -> TableTalk:
        return TableTalk(self._runner.mode)

    def _usual(self, game: Game) -> GameOptions:
        last = self._runner.as_last_time(game)
        return replace(last, seed=new_seed(), seconds=self._seconds or last.seconds)


def _left_unfinished() -> SavedGame | None:
    """Only the game played last, so that one which the table has turned down is left in peace."""
    try:
        latest = next(iter(latest_first()), None)
        saved = read_game(latest) if latest else None
    except Problem as problem:
        print(tidy(str(problem)), file=sys.stderr)
        return None
    return saved if saved and saved.result is None and saved.options.game in GAMES else None
