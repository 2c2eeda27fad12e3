import asyncio
import base64
import math
import socket
import struct
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import numpy as np
import pytest
from aioesphomeapi import VoiceAssistantFeature as Feature

from tests.speaker.pretend_speaker import EVERYTHING, PretendSpeaker
from voicegame.audio.esphome.connecting import Address
from voicegame.audio.esphome.room import SpeakerRoom
from voicegame.audio.room import HEARING_RATE, PLAYING_RATE, RoomFault
from voicegame.problem import Problem

KEY = base64.b64encode(bytes(range(32))).decode()
OTHER_KEY = base64.b64encode(bytes(range(1, 33))).decode()


def tone(seconds, rate=PLAYING_RATE):
    return (0.4 * np.sin(np.arange(int(seconds * rate)) * 2 * np.pi * 440 / rate)).astype("f4")


def loud_seconds(sound, rate=HEARING_RATE):
    loud = np.flatnonzero(np.abs(sound) > 0.1)
    return (loud[-1] - loud[0]) / rate if len(loud) else 0


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def listen(room, seconds):
    heard = []
    until(lambda: heard.append(room.hear(0.1)) or sum(map(len, heard)) >= seconds * HEARING_RATE)
    return np.concatenate(heard)


@contextmanager
def connected(**habits):
    with PretendSpeaker(**habits) as device:
        with closing(SpeakerRoom(device.address, device.key)) as room:
            device.played.clear()
            yield device, room
        assert device.deadlocks == 0


@pytest.mark.parametrize("key", [None, KEY])
def test_a_prompt_is_played_and_the_reply_is_heard(key):
    with connected(key=key) as (device, room):
        room.play(tone(0.4), then_listen=True)
        assert room.playing()
        assert len(room.hear(0)) == 0
        until(lambda: not room.playing())
        device.say(tone(0.3, HEARING_RATE))
        assert loud_seconds(listen(room, 1)) == pytest.approx(0.3, abs=0.01)
    [prompt] = device.played
    assert (prompt.kind, prompt.rate, prompt.sound.ndim) == ("FLAC", 48_000, 1)
    assert loud_seconds(prompt.sound, prompt.rate) == pytest.approx(0.4, abs=0.01)


def test_a_device_gets_the_format_that_it_asks_for_in_announcements():
    music = {"format": "flac", "sample_rate": 44_100, "num_channels": 1, "purpose": 0}
    speech = {"format": "wav", "sample_rate": 16_000, "num_channels": 2, "purpose": 1}
    with connected(formats=(music, speech)) as (device, room):
        room.play(tone(0.1))
    [prompt] = device.played  # though the room was closed at once
    assert (prompt.kind, prompt.rate, prompt.sound.shape[1]) == ("WAV", 16_000, 2)


def test_a_chime_and_the_next_prompt_are_one_announcement(monkeypatch):
    monkeypatch.setattr("voicegame.audio.esphome.speaker.JOIN_SECONDS", 2)
    with connected() as (device, room):
        room.play(tone(0.2))
        assert not room.playing()
        room.play(tone(0.3), then_listen=True)
        until(lambda: not room.playing())
    [prompt] = device.played
    assert loud_seconds(prompt.sound, prompt.rate) == pytest.approx(0.5, abs=0.01)


def test_the_clock_waits_for_a_late_microphone_and_the_gap_is_known():
    with connected(opens_after=0.6) as (device, room):
        room.play(tone(0.1), then_listen=True)
        until(lambda: device.played and not device.sounding)
        assert device.streaming or len(room.hear(0)) == 0
        listen(room, 0.1)
        assert room.deaf_for > 0.3


def test_linux_voice_assistant_is_never_deaf_and_its_own_voice_is_not_heard():
    with connected(linux=True, opens_after=0.5) as (device, room):
        for _ in range(2):
            room.play(tone(1), then_listen=True)
            assert loud_seconds(listen(room, 0.5)) < 0.4  # it said "finished" with 0.8 s to go
            assert room.deaf_for == 0
        assert device.runs == 1


def test_linux_voice_assistant_is_kept_from_taking_the_hosts_words_for_stop():
    with connected(linux=True, wake_words=("alexa",)) as (device, room):
        room.play(tone(30))
        until(lambda: device.sounding)
        until(lambda: device.wake_words == ("alexa",))
        assert device.sounding
        room.hush()


def test_a_long_listen_outlives_the_devices_run():
    with connected() as (device, room):
        room.play(tone(0), then_listen=True)
        listen(room, 0.1)
        runs = device.runs
        device.end_run()
        until(lambda: room.hear(0.05) is not None and device.runs > runs and device.streaming)
        device.say(tone(0.3, HEARING_RATE))
        assert loud_seconds(listen(room, 1)) > 0.25
        assert room.deaf_for == math.inf


@pytest.mark.parametrize("linux", [False, True])
def test_hush_cuts_a_long_prompt_short_and_listening_follows(linux):
    with connected(linux=linux) as (device, room):
        room.play(tone(60), then_listen=True)
        until(lambda: device.sounding)
        room.hush()
        assert loud_seconds(listen(room, 0.3)) == 0


def test_a_prompt_that_the_device_cuts_short_is_a_fault_but_not_twice_running():
    with connected() as (device, room):
        room.play(tone(30), then_listen=True)
        until(lambda: device.sounding)
        device.cut_announcement_short()
        with pytest.raises(RoomFault, match="cut me off"):
            listen(room, 5)
        until(room.recover)
        room.play(tone(30), then_listen=True)
        until(lambda: device.sounding)
        device.cut_announcement_short()
        assert len(listen(room, 0.1))


@pytest.mark.parametrize("seconds", [30, 0.8])
def test_a_wake_word_over_a_prompt_has_it_asked_again_and_is_not_taken_for_muting(seconds):
    with connected() as (device, room):
        room.play(tone(seconds), then_listen=True)
        until(lambda: device.sounding)
        device.hear_wake_word()
        with pytest.raises(RoomFault, match="cut me off"):
            listen(room, 5)
        until(room.recover)
        room.play(tone(30), then_listen=True)
        until(lambda: device.sounding)
        device.hear_wake_word()
        assert len(listen(room, 0.1))
        assert room.deaf_for == math.inf


def test_a_line_left_playing_by_a_lost_connection_does_not_hold_up_the_next():
    with connected() as (device, room):
        room.play(tone(60))
        until(lambda: device.sounding)
        device.drop_connection()
        with pytest.raises(RoomFault):
            listen(room, 15)
        until(room.recover)
        assert not device.sounding


def test_firmware_that_cannot_be_hushed_finishes_its_line_and_then_listens(monkeypatch):
    monkeypatch.setattr("voicegame.audio.esphome.device.FETCH_SECONDS", 1.5)
    with connected(hides_its_player=True) as (device, room):
        room.play(tone(2.5), then_listen=True)
        until(lambda: device.sounding)
        room.hush()
        assert len(listen(room, 0.1))


def test_lines_are_still_served_after_an_aborted_connection(monkeypatch):
    with PretendSpeaker() as device:
        monkeypatch.delattr(asyncio, "new_event_loop")  # on Windows, the loop that stops serving
        with closing(SpeakerRoom(device.address, None)) as room:
            url = urlsplit(device.played[0].url)
            with socket.create_connection((url.hostname, url.port)) as aborted:
                aborted.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            room.play(tone(0.1), then_listen=True)
            assert len(listen(room, 0.1))


@pytest.mark.parametrize(
    ("mishap", "mend", "message"),
    [
        (PretendSpeaker.drop_connection, lambda _: None, "lost the connection"),
        (lambda it: it.set_muted(True), lambda it: it.set_muted(False), "muted"),
        (lambda it: setattr(it, "stalled", 1), lambda it: setattr(it, "stalled", 0), "stopped"),
    ],
)
def test_lost_sound_is_a_fault_from_which_the_room_recovers(mishap, mend, message):
    with connected(key=KEY) as (device, room):
        room.play(tone(0.1), then_listen=True)
        listen(room, 0.1)
        mishap(device)
        with pytest.raises(RoomFault, match=message):
            listen(room, 15)
        assert not (device.muted and room.recover())
        mend(device)
        until(room.recover)
        room.play(tone(0.1), then_listen=True)
        assert len(listen(room, 0.1))


def test_recovery_fails_while_the_device_is_unusable_and_closing_still_works():
    with PretendSpeaker() as device:
        room = SpeakerRoom(device.address, None)
        device.drop_connection()
        device.features = 0
        with pytest.raises(RoomFault):
            listen(room, 15)
        assert not room.recover()
        room.close()
        room.close()


def test_only_the_current_prompt_is_served_and_only_on_the_devices_network():
    def status(url, path):
        with closing(HTTPConnection(url.hostname, url.port)) as connection:
            connection.request("GET", path)
            return connection.getresponse().status

    with connected() as (device, room):
        room.play(tone(30))
        until(lambda: device.played)
        url = urlsplit(device.played[0].url)
        assert url.hostname == "127.0.0.1"
        assert len(url.path) > 32
        assert status(url, url.path) == 200
        assert {status(url, path) for path in ("/", url.path[:-6], "/../pyproject.toml")} == {404}
        room.hush()
        until(lambda: not room.playing())
        assert status(url, url.path) == 404


@pytest.mark.parametrize(
    ("habits", "key", "message"),
    [
        ({"key": KEY}, None, "needs its encryption key"),
        ({"key": KEY}, OTHER_KEY, "has another encryption key"),
        ({}, KEY, "uses no encryption key"),
        ({"features": 0}, None, "has no voice assistant"),
        ({"features": EVERYTHING & ~Feature.ANNOUNCE}, None, "cannot play announcements"),
        ({"features": EVERYTHING & ~Feature.START_CONVERSATION}, None, "start a conversation"),
        ({"held": True}, None, "held by Home Assistant"),
        ({"firewalled": True}, None, "cannot fetch sound from http://127.0.0.1:"),
        ({"muted": True}, None, "is muted"),
    ],
)
def test_a_device_that_cannot_be_used_says_why(habits, key, message):
    with PretendSpeaker(**habits) as device, pytest.raises(Problem, match=message) as refusal:
        SpeakerRoom(device.address, key)
    assert KEY not in str(refusal.value)


def test_a_device_that_is_off_says_so():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(Problem, match="does not answer"):
            SpeakerRoom(f"127.0.0.1:{unused.getsockname()[1]}", None)


@pytest.mark.parametrize(
    ("text", "host", "port"),
    [("Box.local", "box.local", 6053), (" 10.0.0.7:99 ", "10.0.0.7", 99), ("[::1]:7", "::1", 7)],
)
def test_addresses_are_read(text, host, port):
    assert Address.read(text, f' "{KEY}"\n') == Address(host, port, KEY)


@pytest.mark.parametrize("text", ["", ":6053", "a:b", "a:0", "a:70000", "http://a", "a b", "a..b"])
def test_a_bad_address_is_refused(text):
    with pytest.raises(Problem, match="HOST:PORT"):
        Address.read(text, None)


@pytest.mark.parametrize("key", [KEY[:-4], "hunter2", "é" * 44])
def test_a_bad_key_is_refused(key):
    with pytest.raises(Problem, match="44 characters"):
        Address.read("box", key)
