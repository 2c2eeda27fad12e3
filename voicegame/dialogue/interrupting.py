"""Which replies stop the host in the middle of a line. Chatter never does."""

from voicegame.dialogue.phrases import choice_of, command_in, plain_words, words_of
from voicegame.dialogue.steps import AnAnswer, Anything, Ask, Expected, Said


def interrupts(said: Said, expected: Expected) -> bool:
    """Whether this is plainly a command, or the reply that the line is leading up to."""
    if command_in(said, expected) in expected.commands:
        return True
    if isinstance(expected, Anything):
        return said.typed  # aloud, a name or a topic cannot be told from chatter
    words = words_of(said)
    if words in map(plain_words, expected.players):
        return False
    if isinstance(expected, AnAnswer):
        return said.hearing.matched and bool(words)
    return bool(words) and words in map(plain_words, expected.phrases)


def over_the_prompt(ask: Ask) -> Expected:
    """A card that is still face down cannot be answered, so then only a command is listened for."""
    if ask.reveal and isinstance(ask.expected, AnAnswer):
        return choice_of(*ask.expected.commands)
    return ask.expected
