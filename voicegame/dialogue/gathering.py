"""Before the deal: who is playing, and whatever else the game needs to know."""

import re
from dataclasses import replace

from voicegame.dialogue.commands import Command, wordings
from voicegame.dialogue.game import Game
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import LONGEST_TOPIC, GameOptions, tidy
from voicegame.dialogue.phrases import command_of, listed, plain_words, words_of
from voicegame.dialogue.roll_call import REPLY_SECONDS, RollCall, ask_for_words
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.steps import Anything, Ask, Conversation
from voicegame.dialogue.table_talk import TableTalk
from voicegame.judge.judge import Judge

TOPIC_SECONDS = 25
TRIES_AT_A_TOPIC = 3
LEAD_IN = re.compile(r"^(?:(?:um+|er|uh|it's|(how|what) about|let's do)\b\W*)+", re.I)
NO_TOPIC = ("i don't know", "dunno", "no idea", "you choose", "you pick", "you decide")


def gather(
    game: Game,
    options: GameOptions,
    talk: TableTalk,
    judge: Judge,
    last_players: tuple[str, ...] = (),
) -> Conversation[GameOptions]:
    """Ask for whatever the options leave open."""
    if not options.players and not options.bots:
        names: tuple[str, ...] = ()
        if len(last_players) in game.people and (yield from _is_the_same_table(talk, last_players)):
            names = last_players
        while len(names) not in game.people:
            if names:
                yield from talk.say(
                    f"{game.title} is for {game.people[0]} to {game.people[-1]} players."
                )
            names = yield from RollCall(talk, judge, last_players).take()
        options = game.fit_to_table(replace(options, players=names))
    return (yield from game.ask_the_rest(options, talk, judge))


def _is_the_same_table(talk: TableTalk, last_players: tuple[str, ...]) -> Conversation[bool]:
    if talk.mode.typed:
        return False
    question = f"Is it {listed(last_players)} again?"
    yield from talk.show(Scene(Lobby(last_players, question)))
    return bool((yield from talk.yes_or_no(question, REPLY_SECONDS)))


def invent_a_topic(
    talk: TableTalk, judge: Judge, players: tuple[str, ...], question: str
) -> Conversation[str]:
    """One that has been read back to the table, or nothing if they have none."""
    seconds = None if talk.mode.typed else TOPIC_SECONDS
    for _ in range(TRIES_AT_A_TOPIC):
        ask = Ask(question, Anything("Topic: things that fly."), seconds)
        reply = yield from ask_for_words(talk, players, "Topic", ask)
        if reply is None or not reply.hearing.text:
            break
        if words_of(reply) in NO_TOPIC or command_of(reply, Command.PASS) == Command.PASS:
            break
        topic = LEAD_IN.sub("", tidy(reply.hearing.text)).strip(".!?, ")[:LONGEST_TOPIC]
        question = "Let's try again. What's the topic?"
        if _is_a_stray_reply(topic):
            question = "I need a topic, such as things that fly. What shall it be?"
        elif not topic or not judge.sayable(topic):
            continue
        elif reply.typed:
            yield from talk.say(f"The topic will be: {topic}.")
            return topic
        elif (yield from talk.yes_or_no(f"{topic}. Is that right?", REPLY_SECONDS)):
            return topic
    return ""


def _is_a_stray_reply(words: str) -> bool:
    """Such as "yes, please". "Yes men" and "things that are not allowed" are topics."""
    replies = wordings(Command.YES, Command.NO, Command.READY, Command.STOP)
    return re.sub(r" (please|thanks|then)$", "", plain_words(words)) in replies
