"""The choices that belong to Alphabet."""

from dataclasses import replace
from random import Random

from voicegame.dialogue.offers import with_helping_hands
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.steps import Conversation
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games.alphabet.rules import FEWEST_PLAYERS
from voicegame.judge.judge import Judge
from voicegame.problem import Problem
from voicegame.word_games.topics import drawn, filled_up

USUAL_SECONDS = 10.0
USUAL_ROUNDS = 5
# A child of five knows answers on most letters of each.
EASY_TOPICS = (
    *("animals", "food-and-drink", "first-names", "things-in-a-house", "fruits-and-vegetables"),
    *("toys-and-games", "clothes", "jobs", "body-parts", "at-the-beach", "cartoon-characters"),
    *("kitchen-things", "school-things", "sweets-and-puddings", "in-the-garden"),
)


def choose_topics(options: GameOptions, talk: TableTalk, judge: Judge) -> Conversation[GameOptions]:
    memory = talk.mode.memory
    options = yield from with_helping_hands(options, talk)
    if not options.topics:
        easy = memory.stalest_last(Random(options.seed).sample(EASY_TOPICS, len(EASY_TOPICS)))
        topics = drawn(judge, options.seed, memory, easy) if options.fresh_topics else easy
        rounds = options.rounds or USUAL_ROUNDS
        options = replace(options, topics=tuple(topics[:rounds]), topics_were_chosen=True)
    return filled_up(options, judge, memory)


def check_options(options: GameOptions) -> None:
    if 0 < len(options.players) < FEWEST_PLAYERS:
        raise Problem("Alphabet needs two players or more. Add a name, as in Ana,Ben.")
