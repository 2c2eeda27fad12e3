"""Every registered game, at every size of table, played at random and resumed as it goes."""

import ast
import re
from contextlib import closing
from dataclasses import replace
from io import StringIO
from pathlib import Path
from random import Random

import pytest
from rich.console import Console

import voicegame
from tests.table import Table
from voicegame.dialogue.commands import Command
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import PlayMode
from voicegame.dialogue.result import Result
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.steps import AnAnswer, Record
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games import GAMES
from voicegame.judge.judge import Judge
from voicegame.saves.games import Recorder, read_game

JUDGE = Judge(None, None)
MODE = PlayMode(no_wait=True, phones=True)
MOST_REPLIES = 20_000


def options_for(game, people):
    players = tuple(f"Player {seat}" for seat in range(people))
    options = game.own_options(
        replace(game.usual_options(), players=players, seed=people, rounds=2)
    )
    options = Table(game.ask_the_rest(game.fit_to_table(options), TableTalk(MODE), JUDGE)).outcome
    game.check(options, JUDGE)
    return options


def reply_at_random(table, random):
    wanted, luck = table.question.expected, random.random()
    taps = [b for b in table.scene.buttons if b.kind == "tap" and b.command != Command.STOP]
    own = [button for button in taps if isinstance(button.who, int)]
    if isinstance(wanted, AnAnswer) and luck < 0.8:
        letter = random.choice(wanted.letters)
        names = list(wanted.topic.names_for(letter)) or ["zebra"]
        table.say(random.choice(names) if luck < 0.7 else f"{letter}orp")
    elif table.question.seconds is not None and luck > 0.4:
        table.keep_quiet()
    else:
        table.press(random.choice(own if own and random.random() < 0.9 else taps))


@pytest.mark.parametrize(
    ("name", "people"), [(name, people) for name, game in GAMES.items() for people in game.people]
)
def test_random_play_reaches_an_end_however_often_it_is_resumed(name, people):
    game, random = GAMES[name], Random(people)
    options, moves, replies, resumed = options_for(game, people), [], 0, 0
    recorder = Recorder.begin(options, {})
    while True:
        table = Table(game.host(options, MODE, moves, JUDGE))
        for _ in range(random.randint(1, 5 + replies)):
            if not table.finished:
                reply_at_random(table, random)
                replies += 1
        assert replies < MOST_REPLIES
        assert isinstance(table.scene.board, game.board)
        assert table.scene.board.kind == name
        Console(file=StringIO(), width=80).print(game.draw(table.scene, 80, 18))
        game.plain_lines(table.scene, Scene(Lobby()))

        with closing(recorder):
            for step in table.steps:
                if isinstance(step, Record):
                    recorder.record(step.move)
                elif isinstance(step, Result):
                    recorder.finish(step)
        saved = read_game(recorder.game.path)
        played, moves = [*moves, *table.moves], game.read_moves(saved.options, saved.moves)
        assert (saved.options, moves) == (options, played)
        if table.finished:
            break
        recorder, resumed = Recorder.carry_on(saved.path), resumed + 1

    [ending] = table.events("game_over")
    assert resumed
    assert ending.winners == saved.result.winners
    assert set() < set(ending.winners) <= set(ending.totals)
    totals = [sum(scores) for scores in zip(*(row.scores for row in saved.result.pad), strict=True)]
    assert totals == list(ending.totals.values())


def test_no_string_outside_the_games_names_one():
    package, names = Path(voicegame.__file__).parent, "|".join(GAMES)
    outside = [path for path in package.rglob("*") if package / "games" not in path.parents]
    texts = [
        (path.name, node.value)
        for path in outside
        if path.suffix == ".py"
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    pages = [path for path in outside if path.suffix in (".js", ".html")]
    texts += [(path.name, path.read_text("utf-8")) for path in pages]
    assert [file for file, text in texts if re.search(rf"(?i)\b({names})\b", text)] == []
