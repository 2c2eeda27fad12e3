"""Chattabox: a letter, a topic, and three seconds to say something."""

from voicegame.dialogue.game import Game
from voicegame.dialogue.options import MOST_PLAYERS
from voicegame.games.chattabox import commentary, lines
from voicegame.games.chattabox.board import ChattaboxBoard
from voicegame.games.chattabox.game import host_chattabox
from voicegame.games.chattabox.rules import DECK, Move, letters_on, replay
from voicegame.games.chattabox.terminal import draw_chattabox
from voicegame.games.chattabox.topics import USUAL_TOPICS, choose_topics
from voicegame.word_games.options import OPTION_NAMES, word_flags
from voicegame.word_games.terminal import plain_ruling, score_pad

GAME = Game(
    name="chattabox",
    title="Chattabox",
    blurb="A letter, a topic, and three seconds to say something.",
    spoken_names=("chatterbox", "chattabox", "chatter box"),
    rules=lambda options: commentary.told(lines.RULES, options),
    people=range(1, MOST_PLAYERS + 1),
    option_names=OPTION_NAMES,
    flags=word_flags,
    usual_topics=USUAL_TOPICS,
    cards=tuple(sorted(set(map(letters_on, DECK)))),
    ask_the_rest=choose_topics,
    move=Move,
    replay=lambda options, moves: replay(len(options.players), len(options.topics), moves),
    host=host_chattabox,
    board=ChattaboxBoard,
    draw=draw_chattabox,
    plain_lines=plain_ruling,
    score_pad=score_pad,
)
