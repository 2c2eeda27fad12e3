"""What the table may tell any host. A command is an id, and English is one way to give it."""

from enum import StrEnum


class Command(StrEnum):
    YES = "yes"
    NO = "no"
    ALLOW = "allow"  # a yes or no that only makes sense of an answer: "no, that's fine"
    DISALLOW = "disallow"
    READY = "ready"
    PAUSE = "pause"
    CONTINUE = "continue"
    REPEAT = "repeat"
    SCORES = "scores"
    STOP = "stop"
    PASS = "pass"
    CHALLENGE = "challenge"
    OVERRULE = "overrule"
    UNDO = "undo"
    NEXT_TOPIC = "next-topic"
    SKIP = "skip"  # the rest of what the host is saying
    HIDE = "hide"
    PLAY = "play"
    PLAY_AGAIN = "play-again"
    TOPIC = "topic"
    LETTER = "letter"
    TURN = "turn"
    CARDS = "cards"  # how many each has left, or who is still in
    SAID = "said"  # the answers that are used up
    RULES = "rules"
    HELP = "help"
    HINT = "hint"


# These only ask to be told something, so no harm is done if one is misheard.
QUESTIONS = (
    *(Command.REPEAT, Command.SCORES, Command.TOPIC, Command.LETTER, Command.TURN),
    *(Command.CARDS, Command.SAID, Command.RULES, Command.HELP, Command.HINT),
)

# What recognisers listen out for; `understanding` reads any others. Screens suggest the first.
WORDINGS: dict[str, tuple[str, ...]] = {
    # "Okay" is only half of one, so that listening goes on for "okay, that can't count".
    Command.YES: (
        *("yes", "yeah", "yep", "allow", "allow it"),
        *("okay then", "sure thing", "correct", "that's right", "of course", "go on then"),
    ),
    Command.NO: ("no", "nope", "no way", "disallow", "wrong", "nah", "of course not"),
    Command.READY: ("ready", "go", "start", "yes", "okay", "continue", "we're ready", "let's go"),
    Command.PAUSE: ("pause", "hang on", "hold on", "wait a minute"),
    Command.CONTINUE: ("continue", "carry on", "resume", "ready"),
    Command.REPEAT: ("repeat",),
    Command.SCORES: ("scores",),
    Command.STOP: ("stop",),
    Command.PASS: ("pass",),
    Command.CHALLENGE: ("challenge",),
    Command.OVERRULE: ("overrule",),
    Command.UNDO: ("undo",),
    Command.NEXT_TOPIC: ("next topic", "next", "skip"),
    Command.SKIP: ("skip", "skip it", "got it", "we know"),
    Command.HIDE: ("hide", "done", "next"),
    Command.PLAY_AGAIN: ("play again",),
    Command.TOPIC: ("what's the topic",),
    Command.LETTER: ("what's my letter", "what letter"),
    Command.TURN: ("whose turn is it",),
    Command.HELP: ("help",),
    Command.HINT: ("give me a clue",),
}


def wordings(*commands: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words for each in commands for words in WORDINGS.get(each, ())))
