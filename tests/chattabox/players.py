"""Players who know the answers."""

from random import Random

from tests.table import Table
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.steps import AnAnswer
from voicegame.games.chattabox.game import host_chattabox
from voicegame.judge.judge import Judge

JUDGE = Judge(None, None)


def right_answer(table):
    wanted = table.question.expected
    used = {move.key: "someone" for move in table.moves if move.kind == "call" and not move.miss}
    return JUDGE.example(wanted.topic, wanted.letters, used)


def script_for(players, topics, seed):
    """A line for every card of a game, mostly right, and the flags that deal those cards."""
    options = GameOptions(players=players, topics=topics, seed=seed)
    table = Table(
        host_chattabox(options, PlayMode(no_wait=True, typed=True), [], Judge(None, None))
    )
    random, lines = Random(seed), []
    while isinstance(table.question.expected, AnAnswer):
        wrong = ("pass", "", "zebra")[len(lines) % 3]
        lines.append(
            wrong if len(lines) % 4 == 1 and random.random() < 0.8 else right_answer(table)
        )
        if table.type(lines[-1]).on_the_same_clock:
            table.keep_quiet()
    flags = ["--players", ",".join(players), "--topics", ",".join(topics), "--seed", str(seed)]
    return lines, [*flags, "--typed", "--no-wait"]
