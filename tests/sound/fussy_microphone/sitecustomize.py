"""On PYTHONPATH, this makes sounddevice refuse every microphone format but ONLY_FORMAT.

PulseAudio converts to whatever is asked of it, where a USB microphone under bare ALSA does not.
"""

import os

import sounddevice

_open = sounddevice.RawInputStream


def _open_if_offered(**options):
    if f"{options['samplerate']} {options['channels']}" != os.environ["ONLY_FORMAT"]:
        raise sounddevice.PortAudioError("Invalid sample rate or number of channels")
    return _open(**options)


sounddevice.RawInputStream = _open_if_offered
