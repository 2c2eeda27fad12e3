"""The ten rounds: nine usual topics, and one that the youngest player invents."""

from dataclasses import replace
from random import Random

from voicegame.dialogue.gathering import INTRODUCTION, ask_for_words, confirm
from voicegame.dialogue.options import LONGEST_TOPIC, GameOptions, tidy
from voicegame.dialogue.steps import Conversation, Say
from voicegame.dialogue.table_talk import TableTalk
from voicegame.judge.judge import Judge
from voicegame.word_games.topics import filled_up

USUAL_TOPICS = (
    "pop-groups-and-singers",
    "fruits-and-vegetables",
    "things-made-of-metal",
    "animals",
    "countries",
    "jobs",
    "clothes",
    "cities",
    "food-and-drink",
)


TOPIC_SECONDS = 25


def choose_topics(options: GameOptions, talk: TableTalk, judge: Judge) -> Conversation[GameOptions]:
    if not options.topics:
        topics: tuple[str, ...] = USUAL_TOPICS
        if not 0 < options.rounds <= len(topics):
            topics += ((yield from _take_tenth_topic(talk, judge, options)),)
        options = replace(options, topics=topics, topics_were_chosen=True)
    return filled_up(options, judge)


def _take_tenth_topic(talk: TableTalk, judge: Judge, options: GameOptions) -> Conversation[str]:
    question = "Youngest player, invent the tenth topic. What shall it be?"
    for _ in range(3):
        seconds = None if talk.mode.typed else TOPIC_SECONDS
        reply = yield from ask_for_words(talk, options.players, question, "Topic", seconds)
        if reply is None or not reply.hearing.text:
            break
        topic = INTRODUCTION.sub("", tidy(reply.hearing.text)).strip(".!?, ")[:LONGEST_TOPIC]
        if topic and judge.sayable(topic) and (reply.typed or (yield from confirm(talk, topic))):
            return topic
        question = "Let's try again. What's the topic?"
    spare = [pack for pack in judge.packs() if pack.name not in USUAL_TOPICS]
    pack = Random(options.seed).choice(spare)
    yield Say(f"Then I'll choose. {pack.title}.")
    return pack.name
