"""A real game in a virtual room, whose microphone hears the host louder than the players."""

from tests.echo import Echo
from tests.sound.playing import chattabox
from tests.spoken_game import ANIMALS
from tests.virtual_room import VirtualRoom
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
