"""The host's answers to what a table asks in a word game."""

from functools import partial
from typing import Protocol

from voicegame.dialogue.commands import Command
from voicegame.dialogue.phrases import listed
from voicegame.dialogue.radio_alphabet import spelled_out
from voicegame.dialogue.steps import AnAnswer
from voicegame.dialogue.table_talk import Answers
from voicegame.judge.topic import Topic
from voicegame.word_games import lines
from voicegame.word_games.rules import WordGame

LETTERS_ON_A_CARD = 2
MOST_ANSWERS_READ_OUT = 12


class Asked(Protocol):
    """What a match knows."""

    @property
    def game(self) -> WordGame: ...
    @property
    def player(self) -> str: ...
    @property
    def topic(self) -> Topic: ...
    def scores(self) -> str: ...
    def rules(self) -> str: ...
    def standing(self) -> str: ...
    def hint(self, letters: str) -> str: ...
    def clue(self, letters: str) -> str: ...


def answers_of(match: Asked) -> Answers:
    return {
        Command.SCORES: lambda _: match.scores(),
        Command.RULES: lambda _: match.rules(),
        Command.CARDS: lambda _: match.standing() if match.game.in_round else lines.NO_ROUND,
        Command.TURN: lambda _: _whose_turn(match),
        Command.SAID: lambda _: _said(match.game),
        Command.TOPIC: lambda turn: lines.THE_TOPIC.format(topic=(turn or match).topic.title),
        Command.LETTER: _letter,
        Command.HELP: partial(_help, match),
        Command.HINT: lambda turn: match.hint(turn.letters) if turn else lines.NO_LETTER,
    }


def _whose_turn(match: Asked) -> str:
    return lines.WHOSE_TURN.format(name=match.player) if match.game.in_round else lines.NO_ROUND


def _letter(turn: AnAnswer | None) -> str:
    if not turn:
        return lines.NO_LETTER
    if len(turn.letters) <= LETTERS_ON_A_CARD:
        return lines.THE_LETTER.format(letters=spelled_out(turn.letters, turn.topic))
    if not turn.gone:
        return lines.ANY_LETTER
    if len(turn.gone) < len(turn.letters):
        return lines.LETTERS_GONE.format(letters=listed(turn.gone))
    return lines.LETTERS_FREE.format(letters=listed(turn.letters))


def _said(game: WordGame) -> str:
    calls = (played.call for played in game.played if played.round == game.round)
    said = [call.answer for call in calls if call.answer and not call.miss]
    if not said:
        return lines.NOTHING_SAID
    wording = lines.SAID if len(said) <= MOST_ANSWERS_READ_OUT else lines.SAID_LATELY
    return wording.format(answers=listed(said[-MOST_ANSWERS_READ_OUT:]))


def _help(match: Asked, turn: AnAnswer | None) -> str:
    if not turn:
        return lines.CAN_SAY
    return match.clue(turn.letters) or f"{lines.WHAT_TO_DO} {lines.CAN_SAY}"
