"""A helping hand for a child: letters that they will know an answer for, and clues."""

from collections.abc import Iterable, Mapping

from voicegame.dialogue.phrases import joined
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing
from voicegame.judge.topic import Topic
from voicegame.word_games import lines
from voicegame.word_games.clues import CLUES

KIND_CARDS = 8


def kindest(
    judge: Judge, topic: Topic, cards: Iterable[str], used: Mapping[str, str]
) -> tuple[str, ...]:
    """The cards with an answer that has a riddle, and of those the ones with most answers."""

    def kindness(letters: str) -> tuple[bool, int, str]:
        return bool(_riddled(judge, topic, letters, used)), len(topic.names_for(letters)), letters

    return tuple(sorted(set(cards), key=kindness, reverse=True)[:KIND_CARDS])


def clue(judge: Judge, topic: Topic, letters: str, used: Mapping[str, str]) -> str:
    """A riddle, or else how an answer begins. Nothing if no answer is known."""
    if answer := _riddled(judge, topic, letters, used):
        which = lines.CLUE_ON.format(letter=answer[0].upper()) if len(letters) > 1 else ""
        return joined(CLUES[answer], which)
    if answer := judge.example(topic, letters, used):
        start = [letter for letter in answer.upper().removeprefix("THE ") if letter.isalpha()]
        return lines.CLUE_SPELLED.format(letters=", ".join(start[: min(3, len(start) - 1)]))
    return ""


def _riddled(judge: Judge, topic: Topic, letters: str, used: Mapping[str, str]) -> str | None:
    for name in CLUES:
        if name[0].upper() in letters and topic.knows(name):
            ruling = judge.rule(topic, letters, Hearing(name), used)
            # The capital tells the band Spoon from the thing that the riddle is about.
            if ruling.verdict == "accept" and ruling.answer[0] == name[0]:
                return name
    return None
