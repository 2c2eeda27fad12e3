"""A topic for every round."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from voicegame.dialogue.memory import Memory
from voicegame.dialogue.options import GameOptions
from voicegame.judge.judge import Judge


def drawn(judge: Judge, seed: int, memory: Memory, taken: Collection[str]) -> list[str]:
    """Every pack that is not taken, shuffled, with the best suited and least played first."""
    random, topics = Random(seed), []
    for packs in (judge.fresh_topics(), judge.packs()):
        names = [pack.name for pack in packs]
        topics += memory.stalest_last(random.sample(names, len(names)))
    return [name for name in dict.fromkeys(topics) if name not in taken]


def filled_up(options: GameOptions, judge: Judge, memory: Memory) -> GameOptions:
    """Cut the topics down to the rounds that were asked for, or draw more."""
    rounds = options.rounds or len(options.topics)
    topics = options.topics
    if rounds > len(topics):
        topics += tuple(drawn(judge, options.seed, memory, topics))
    return replace(options, topics=topics[:rounds])
