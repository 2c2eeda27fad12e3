"""A real game in a virtual room, whose microphone hears the host louder than the players."""

import numpy as np

from tests.echo import Echo
from tests.sound.playing import chattabox
from tests.spoken_game import ANIMALS
from tests.virtual_room import VirtualRoom
from voicegame.app.spoken_play import WAIT_FOR_ME
from voicegame.voice.synthetic import synthetic_speech


def quietly(words):
    return synthetic_speech(words, "piper-low") * 0.2


def test_an_objection_over_the_buzzers_line_is_obeyed():
    with VirtualRoom(echo=Echo(), hiss=0.0003) as room, chattabox(room) as game:
        for _ in range(2):
            game.reply("letter", quietly(ANIMALS[game.next("card")["letter"]]))
            assert game.next("verdict", "penalty")["verdict"] == "accept"
        object_to_it = room.draw_breath(quietly("Overrule."))
        late = game.next("penalty")
        object_to_it(0.4)
        turned = game.next("overturned", "listening")
        assert (turned["event"], turned["player"]) == ("overturned", late["player"])


class RattlingEcho(Echo):
    """Half of what comes back is no linear copy of what was played, so it cannot be cancelled."""

    _rattle = np.random.default_rng(0)

    def of(self, block):
        rattle = self._rattle.standard_normal(len(block))
        return super().of(block + block * rattle)


def test_where_the_echo_will_not_cancel_it_says_once_to_wait_and_plays_on():
    with VirtualRoom(echo=RattlingEcho(), hiss=0.0003) as room, chattabox(room) as game:
        for _ in range(9):
            game.reply("letter", quietly(ANIMALS[game.next("card")["letter"]]), after=0.4)
            assert game.next("verdict", "penalty")["verdict"] == "accept"
        assert sum(WAIT_FOR_ME in line for line in game.lines) == 1
