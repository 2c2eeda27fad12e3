"""The real command, through sounddevice, in a room where it hears every sound that it makes."""

import numpy as np
import pytest

from tests.sound.playing import answer, answer_rightly, chattabox, has_ended
from tests.spoken_game import SpokenGame
from tests.virtual_room import VirtualRoom, wait_until
from voicegame.audio.room import HEARING_RATE


def test_a_round_with_right_answers_a_wrong_one_and_silence():
    with VirtualRoom(hiss=0.0005) as room, chattabox(room) as game:
        for turn in range(9):
            card = game.next("card")
            if turn == 1:
                answer(game, "Pineapple." if card["letter"] != "P" else "Tomato.", right=False)
                assert game.next("penalty", "card")["reason"] == "wrong"
            elif turn == 3:
                verdicts = game.events("verdict")
                assert game.next("penalty", "card")["reason"] == "timeout"
                assert game.events("verdict") == verdicts, "it took its own sound for an answer"
                game.asked("letter")
            else:
                answer_rightly(game, card, after=0 if turn == 2 else 0.3)
        first, second = (card["player"] for card in game.events("card")[:2])
        assert game.next("round_over", "card")["scores"] == {first: 0, second: 3}
        assert game.next("game_over")["winners"] == [first]
        assert [penalty["player"] for penalty in game.events("penalty")] == [second, second]


@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_the_sound_and_every_process_end_with_the_game(ending):
    table = ("--players", "Ana,Ben", "--topics", "animals", "--voice", "system")
    with VirtualRoom() as room, SpokenGame(room, "play", *table, keyboard=True) as game:
        game.shown("like the rules")
        game.type("yes")
        game.shown("letter cards")
        tape = room.record()
        wait_until(lambda: np.sum(np.abs(tape.samples()) > 0.05) > 3000, what="the rules")
        processes = game.processes()
        assert len(processes) == 3
        game.press_ctrl_c() if ending == "ctrl-c" else game.process.kill()
        code = game.finish()
        wait_until(lambda: all(map(has_ended, processes)), 10, "the children to end")
        # The rules and the practice turn never pause for a whole second.
        ended = len(tape) + HEARING_RATE // 2
        wait_until(lambda: len(tape) > ended + HEARING_RATE)
        assert not tape.samples(ended).any()
        if ending == "ctrl-c":
            assert code == 130
            assert game.lines[-1].startswith("Stopped.")
