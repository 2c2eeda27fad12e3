"""One turn that counts for nothing, for a table that has asked for the rules."""

from voicegame.dialogue.answering import hear_answer
from voicegame.dialogue.commands import Command
from voicegame.dialogue.phrases import joined
from voicegame.dialogue.scene import Button, Scene
from voicegame.dialogue.steps import AnAnswer, Ask, Conversation
from voicegame.word_games import lines
from voicegame.word_games.match import AnyMatch

TOPIC = "colours"
SPARE_SECONDS = 3


def practise(match: AnyMatch, prompt: str, letters: str) -> Conversation[None]:
    """The first seat is asked, but anyone may answer."""
    topic, talk = match.judge.topic(TOPIC), match.talk
    buttons = (
        Button("judge", "Skip", Command.PASS, "practice", key="p"),
        Button(0, "Type your answer", "answer", "practice", kind="text"),
    )
    yield from talk.show(Scene(match.practice_board(topic.title, letters), buttons))
    yield from talk.say(lines.PRACTICE.format(topic=topic.title))
    wanted = AnAnswer(topic, letters, (Command.PASS,))
    ask = Ask(f"{match.players[0]}. {prompt}", wanted, match.options.seconds + SPARE_SECONDS)
    attempt = yield from hear_answer(match.judge, {}, ask, talk.ask)
    if attempt.ruling.verdict == "accept":
        yield from talk.say(lines.PRACTICE_RIGHT, "chime")
    elif not attempt.command:
        why = "" if attempt.ruling.grounds == "no-answer" else attempt.ruling.reason
        answer = match.judge.example(topic, letters, {})
        example = match.patter.vary(lines.COULD_HAVE_SAID, answer=answer) if answer else ""
        yield from talk.say(joined(why, example, lines.PRACTICE_MISSED))
