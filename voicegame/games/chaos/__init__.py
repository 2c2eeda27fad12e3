"""CHAOS!: race to spell the word while the others steal your letters."""

from voicegame.dialogue.game import Game
from voicegame.games.chaos import lines
from voicegame.games.chaos.board import ChaosBoard, ChaosHand
from voicegame.games.chaos.game import host_chaos
from voicegame.games.chaos.options import chaos_flags, check_options, fit_to_table
from voicegame.games.chaos.rules.moves import Move
from voicegame.games.chaos.rules.setup import MOST_SEATS
from voicegame.games.chaos.seating import replay_chaos
from voicegame.games.chaos.terminal import draw_scene, new_plain_lines

GAME = Game(
    name="chaos",
    title="CHAOS!",
    blurb="Race to spell the word while the others steal your letters.",
    spoken_names=("chaos",),
    rules=lambda options: lines.RULES,
    people=range(1, MOST_SEATS + 1),
    option_names=("bots", "variants"),
    flags=chaos_flags,
    fit_to_table=fit_to_table,
    check_own=check_options,
    move=Move,
    replay=replay_chaos,
    host=lambda options, mode, moves, _judge: host_chaos(options, mode, moves),
    board=ChaosBoard,
    secret=ChaosHand,
    draw=draw_scene,
    plain_lines=new_plain_lines,
)
