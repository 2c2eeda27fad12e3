"""The real command, through sounddevice, with synthetic voices for players."""

from tests.spoken_game import ANIMALS, SpokenGame
from tests.virtual_room import VirtualRoom

TABLE = ("--players", "Ana,Ben", "--topics", "animals", "--seed", 1, "--seconds", 5, "--no-wait")


def test_a_spoken_round_uses_up_letters_until_one_player_is_left():
    with VirtualRoom(hiss=0.0005) as room, SpokenGame(room, "play", "alphabet", *TABLE) as game:
        for letter in "DCF":
            assert letter in game.next("turn")["letters"]
            game.reply("Your go", ANIMALS[letter])
            assert game.next("verdict", "penalty")["answer"] == ANIMALS[letter]
        last = game.next("turn")
        assert len(last["letters"]) == 17
        game.reply("Your go", "Duck.")
        assert game.next("verdict", "penalty")["verdict"] == "reject"
        assert game.next("penalty", "turn")["player"] == last["player"] == "Ben"
        assert game.next("game_over")["winners"] == ["Ana"]
