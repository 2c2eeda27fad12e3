"""A topic for every round."""

from dataclasses import replace
from random import Random

from voicegame.dialogue.options import GameOptions
from voicegame.judge.judge import Judge


def filled_up(options: GameOptions, judge: Judge) -> GameOptions:
    """Cut the topics down to the rounds that were asked for, or draw more."""
    rounds = options.rounds or len(options.topics)
    if rounds <= len(options.topics):
        return replace(options, topics=options.topics[:rounds])
    random, topics = Random(options.seed), list(options.topics)
    for packs in (judge.fresh_topics(), judge.packs()):  # the best suited first
        names = [pack.name for pack in packs if pack.name not in topics]
        topics += random.sample(names, len(names))
    return replace(options, topics=tuple(topics[:rounds]))
