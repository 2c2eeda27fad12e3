"""The ten rounds: nine usual topics, and one that the youngest player invents."""

from dataclasses import replace

from voicegame.dialogue.gathering import invent_a_topic
from voicegame.dialogue.offers import offer, with_helping_hands
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.steps import Conversation, Say
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games.chattabox import lines
from voicegame.judge.judge import Judge
from voicegame.word_games.topics import drawn, filled_up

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

SHORT_ROUNDS = 3


def choose_topics(options: GameOptions, talk: TableTalk, judge: Judge) -> Conversation[GameOptions]:
    memory = talk.mode.memory
    options = yield from with_helping_hands(options, talk)
    if not options.topics:
        if not talk.mode.browser:  # whose form has offered both
            options = yield from _fit_the_evening(options, talk)
        topics: tuple[str, ...] = USUAL_TOPICS
        if options.fresh_topics:
            topics = tuple(drawn(judge, options.seed, memory, USUAL_TOPICS)[: len(USUAL_TOPICS)])
        options = replace(options, topics=topics, topics_were_chosen=True)
        if not 0 < options.rounds <= len(topics):
            tenth = yield from _take_tenth_topic(talk, judge, options)
            options = replace(options, topics=(*topics, tenth))
    return filled_up(options, judge, memory)


def _fit_the_evening(options: GameOptions, talk: TableTalk) -> Conversation[GameOptions]:
    if not options.rounds and (yield from offer(talk, options.players, lines.SHORT_GAME)):
        options = replace(options, rounds=SHORT_ROUNDS)
    is_stale = USUAL_TOPICS[0] in talk.mode.memory.topics and not options.fresh_topics
    if is_stale and (yield from offer(talk, options.players, lines.FRESH_TOPICS)):
        options = replace(options, fresh_topics=True)
    return options


def _take_tenth_topic(talk: TableTalk, judge: Judge, options: GameOptions) -> Conversation[str]:
    if topic := (yield from invent_a_topic(talk, judge, options.players, lines.INVENT_A_TOPIC)):
        return topic
    name = drawn(judge, options.seed, talk.mode.memory, (*USUAL_TOPICS, *options.topics))[0]
    yield Say(lines.I_CHOOSE.format(topic=judge.topic(name).title))
    return name
