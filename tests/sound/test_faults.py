"""Each fault strikes while the clock is running. The game must say why, and replay the turn."""

import time

from tests.sound.playing import answer_rightly, chattabox, child
from tests.virtual_room import VirtualRoom


def survives(game, fault, why, cure=lambda: None):
    card = game.next("card")
    game.asked("letter")
    fault()
    assert why in game.shown("Paused.")
    cure()
    answer_rightly(game, card)
    assert game.events("penalty") == []
    assert game.events("verdict")[-1]["player"] == card["player"]
    assert game.events("verdict")[-1]["verdict"] == "accept"


def test_no_fault_in_the_sound_costs_a_card():
    with VirtualRoom(hiss=0.0005) as room, chattabox(room, "--voice", "system") as game:

        def starve():
            process = child(game, "sound_process")
            process.suspend()
            time.sleep(1.5)
            process.resume()

        survives(game, room.mute, "Unmute it", room.unmute)
        survives(game, room.unplug, "plugged in", room.plug_in)
        survives(game, room.stop_server, "plugged in", room.start_server)
        survives(game, starve, "too busy")
        survives(game, lambda: child(game, "sound_process").kill(), "The sound has stopped")


def test_muting_is_noticed_with_a_microphone_that_has_no_hiss():
    with VirtualRoom() as room, chattabox(room, "--voice", "system") as game:
        survives(game, room.mute, "Unmute it", room.unmute)


def test_a_microphone_that_was_never_on_is_explained_and_the_game_can_be_stopped():
    with VirtualRoom() as room:
        room.mute()
        with chattabox(room, "--voice", "system") as game:
            assert "Unmute it" in game.shown("The microphone is silent")
            game.type("stop")
            assert game.finish() == 0
            assert game.events("penalty") == []


def test_a_voice_that_hangs_is_replaced_in_mid_game():
    impatient = (
        "-c",
        "import runpy, voicegame.speech.voices as voices; voices.PATIENCE_PER_CHARACTER = 0;"
        "runpy.run_module('tests.spoken_game', run_name='__main__')",
    )
    with VirtualRoom() as room, chattabox(room, "--voice", "piper", program=impatient) as game:
        game.next("card")
        game.asked("letter")
        child(game, "voice_process").suspend()
        game.type("scores")
        game.shown("The Piper voice stopped answering, so this computer's own voice takes over.")
        answer_rightly(game, game.events("card")[-1])
        assert game.events("verdict")[-1]["verdict"] == "accept"
        assert game.events("penalty") == []
