"""Game after game with nobody at a keyboard. Whatever goes wrong in one, the next can be played."""

import sys
from dataclasses import replace

from voicegame.app.crashes import report_crash
from voicegame.app.play_command import new_seed
from voicegame.app.sitting import Sitting
from voicegame.host import serving
from voicegame.host.boards import Lobby, TopicChoice
from voicegame.host.options import GameOptions, tidy
from voicegame.host.steps import Stopped
from voicegame.host.table_talk import TableTalk
from voicegame.problem import Problem
from voicegame.rules.chattabox import USUAL_TOPICS
from voicegame.saves.games import SavedGame, numbered_files, read_game


class Shelf:
    def __init__(self, sitting: Sitting, seconds: float | None) -> None:
        self._sitting = sitting
        self._seconds = seconds

    def serve(self) -> None:
        sitting, news = self._sitting, "Hello."
        topics = tuple(TopicChoice(pack.name, pack.title) for pack in sitting.judge().packs())
        while True:
            sitting.loop.run(serving.invite(news))
            usual = self._usual()
            form = Lobby(usual.players, "", usual, topics)
            news = self._answer(sitting.loop.run(serving.wait_to_be_called(form, sitting.check)))

    def _answer(self, call: serving.Call) -> str:
        """Returns what to tell the room before waiting again."""
        self._sitting.has_saved_game = False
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
        return f"{news} Your game is saved." if self._sitting.has_saved_game else news

    def _play_games(self, call: serving.Call) -> None:
        sitting, run = self._sitting, self._sitting.loop.run
        saved = _left_unfinished()
        if saved and run(serving.offer_to_resume(self._talk(), call, saved.options)):
            options = saved.options
            sitting.resume(saved.path)
        else:
            options = run(serving.set_up(self._talk(), call, sitting.judge(), self._usual()))
            options = sitting.play(options)
        while (ending := sitting.screens.scene) and run(
            serving.offer_to_play_again(self._talk(), ending.board)
        ):
            invents_a_topic = options.topics[:-1] == USUAL_TOPICS
            topics = () if invents_a_topic else options.topics
            options = sitting.play(replace(options, topics=topics, seed=new_seed()))

    def _talk(self) -> TableTalk:
        return TableTalk(self._sitting.setting)

    def _usual(self) -> GameOptions:
        last = self._sitting.settings
        return GameOptions(
            players=last.players,
            seed=new_seed(),
            seconds=self._seconds or last.seconds,
            player_seconds=dict(last.player_seconds),
        )


def _left_unfinished() -> SavedGame | None:
    """Only the game played last, so that one which the table has turned down is left in peace."""
    try:
        latest = max(numbered_files(), key=lambda path: path.stat().st_mtime, default=None)
        saved = read_game(latest) if latest else None
    except Problem as problem:
        print(tidy(str(problem)), file=sys.stderr)
        return None
    return saved if saved and saved.result is None else None
