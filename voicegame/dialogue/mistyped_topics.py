"""A slip in a topic's name would otherwise be played as an invented topic, with no list."""

from dataclasses import replace

from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.steps import Conversation
from voicegame.dialogue.table_talk import TableTalk
from voicegame.judge.judge import Judge

REPLY_SECONDS = 30


def with_topics_as_meant(
    options: GameOptions, talk: TableTalk, judge: Judge, can_ask: bool
) -> Conversation[GameOptions]:
    topics = list(options.topics)
    for place, wording in enumerate(topics):
        meant = None if wording in options.topic_files else judge.did_you_mean(wording)
        if not meant:
            continue
        unknown, question = f"I have no list for {wording}", f"Did you mean {meant.title}?"
        if not can_ask:
            yield from talk.say(f"{unknown}, so any answer on the letter stands. {question}")
        elif (yield from talk.yes_or_no(f"{unknown}. {question}", REPLY_SECONDS)):
            topics[place] = meant.name
    return replace(options, topics=tuple(topics))
