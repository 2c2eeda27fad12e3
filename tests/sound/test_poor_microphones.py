from contextlib import closing

import numpy as np
import pytest

from tests.sound.playing import answer_rightly, chattabox
from tests.spoken_game import ANIMALS
from tests.virtual_room import VirtualRoom
from voicegame.audio.levels import as_one_channel, decibels, made_audible
from voicegame.audio.local.room import SoundRoom
from voicegame.audio.room import HEARING_RATE
from voicegame.voice.synthetic import synthetic_speech


def test_a_microphone_that_peaks_at_minus_60_decibels_costs_no_card():
    with VirtualRoom() as room:
        room.turn_microphone_down(58)
        with chattabox(room, "--voice", "system") as game:
            for _ in range(2):
                answer_rightly(game, game.next("card"))
            assert [each["verdict"] for each in game.events("verdict")] == ["accept"] * 2


def test_a_microphone_with_one_channel_upside_down_is_heard(monkeypatch):
    word = synthetic_speech(ANIMALS["K"])
    with VirtualRoom(channels=2) as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        with closing(SoundRoom()) as sound:
            sound.play(word[:0], then_listen=True)
            room.play_in_stereo(np.stack([word, -word], axis=1))
            heard = [sound.hear(0.1)]
            while sum(map(len, heard)) < len(word) + HEARING_RATE:
                heard.append(sound.hear(0.1))
    assert np.sum(np.concatenate(heard) ** 2) == pytest.approx(np.sum(word**2), rel=0.3)


@pytest.mark.parametrize(("right", "lost"), [(1, 0), (-1, 0), (-0.8, 1), (0, 6)])
def test_two_channels_become_one(right, lost):
    word = synthetic_speech(ANIMALS["K"])
    mixed = as_one_channel(np.stack([word, right * word], axis=1))
    assert decibels(word) - decibels(mixed) == pytest.approx(lost, abs=0.2)


def test_only_a_faint_recording_is_turned_up_and_never_its_hiss_alone():
    word = np.pad(synthetic_speech(ANIMALS["K"]), HEARING_RATE)
    hiss = np.random.default_rng(0).normal(0, 0.002, HEARING_RATE).astype(np.float32)
    assert np.array_equal(made_audible(word), word)
    assert np.array_equal(made_audible(hiss), hiss)
    assert np.abs(made_audible(word / 1000)).max() > 0.03
