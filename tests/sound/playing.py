"""What the tests of spoken games share."""

import psutil

from tests.spoken_game import ANIMALS, SpokenGame
from voicegame.word_games.lines import SAY_AGAIN


def chattabox(room, *more):
    table = ("--players", "Ana,Ben", "--topics", "animals", "--seed", 1, "--no-wait")
    return SpokenGame(room, "play", "chattabox", *table, *more, keyboard=True)


def answer(game, word, *, right=True, after=0.3):
    """Answer the card that is being read out, and whatever the host then asks about it."""
    game.reply("letter", word, after=after)
    while prompt := game.asked_before("penalty", "card", "round_over"):
        if prompt in SAY_AGAIN:
            game.room.say(word, after=0.2)
        elif not right:
            game.room.say("No.", after=0.2)


def answer_rightly(game, card, **options):
    answer(game, ANIMALS[card["letter"]], **options)


def child(game, module):
    [process] = [each for each in game.processes() if module in " ".join(each.cmdline())]
    return process


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
