"""What stops the host in the middle of a line, and what it does next."""

import pytest

from tests.chattabox.test_host import JUDGE, seated
from voicegame.app.screens import Inbox, Screens
from voicegame.dialogue.commands import Command
from voicegame.dialogue.interrupting import interrupts
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.phrases import choice_of
from voicegame.dialogue.scene import Button, Scene, Tap
from voicegame.dialogue.steps import AnAnswer, Anything, Ask, Said, Say, Stopped
from voicegame.judge.ruling import Hearing

CARD = AnAnswer(JUDGE.topic("fruits-and-vegetables"), "B", (Command.PASS, Command.UNDO))


@pytest.mark.parametrize(
    ("hearing", "expected", "stops"),
    [
        (Hearing("banana", matched=True), CARD, True),
        (Hearing("Undo!"), CARD, True),
        (Hearing("who wants tea"), CARD, False),
        (Hearing("undo", "doubtful"), CARD, False),
        (Hearing("No."), choice_of(Command.YES, Command.NO), True),
        (Hearing("stop kicking me"), choice_of(Command.STOP), False),
        (Hearing("Ana"), Anything(), False),
    ],
)
def test_only_a_command_or_the_awaited_reply_interrupts(hearing, expected, stops):
    assert interrupts(Said(hearing), expected) is stops


def test_an_objection_over_the_buzzer_is_settled_before_the_next_card_is_turned():
    table = seated("BP").will_interrupt("could have said", "undo").keep_quiet()
    assert [move.kind for move in table.moves[-3:-1]] == ["call", "overturn"]
    assert "Ana gives back the card." in table.said


def test_a_pause_over_a_line_is_followed_by_the_line():
    table = seated("BP").will_interrupt("could have said", "pause").keep_quiet()
    assert table.board.phase == "paused"
    assert "could have said" in table.say("continue").said


@pytest.mark.parametrize(
    ("words", "follows"),
    [("skip", "Ben. Your letter is P."), ("hang on", "Paused."), ("undo", "Overruled.")],
)
def test_the_answer_to_a_question_can_be_interrupted_too(words, follows):
    table = seated("BP").say("banana").will_interrupt("Lowest total", words).say("rules")
    assert table.said.rpartition("reverse it. ")[2].startswith(follows)


def test_stop_over_a_line_is_confirmed():
    table = seated("BP").will_interrupt("could have said", "stop").keep_quiet()
    with pytest.raises(Stopped):
        table.say("yes")


def test_a_command_tapped_over_a_line_ends_it_and_other_taps_wait_for_the_question():
    screens = Screens()
    inbox = Inbox(screens, typed=False, only_keyboard=False)
    ready, pause = Button("judge", "Ready", Command.READY), Button("judge", "Pause", Command.PAUSE)
    screens.update(Scene(Lobby((), ""), (ready, pause)))
    line = Say("A long line.", interrupted_by=choice_of(Command.PAUSE))
    inbox.send(Tap(ready))
    assert inbox.interruption(line) is None
    inbox.send(Tap(pause))
    assert inbox.interruption(line).button == pause
    assert inbox.take(Ask("Ready?", choice_of(Command.READY), None)).button == ready
