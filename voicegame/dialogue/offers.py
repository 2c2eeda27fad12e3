"""What the host offers a table as it sits down. Silence always leaves things as they were."""

from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.phrases import listed, plain_words, words_of
from voicegame.dialogue.scene import Button, Scene
from voicegame.dialogue.steps import Ask, Conversation, OneOf, Said, Say
from voicegame.dialogue.table_talk import OFFER, TableTalk

HELPING_HAND = "Would a young player like a helping hand, with more time, and clues?"
HELPED_AGAIN = "A helping hand for {names} again?"
FOR_WHOM = "Who is it for?"
FOR_THEM = "A helping hand for {name}?"
HELPED = "A helping hand for {names}. I'll remember."

SPOKEN_SECONDS, TYPED_SECONDS = 5, 20
NEAR_ENOUGH_NAME = 75  # out of 100


def offer(talk: TableTalk, players: tuple[str, ...], question: str) -> Conversation[bool | None]:
    if not talk.mode.offers:
        return None
    yield from talk.show(Scene(Lobby(players, question)))
    return (yield from talk.yes_or_no(question, _seconds(talk), OFFER))


def with_helping_hands(options: GameOptions, talk: TableTalk) -> Conversation[GameOptions]:
    """Offered once to each player, and remembered."""
    if options.helped is not None:
        return options
    players, memory = options.players, talk.mode.memory
    helped = memory.helped(players)
    if not talk.mode.offers:
        return replace(options, helped=helped) if helped else options
    again = HELPED_AGAIN.format(names=listed(helped))
    if helped and (yield from offer(talk, players, again)) is False:
        helped = ()
    has_new_face = any(memory.of(name).helped is None for name in players)
    others = tuple(name for name in players if name not in helped)
    if has_new_face and (yield from offer(talk, players, HELPING_HAND)):
        chosen = others if len(others) == 1 else (yield from _choose(talk, players, others))
        helped += chosen
        if chosen:
            yield Say(HELPED.format(names=listed(chosen)))
    return replace(options, helped=helped)


def _choose(
    talk: TableTalk, players: tuple[str, ...], names: tuple[str, ...]
) -> Conversation[tuple[str, ...]]:
    box = Button("judge", "Names", "names", FOR_WHOM, kind="text")
    yield from talk.show(Scene(Lobby(players, FOR_WHOM), (box,)))
    expected = OneOf(names, f"Names: {', '.join(names)}.")
    reply = yield from talk.ask(Ask(FOR_WHOM, expected, _seconds(talk)))
    typed = plain_words(reply.hearing.text) if isinstance(reply, Said) and reply.typed else ""
    if chosen := _named_in(typed or words_of(reply), names):
        return chosen
    for name in names:  # yes and no are easier to hear
        answer = yield from offer(talk, players, FOR_THEM.format(name=name))
        if answer is None:
            break
        chosen += (name,) * answer
    return chosen


def _named_in(words: str, names: Sequence[str]) -> tuple[str, ...]:
    """Each word stands for the one name that is nearest, so Ann is not Anna too."""
    said = [word.removesuffix("'s") for word in words.split()]
    named = {name for name in names if f" {plain_words(name)} " in f" {' '.join(said)} "}
    for word in set(said) - {"and", *plain_words(" ".join(named)).split()}:
        likeness, name = max((fuzz.ratio(word, plain_words(name)), name) for name in names)
        if likeness >= NEAR_ENOUGH_NAME:
            named.add(name)
    return tuple(name for name in names if name in named)


def _seconds(talk: TableTalk) -> float:
    return TYPED_SECONDS if talk.mode.typed else SPOKEN_SECONDS
