"""Hear a sound file as a live turn would hear it."""

from pathlib import Path
from typing import TypeVar

import numpy as np

from voicegame.audio.levels import as_one_channel, made_audible
from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.driving import drive
from voicegame.dialogue.steps import Ask, Conversation, KeepListening, Reply, Step
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.listener import Listener
from voicegame.problem import Problem

T = TypeVar("T")

LONGEST_SECONDS = 60  # far past the end of any turn, so the rest need not be read
# What phones, browsers and Windows record.
RECORDERS_OWN = (".m4a", ".aac", ".mp4", ".mov", ".qta", ".caf", ".3gp", ".amr", ".webm", ".wma")


def read_recording(path: Path) -> Samples:
    import soundfile
    import soxr

    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as sound:
            rate = sound.samplerate
            channels = sound.read(LONGEST_SECONDS * rate, dtype="float32", always_2d=True)
    except OSError as error:
        raise Problem(f"Cannot open {path}: {error.strerror}.") from error
    except (soundfile.SoundFileError, ValueError) as error:
        if path.suffix.lower() in RECORDERS_OWN:
            raise Problem(
                f"{path} is in a format that cannot be read. Convert it to WAV, FLAC, Ogg or MP3,"
                f' as with: ffmpeg -i "{path}" "{path.with_suffix(".wav")}"'
            ) from error
        raise Problem(f"{path} is not a sound file. Use WAV, FLAC, Ogg or MP3.") from error
    return np.asarray(soxr.resample(as_one_channel(channels), rate, HEARING_RATE), np.float32)


def play_to(turn: Conversation[T], listener: Listener, recording: Samples) -> T:
    """Answer a conversation's one question with a recording that starts as the prompt ends."""

    def answer(step: Step) -> Reply | None:
        if isinstance(step, Ask):
            listener.start(vocabulary_of(step.expected), step.seconds)
            return listener.feed(made_audible(recording)) or listener.finish()
        return listener.finish() if isinstance(step, KeepListening) else None

    return drive(turn, answer)
