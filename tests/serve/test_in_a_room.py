"""`serve` in the virtual room, with synthetic players and nothing typed."""

import signal

from tests.spoken_game import SpokenGame
from tests.virtual_room import VirtualRoom

SINGERS = {
    "A": "Ariana Grande",
    "B": "Britney Spears",
    "C": "Coldplay",
    "D": "David Bowie",
    "E": "Elton John",
    "F": "Frank Sinatra",
    "G": "George Michael",
    "H": "Harry Styles",
    "I": "Iron Maiden",
    "J": "Justin Bieber",
    "K": "Katy Perry",
    "L": "Lady Gaga",
    "M": "Madonna",
    "N": "Nirvana",
    "O": "Oasis",
    "P": "Pink Floyd",
    "R": "Rolling Stones",
    "S": "Spice Girls",
    "T": "Taylor Swift",
    "V": "Van Halen",
    "W": "Whitney Houston",
}


def test_voices_alone_wake_the_game_seat_two_play_a_round_and_stop(home):
    with VirtualRoom(hiss=0.0005) as room:
        room.unplug()
        with SpokenGame(room, "serve", program=("-m", "tests.serve.seeded")) as game:
            game.shown("Waiting for sound.")
            room.plug_in()
            game.shown("Say let's play")
            game.reply("", "Let's play outside.")
            assert not [path for path in home.rglob("*") if path.is_file()]
            room.say("Let's play.", after=1)
            game.reply("Which game", "Chatterbox.")
            for prompt, name in (("Who's playing", "Jessica"), ("Who's next", "Oliver")):
                game.reply(prompt, f"{name}.")
            game.reply("Who's next", "That's everyone.")
            game.reply("So that's Jessica and Oliver", "Yes.")
            game.reply("helping hand", "No.")
            game.reply("short game", "No.")
            game.reply("tenth topic", "Dinosaurs.")
            game.reply("Is that right", "Yes.")
            game.reply("like the rules", "No.")
            game.reply("Ready?", "Ready.")
            while (event := game.next("card", "round_over"))["event"] == "card":
                game.reply("Your letter", SINGERS[event["letter"]])
            assert event["scores"].keys() == {"Jessica", "Oliver"}
            assert min(event["scores"].values()) == 0
            game.reply("Round 2", "Stop.")
            game.reply("Stop the game?", "Yes.")
            game.shown("Your game is saved. Say let's play")
            game.process.send_signal(signal.SIGTERM)  # as systemd does
            assert game.finish() == 130
    assert sum(line.startswith("Which game") for line in game.lines) == 1
