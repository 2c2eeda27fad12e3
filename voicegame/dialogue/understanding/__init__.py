"""What the table means, in whatever words. Every game goes by this, spoken or typed.

An utterance is cut into clauses, and each is reduced to plain words (`clauses.py`). Three readers
then look at them, and the first with something that the host is listening for decides:

1. `questions.py`: a clause that asks something, and names a part of the game.
2. `orders.py`: a clause that is wholly a command, in any of its wordings.
3. `yes_or_no.py`: words for and against, with each "not" turning them round.

Each gives nothing rather than guess, since the host can always ask again. The words of all three
are model-written.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from voicegame.dialogue.commands import Command
from voicegame.dialogue.understanding.clauses import clauses_of
from voicegame.dialogue.understanding.orders import asks_for_time, may_be_an_answer, orders_in
from voicegame.dialogue.understanding.questions import question_in
from voicegame.dialogue.understanding.yes_or_no import yes_or_no

LONGEST_REMARK = 200  # characters


def command_meant(text: str, wanted: Collection[str], names: tuple[str, ...] = ()) -> str:
    """The likeliest of the wanted commands, or nothing. `names` are the players'."""
    return next((meant for meant in _meanings(text, names) if meant in wanted), "")


@lru_cache(maxsize=256)
def _meanings(text: str, names: tuple[str, ...]) -> tuple[Command, ...]:
    return tuple(_read(text, names)) if len(text) <= LONGEST_REMARK else ()


def _read(text: str, names: tuple[str, ...]) -> Iterator[Command]:
    clauses = clauses_of(text, names)
    asked = [(clause, question_in(clause)) for clause in clauses]
    questions = [question for _, question in asked if question]
    if questions == [Command.HELP] and any(may_be_an_answer(c) for c, asks in asked if not asks):
        questions = []  # "help, um, bison"
    # In "sorry, what's the topic?" the second says what the first is about.
    yield from sorted(questions, key=lambda question: question == Command.REPEAT)
    orders = list(orders_in(clauses))
    agrees = yes_or_no(clauses)
    # "No, go on" and "wait, no" are a no to any question that wants one.
    if agrees is False and clauses[0].words.startswith("no") and Command.PAUSE not in orders:
        yield Command.NO
    yield from (order for order in orders if order != Command.PAUSE)
    if Command.READY in orders:
        yield Command.CONTINUE
    if not any(re.search(r"\bnot (ready|start)", clause.words) for clause in clauses):
        if agrees is not None:
            yield Command.YES if agrees else Command.NO
        elif (allows := yes_or_no(clauses, on_an_answer=True)) is not None:
            yield Command.ALLOW if allows else Command.DISALLOW
            if clauses[0].words.split()[0] == "no":
                yield Command.SKIP  # "no, it's fine" turns down an offer
    if Command.PAUSE in orders or asks_for_time(clauses):
        yield Command.PAUSE
    elif agrees:
        yield Command.READY
