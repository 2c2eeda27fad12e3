"""Alphabet: one topic goes round the table, and each answer uses up its letter."""

from voicegame.dialogue.game import Game
from voicegame.dialogue.options import MOST_PLAYERS
from voicegame.games.alphabet import lines
from voicegame.games.alphabet.board import AlphabetBoard
from voicegame.games.alphabet.game import host_alphabet
from voicegame.games.alphabet.options import USUAL_SECONDS, check_options, choose_topics
from voicegame.games.alphabet.rules import FEWEST_PLAYERS, Move, replay
from voicegame.games.alphabet.terminal import draw_alphabet, plain_lines
from voicegame.word_games.options import OPTION_NAMES, word_flags
from voicegame.word_games.terminal import score_pad

GAME = Game(
    name="alphabet",
    title="Alphabet",
    blurb="Each answer uses up its letter, and the last one in wins. Good for young children.",
    spoken_names=("alphabet",),
    rules=lambda options: lines.RULES.format(seconds=options.seconds),
    people=range(FEWEST_PLAYERS, MOST_PLAYERS + 1),
    option_names=OPTION_NAMES,
    flags=word_flags,
    usual_seconds=USUAL_SECONDS,
    ask_the_rest=choose_topics,
    check_own=check_options,
    move=Move,
    replay=lambda options, moves: replay(len(options.players), len(options.topics), moves),
    host=host_alphabet,
    board=AlphabetBoard,
    draw=draw_alphabet,
    plain_lines=plain_lines,
    score_pad=score_pad,
)
