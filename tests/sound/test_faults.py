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


def test_a_microphone_that_was_never_on_is_explained_and_the_game_can_be_stopped():
    with VirtualRoom() as room:
        room.mute()
        with chattabox(room, "--voice", "system") as game:
            assert "Unmute it" in game.shown("The microphone is silent")
            game.type("stop")
            assert game.finish() == 0
            assert game.events("penalty") == []


def test_muting_with_no_hiss_to_miss_and_then_a_voice_that_hangs():
    with VirtualRoom() as room, chattabox(room, "--voice", "piper") as game:
        survives(game, room.mute, "Unmute it", room.unmute)

        card = game.next("card")
        game.asked("letter")
        child(game, "voice_process").suspend()
        game.type("scores")
        game.shown("The Piper voice stopped answering, so this computer's own voice takes over.")
        answer_rightly(game, card)
        assert game.events("verdict")[-1]["player"] == card["player"]
        assert game.events("penalty") == []
