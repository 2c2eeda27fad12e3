"""Devices as PortAudio lists them on systems that these tests cannot run on."""

import sys
from types import SimpleNamespace

import pytest

from voicegame.audio.local.choosing import KINDS, buffer_for, choose, offered

FULL_NAME = "Speakerphone (Jabra SPEAK 510 USB)"
WINDOWS = [
    ("MME", "Microsoft Sound Mapper", 0.09),
    ("MME", FULL_NAME[:31], 0.09),
    ("Windows DirectSound", FULL_NAME, 0.12),
    ("Windows WASAPI", FULL_NAME, 0.003),
    ("Windows WDM-KS", "Jabra SPEAK", 0.01),
]


@pytest.fixture
def system(monkeypatch):
    def with_devices(listed):
        interfaces = list(dict.fromkeys(interface for interface, _, _ in listed))
        devices = [
            {"index": index, "name": name, "hostapi": interfaces.index(interface)}
            | {f"max_{side}_channels": 2 for side in ("input", "output")}
            | {f"default_low_{side}_latency": latency for side in ("input", "output")}
            for index, (interface, name, latency) in enumerate(listed)
        ]
        sounddevice = SimpleNamespace(
            query_devices=lambda: devices,
            query_hostapis=lambda: [{"name": name} for name in interfaces],
            default=SimpleNamespace(device=(0, 0)),
        )
        monkeypatch.setitem(sys.modules, "sounddevice", sounddevice)

    return with_devices


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", ["jabra", "Jabra SPEAK", FULL_NAME])
def test_windows_gets_the_shared_device_with_a_safe_buffer(system, kind, name):
    system(WINDOWS)
    assert len(offered(kind)) == 2
    device = choose(kind, name)
    assert device["index"] == 1
    assert buffer_for(kind, device) >= 0.09


def test_a_macs_microphone_does_not_hold_sound_back(system):
    system([("Core Audio", "MacBook Air Microphone", 0.03)])
    assert buffer_for("microphone", choose("microphone", "")) <= 0.02
