"""A hand played to a win by a synthetic voice, through a real speaker and microphone."""

from contextlib import closing

from tests.chaos.arranging import stacked_deal
from tests.spoken_game import SpokenGame
from tests.virtual_room import VirtualRoom
from voicegame.dialogue.options import GameOptions
from voicegame.saves.games import Recorder

# The prompt to wait for, what to say, and what the host then announces.
SCRIPT = (
    ("Ana's turn", "play two letters", "Ana plays PLAY, to lay up to two letters."),
    ("play a letter", "play the C for Charlie", "Ana plays the C."),
    ("play a letter", "play the H for hotel", "Ana plays the H."),
    ("Ben's turn", "draw a card", "Ben draws a card."),
    ("Ana's turn", "play the alpha", "Ana plays the A."),
    ("Ben's turn", "swap hands with Ana", "Ben plays PASS, to swap hands with Ana."),
    ("Ana's turn", "play two letters", "Ana plays PLAY, to lay up to two letters."),
    ("play a letter", "play O for Oscar", "Ana plays the O."),
    ("play a letter", "play the S", "Ana plays the S."),
    ("Ben's turn", "draw a card", "Ben draws a card."),
    ("Ana's turn", "play the exclamation mark", "Ana plays the exclamation mark."),
    ("for the win", "Ben says not", "Ben says NOT!"),
    ("Ben says NOT", "Ana says not", "Ana says NOT!"),
)
MOST_REPLIES = 3  # for one move: the host may check it, or ask again


def test_a_hand_is_won_by_voice_with_a_not_called_out_of_turn():
    deal = stacked_deal("play-two C H A not", "pass-hands play-two O S !", top="not")
    with closing(Recorder.begin(GameOptions("chaos", ("Ana", "Ben")), {})) as recorder:
        recorder.record(deal)

    with VirtualRoom() as room, SpokenGame(room, "resume", "--no-wait") as game:
        breaths = [room.draw_breath(words) for _, words, _ in SCRIPT]
        prompt = ""
        for (cue, words, announced), speak in zip(SCRIPT, breaths, strict=True):
            while cue not in prompt:
                prompt = game.asked()
            so_far = len(game.events("move"))
            speak(0.1)
            for _ in range(MOST_REPLIES):
                prompt = game.asked()
                if made := game.events("move")[so_far:]:
                    break
                room.say("yes please" if prompt.endswith("?") else words, after=0.1)
            assert [move["text"] for move in made[:1]] == [announced]

        over = game.next("game_over")
        assert (over["winners"], over["tables"]["Ana"]) == (["Ana"], list("CHAOS!"))
        assert any("Swap hands with Ana?" in line for line in game.lines)
