import pytest

from voicegame.dialogue.answering import hear_answer
from voicegame.dialogue.late_microphone import AGAIN, fair_to_quick_players
from voicegame.dialogue.steps import AnAnswer, Ask, Said, Silence
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing


def said(text, began):
    return Said(Hearing(text), began=began)


@pytest.mark.parametrize(
    ("deaf_for", "replies", "goes", "verdict"),
    [
        (0.5, [Silence(), said("tiger", 0.6)], 2, "accept"),  # the whole word fell in the gap
        (0.5, [Silence(), Silence()], 2, "reject"),  # but there is no third go
        (0.1, [said("eager", 0), said("tiger", 0.6)], 2, "accept"),
        (0.1, [said("ape", 0), Silence(), said("tapir", 0.6)], 2, "accept"),
        (0.5, [said("tiger", 0)], 1, "accept"),
        (0.5, [said("zebra", 1), Silence()], 1, "reject"),  # heard whole, and wrong
        (0.1, [Silence()], 1, "reject"),  # no word is so short
        (0.0, [said("eager", 0), Silence()], 1, "reject"),
    ],
)
def test_a_second_go_is_given_only_when_an_answer_may_have_been_lost(
    deaf_for, replies, goes, verdict, tmp_path, monkeypatch
):
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path))
    judge = Judge()
    topic = judge.topic("animals")
    card = hear_answer(judge, {}, Ask("T.", AnAnswer(topic, "T"), 3))
    conversation = fair_to_quick_players(card, lambda: deaf_for)
    steps = [next(conversation), *map(conversation.send, replies[:-1])]
    with pytest.raises(StopIteration) as end:
        conversation.send(replies[-1])
    assert [step.prompt for step in steps if isinstance(step, Ask)] == ["T.", AGAIN][:goes]
    assert end.value.value.ruling.verdict == verdict
