"""The clock, and the decision that someone has finished speaking.

The listener does no I/O and never asks the time of day. It is fed the microphone's samples from
the moment at which the prompt ended, and their count is the clock. So a slow machine delays a
reply without changing it, and a recording is heard exactly as a live turn is.

After each frame of 32 ms it is in one of four states, which it works out afresh from the detector:

    waiting --a voice begins in time--> speaking <--it goes on--> pausing
       |  ^                                                          |
       |  +---------- the pause is long enough: Said, if words ------+
       +--the limit passes--> out of time: Silence, from then on

The limit is on the start of a reply, so speaking and pausing may outlast it. A sound that runs
through the limit must be words by then, or "ummm" would buy time.

Recognition begins early in a pause, and its result says how long the pause must last: briefly
after a whole reply, and longest after half of one. If the voice goes on, that work is thrown away.

A Said does not stop the clock. The caller feeds on to hear another try, or calls `start` again.
"""

import time
from dataclasses import dataclass

import numpy as np

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.steps import Said, Silence
from voicegame.dialogue.vocabulary import ANY_WORDS, Vocabulary
from voicegame.hearing.detector import FRAME, FRAME_SECONDS, Detector, Speech, frames_in
from voicegame.hearing.recogniser import NOT_SPEECH, Reading, Recogniser

# The quiet after speech. Decoding starts early, so most of each wait has passed when it ends.
READ_AFTER = frames_in(0.1)
AFTER_A_WHOLE_REPLY = frames_in(0.19)
AFTER_A_REPLY_THAT_MAY_GROW = frames_in(0.29)
AFTER_A_NOISE = frames_in(0.25)
AFTER_OTHER_WORDS = frames_in(0.42)
AFTER_HALF_A_REPLY = frames_in(0.9)
HIDDEN_ENDING = frames_in(0.1)  # babble covers the soft end of a word

# Past the limit.
ONSET_GRACE = frames_in(0.07)
LOOK_FOR_STALLING = frames_in(0.16)
LONGEST_DOUBT = frames_in(0.2)

LONGEST_UTTERANCE = frames_in(6)
SHORTEST_STALL = frames_in(0.3)
KEPT_WHILE_QUIET = frames_in(1.5)
WELL_CLEAR = 25.0  # decibels above the room, from which all of a word is heard
NEARBY = 11.0  # decibels above other voices, below which it may be only one of them


@dataclass(frozen=True)
class _Attempt:
    start: int
    end: int
    reading: Reading


class Listener:
    def __init__(self, recogniser: Recogniser) -> None:
        self.recogniser = recogniser
        self._detector = Detector()
        self.start(ANY_WORDS, None)

    def prepare(self, vocabulary: Vocabulary) -> None:
        """Get ready for a question that is yet to be asked. Any thread may call it."""
        self.recogniser.prepare(vocabulary)

    def forget_the_room(self) -> None:
        """For sound that comes from somewhere else."""
        self._detector.forget_the_room()

    def start(self, vocabulary: Vocabulary, seconds: float | None) -> None:
        """Start the clock: the next sample is the moment at which the prompt ended."""
        self._vocabulary = vocabulary
        self._limit = None if seconds is None else frames_in(seconds)
        self._detector.restart()
        self._waiting: Samples = np.zeros(0, np.float32)
        self._attempt: _Attempt | None = None
        self._ms = 0.0
        self.speaking = False

    @property
    def elapsed(self) -> float:
        return (self._detector.now * FRAME + len(self._waiting)) / HEARING_RATE

    def feed(self, samples: Samples) -> Said | Silence | None:
        """Sound that comes after a reply is kept for the next call."""
        self._waiting = np.concatenate([self._waiting, np.nan_to_num(samples)], dtype=np.float32)
        while len(self._waiting) >= FRAME:
            frame, self._waiting = self._waiting[:FRAME].copy(), self._waiting[FRAME:]
            self._detector.add(frame)
            if reply := self._decide():
                return reply
        return None

    def finish(self) -> Said | Silence:
        """No more sound will come, as at the end of a recording. Call it until it gives Silence."""
        if reply := self.feed(np.zeros(0, np.float32)):
            return reply
        voice = self._detector.voice()
        if voice is None or self._late(voice.start):
            return Silence()
        return self._close(voice, self._read(voice)) or Silence()

    def _decide(self) -> Said | Silence | None:
        now = self._detector.now
        if now == 1:
            self.prepare(self._vocabulary)  # while the player thinks
        voice = self._detector.voice()
        self.speaking = voice is not None and not self._late(voice.start)
        if voice is None or not self.speaking:
            self._detector.forget_before(now - KEPT_WHILE_QUIET)
            return Silence() if self._out_of_time() else None

        quiet = now - voice.end - _hidden(voice)
        if now - voice.start >= LONGEST_UTTERANCE:
            return self._close(voice, self._read(voice))
        if quiet >= READ_AFTER:
            if quiet < AFTER_A_WHOLE_REPLY and len(self._waiting) >= FRAME:
                return None  # what has come in since may show that the word goes on
            attempt = self._read(voice)
            stalling = attempt.reading.hearing.clarity == "noise" and self._late(now)
            if stalling or quiet >= _patience(attempt.reading):
                return self._close(voice, attempt)
        elif self._may_be_stalling(voice):
            so_far = self._recognise(voice.start, voice)
            if so_far.hearing.clarity == "noise":
                return self._close(voice, _Attempt(voice.start, now, so_far)) or Silence()
        return None

    def _late(self, frame: int) -> bool:
        return self._limit is not None and frame > self._limit + ONSET_GRACE

    def _out_of_time(self) -> bool:
        if self._limit is None or not self._late(self._detector.now):
            return False
        undecided = self._detector.now < self._limit + LONGEST_DOUBT
        return not (undecided and self._detector.loud_since(self._limit))

    def _may_be_stalling(self, voice: Speech) -> bool:
        """A sound that runs through the limit holds the clock only if it is words by then."""
        return (
            self._limit is not None
            and self._detector.now == self._limit + LOOK_FOR_STALLING
            and voice.last_start < self._limit - SHORTEST_STALL
        )

    def _read(self, voice: Speech) -> _Attempt:
        if self._attempt and self._attempt.end >= voice.end:
            return self._attempt
        if voice.dying_away:
            return _Attempt(voice.start, voice.end, NOT_SPEECH)
        start, reading = voice.start, self._recognise(voice.start, voice)
        if not reading.fits and start < voice.last_start and not self._late(voice.last_start):
            # Someone else may have spoken, or laughed, just before the player.
            alone = self._recognise(voice.last_start, voice)
            if alone.fits or reading.hearing.clarity == "noise":
                start, reading = voice.last_start, alone
        in_background = voice.among_voices and voice.prominence < NEARBY
        if in_background and not reading.fits:
            reading = NOT_SPEECH
        self._attempt = _Attempt(start, voice.end, reading)
        return self._attempt

    def _recognise(self, start: int, voice: Speech) -> Reading:
        began = time.perf_counter()
        sound = self._detector.sound(start, voice.end + READ_AFTER + _hidden(voice))
        reading = self.recogniser.read(sound, self._vocabulary, voice.prominence < WELL_CLEAR)
        self._ms += (time.perf_counter() - began) * 1000
        return reading

    def _close(self, voice: Speech, attempt: _Attempt) -> Said | None:
        self._detector.forget(voice)
        ms, self._ms, self._attempt, self.speaking = self._ms, 0.0, None, False
        if attempt.reading.hearing.clarity == "noise":
            return None
        return Said(attempt.reading.hearing, began=attempt.start * FRAME_SECONDS, ms=ms)


def _hidden(voice: Speech) -> int:
    return HIDDEN_ENDING if voice.prominence < WELL_CLEAR else 0


def _patience(reading: Reading) -> int:
    if reading.fits:
        return AFTER_A_REPLY_THAT_MAY_GROW if reading.unfinished else AFTER_A_WHOLE_REPLY
    if reading.hearing.clarity == "noise":
        return AFTER_A_NOISE
    return AFTER_HALF_A_REPLY if reading.unfinished else AFTER_OTHER_WORDS
