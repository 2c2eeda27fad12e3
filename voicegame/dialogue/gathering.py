"""Before the deal: who is playing, and whatever else the game needs to know."""

import re
from dataclasses import replace

from voicegame.dialogue.game import Game
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import (
    MOST_PLAYERS,
    GameOptions,
    check_names,
    tidy,
)
from voicegame.dialogue.phrases import listed, words_of
from voicegame.dialogue.scene import Button, Scene
from voicegame.dialogue.steps import Anything, Ask, Conversation, Said, Say, Stopped
from voicegame.dialogue.table_talk import TableTalk
from voicegame.judge.judge import Judge
from voicegame.problem import Problem

COLOURS = (
    *("Red", "Blue", "Green", "Yellow", "Purple", "Orange"),
    *("Pink", "Silver", "Gold", "White", "Black", "Brown"),
)
EVERYONE = re.compile(r"\b(every ?one|everybody|that's (all|it)|nobody|no one|no more|done)\b")
INTRODUCTION = re.compile(
    r"^(?:(?:um+|er|uh|hi|hello|it's|i'm|i am|my name is|this is)\b\W*)+", re.I
)
REPLY_SECONDS = 8


def gather(
    game: Game,
    options: GameOptions,
    talk: TableTalk,
    judge: Judge,
    last_players: tuple[str, ...] = (),
) -> Conversation[GameOptions]:
    """Ask for whatever the options leave open."""
    if not options.players and not options.bots:
        names = yield from take_names(
            talk, judge, last_players if len(last_players) in game.people else ()
        )
        while len(names) not in game.people:
            yield Say(f"{game.title} is for {game.people[0]} to {game.people[-1]} players.")
            names = yield from take_names(talk, judge)
        options = game.fit_to_table(replace(options, players=names))
    return (yield from game.ask_the_rest(options, talk, judge))


def take_names(
    talk: TableTalk, judge: Judge, last_players: tuple[str, ...] = ()
) -> Conversation[tuple[str, ...]]:
    if last_players and not talk.mode.typed:
        question = f"Is it {listed(last_players)} again?"
        yield from talk.show(Scene(Lobby(last_players, question)))
        if (yield from talk.yes_or_no(question, REPLY_SECONDS)):
            return last_players
    names: tuple[str, ...] = ()
    mistakes = 0
    while len(names) < MOST_PLAYERS:
        if talk.mode.typed:
            question = "Who's playing? Type the names, with commas between."
        elif names:
            question = "Who's next? Or say, that's everyone."
        else:
            question = "Who's playing? Tell me the first name."
        seconds = REPLY_SECONDS if names else talk.patience
        reply = yield from ask_for_words(talk, names, question, "Names", seconds)
        if reply is None and not names:
            raise Stopped
        if reply is None or (names and not reply.hearing.text):
            break
        if not reply.typed and EVERYONE.search(words_of(reply)):
            if names:
                break
            continue
        new = _names_in(reply)
        try:
            check_names(names + new)
        except Problem as problem:
            yield Say(str(problem))
            continue
        if reply.typed:
            return names + new
        if all(map(judge.sayable, new)) and (yield from confirm(talk, listed(new))):
            names, mistakes = names + new, 0
        elif (mistakes := mistakes + 1) < 2:
            yield Say("Sorry. Let's try that name again.")
        else:
            colour = next(colour for colour in COLOURS if colour not in names)
            yield Say(f"I can't catch it, so I'll call you {colour}.")
            names, mistakes = (*names, colour), 0
    return names


def ask_for_words(
    talk: TableTalk, players: tuple[str, ...], question: str, label: str, seconds: float | None
) -> Conversation[Said | None]:
    box = Button("judge", label, label.lower(), question, kind="text")
    yield from talk.show(Scene(Lobby(players, question), (box,)))
    hint = "Names: Ana, Ben. That's everyone." if label == "Names" else "Topic: things that fly."
    reply = yield from talk.ask(Ask(question, Anything(hint), seconds))
    while isinstance(reply, Said) and not reply.typed and not reply.hearing.text.strip(" .!?"):
        reply = yield from talk.keep_listening()
    return reply if isinstance(reply, Said) else None


def confirm(talk: TableTalk, words: str) -> Conversation[bool]:
    return bool((yield from talk.yes_or_no(f"{words}. Is that right?", REPLY_SECONDS)))


def _names_in(reply: Said) -> tuple[str, ...]:
    if reply.typed:
        return tuple(tidy(name) for name in reply.hearing.text.split(","))
    names = re.split(r"[,.!?]|\band\b", INTRODUCTION.sub("", tidy(reply.hearing.text)))
    return tuple(dict.fromkeys(name.strip().title() for name in names if name.strip())) or ("",)
