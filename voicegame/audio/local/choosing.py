"""Which of PortAudio's devices to open, and with how much buffer. Runs in the sound process."""

from typing import Any

Device = dict[str, Any]

KINDS = ("microphone", "speaker")
ALSA_BUFFERS = {"microphone": 0.2, "speaker": 0.04}  # seconds. Only the speaker's adds delay
CORE_AUDIO_BUFFER = 0.01
MME_NAME_LENGTH = 31


class Unusable(Exception):
    """Its arguments are the kind of device, and missing, unknown or refused."""


def offered(kind: str) -> list[Device]:
    """The devices of the system's usual interface, unless it has none.

    Windows lists every device four times. Of those, WDM-KS takes the device from all other
    programs, and WASAPI refuses any format but the device's own.
    """
    import sounddevice

    channels = "max_input_channels" if kind == "microphone" else "max_output_channels"
    interfaces = [interface["name"] for interface in sounddevice.query_hostapis()]
    devices = [
        device | {"most": device[channels], "interface": interfaces[device["hostapi"]]}
        for device in sounddevice.query_devices()
        if device[channels]
    ]
    return [device for device in devices if device["interface"] == "MME"] or devices


def lasting_name(device: Device) -> str:
    """Without ALSA's card number, which changes when a device is plugged in again."""
    return str(device["name"]).split(" (hw:")[0]


def choose(kind: str, name: str) -> Device:
    """By part of its name, or the system's choice."""
    import sounddevice

    devices = offered(kind)
    if not devices:
        raise Unusable(kind, "missing")
    if not name:
        default = sounddevice.default.device[KINDS.index(kind)]
        return next((device for device in devices if device["index"] == default), devices[0])
    if devices[0]["interface"] == "MME":
        name = name[:MME_NAME_LENGTH].strip()  # it may have been saved from a fuller list
    matches = [device for device in devices if name.casefold() in device["name"].casefold()]
    if not matches:
        raise Unusable(kind, "unknown")
    return min(matches, key=lambda device: len(lasting_name(device)))


def buffer_for(kind: str, device: Device) -> float:
    """The seconds of latency to ask for."""
    if device["interface"] == "Core Audio":
        return CORE_AUDIO_BUFFER  # it becomes the hardware's buffer, and sound comes only when full
    if device["interface"] == "ALSA":
        return ALSA_BUFFERS[kind]
    side = "input" if kind == "microphone" else "output"
    return max(ALSA_BUFFERS["speaker"], float(device[f"default_low_{side}_latency"]))  # MME: 0.09
