"""A letter made plain for someone who did not catch it: "B for bravo"."""

from voicegame.dialogue.phrases import listed
from voicegame.judge.topic import Topic

# Radio operators' words, and for each a spare that names no thing, in case the first is an answer.
_WORDS = {
    pair[0].upper(): pair.split("/")
    for pair in (
        *("alpha/able", "bravo/because", "Charlie/careful", "delta/during", "echo/every"),
        *("foxtrot/forward", "golf/gone", "hotel/however", "India/inside", "Juliet/just"),
        *("kilo/keeping", "Lima/lately", "Mike/maybe", "November/never", "Oscar/over"),
        *("papa/perhaps", "Quebec/quite", "Romeo/rather", "sierra/sometimes", "tango/together"),
        *("uniform/usually", "Victor/very", "whiskey/without", "X-ray/X-rays", "Yankee/yet"),
        "Zulu/zero",
    )
}


def spelled_out(letters: str, topic: Topic) -> str:
    """The letters of one card, each with a word that is no answer to the topic."""
    return listed([f"{letter} for {_word_for(letter, topic)}" for letter in letters], "or")


def _word_for(letter: str, topic: Topic) -> str:
    usual, spare = _WORDS[letter]
    is_safe = topic.knowable and not any(
        usual.casefold() in name.casefold() for name in topic.names_for(letter)
    )
    return usual if is_safe else spare
