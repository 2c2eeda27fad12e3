"""Short ways to put an answer to the judge."""

import codecs
from pathlib import Path

from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing
from voicegame.judge.spelling import card_letters

FIXTURES = Path(__file__).parent / "fixtures"
SINGERS, FRUIT, METAL = "pop-groups-and-singers", "fruits-and-vegetables", "things-made-of-metal"
RUDE = codecs.decode("fuvg", "rot13")
JUDGE = Judge()  # with no home and no spaCy model


def rule(topic, letter, text, used=None, judge=JUDGE):
    return judge.rule(judge.topic(topic), card_letters(letter), Hearing(text), used or {})


def grounds(*arguments, **options):
    return rule(*arguments, **options).grounds


def after(topic, letter, text):
    """What is used up once Ana has said this."""
    ruling = rule(topic, letter, text)
    assert ruling.verdict != "reject", ruling
    return {ruling.key: "Ana"}
