"""The clock, and the decision that someone has finished speaking.

The listener does no I/O and never asks the time of day. It is fed the microphone's samples from
the moment at which the prompt ended, and their count is the clock. So a slow machine delays a
reply without changing it, and a recording is heard exactly as a live turn is.

After each frame of 32 ms it is in one of four states, which it works out afresh from the detector:

    waiting --a voice begins in time--> speaking <--it goes on--> pausing
       |  ^                                |                         |
       |  +--a match stands out in it: Said+                         |
       |  +---------- the pause is long enough: Said, if words ------+
       +--the limit passes--> out of time: Silence, from then on

Reading begins early in a pause, and its result says how long the pause must last: briefly after a
whole reply, and longest after half of one. If the voice goes on, that work is thrown away.

A television or a laugh leaves no pause round an answer. So the loudest words of an utterance are
also read alone, as soon as they are over, and so is whatever follows its last pause. The likeliest
of these readings is the reply.

The limit is on the start of a reply, so speaking and pausing may outlast it. But a sound that runs
through the limit must be words by then, or "ummm" would buy time, and must stand out from the
room, or a television would.

A Said does not stop the clock. The caller feeds on to hear another try, or calls `start` again.
"""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from voicegame.audio.sound import HEARING_RATE, NO_SOUND, Samples
from voicegame.dialogue.steps import Said, Silence
from voicegame.dialogue.vocabulary import ANY_WORDS, Vocabulary
from voicegame.hearing.detector import ALONE, STANDS_OUT, WELL_CLEAR, Acoustics, Detector, Speech
from voicegame.hearing.recogniser import NOT_SPEECH, Reading, Recogniser, as_a_try, as_talk
from voicegame.hearing.timings import FRAME, FRAME_SECONDS, TIMINGS, frames_in

# In decibels.
NEARBY = 11.0  # above other voices, below which it may be only one of them
APART = 15.0  # above the sound just before it, from which it is worth reading
FAR_OFF = 12.0  # below the quietest of the players' recent replies
FAINTEST = -85.0  # from full scale: only the dust of a cancelled echo is fainter
REPLIES_REMEMBERED = 12


@dataclass(frozen=True)
class _Attempt:
    start: int
    end: int
    reading: Reading
    acoustics: Acoustics = field(default_factory=Acoustics)

    @property
    def said(self) -> bool:
        return self.reading is not NOT_SPEECH

    @property
    def text(self) -> str:
        return self.reading.hearing.text

    @property
    def doubtful(self) -> bool:
        return self.reading.hearing.clarity == "doubtful"

    @property
    def idle(self) -> bool:
        return self.reading.hearing.clarity in ("talk", "noise")


class Listener:
    def __init__(
        self, recogniser: Recogniser, is_the_host: Callable[[float, float], bool] | None = None
    ) -> None:
        """`is_the_host` is asked of the sound between two times, each in seconds ago."""
        self.recogniser = recogniser
        self._is_the_host = is_the_host
        self._detector = Detector()
        self._players_levels: deque[float] = deque(maxlen=REPLIES_REMEMBERED)
        self.start(ANY_WORDS, None)

    def prepare(self, vocabulary: Vocabulary) -> None:
        """Get ready for a question that is yet to be asked. Any thread may call it."""
        self.recogniser.prepare(vocabulary)

    def forget_the_room(self) -> None:
        """For sound that comes from somewhere else."""
        self._detector.forget_the_room()
        self._players_levels.clear()

    def start(
        self, vocabulary: Vocabulary, seconds: float | None, lead_up: Samples = NO_SOUND
    ) -> None:
        """Start the clock: the prompt ended after `lead_up`, just before the next sample."""
        self.vocabulary = vocabulary
        self._early = len(lead_up) / HEARING_RATE
        self._limit = None if seconds is None else frames_in(self._early + seconds)
        self._detector.restart()
        self._waiting = lead_up
        self.latest_voice = (0, 0)  # its first and last frames
        self._searched = 0  # the frame up to which the loudest words have been looked for
        self._doubts: list[_Attempt] = []
        self._ms = 0.0
        self._next_utterance()

    @property
    def elapsed(self) -> float:
        return (self._detector.now * FRAME + len(self._waiting)) / HEARING_RATE - self._early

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
        if reply := self.feed(NO_SOUND):
            return reply
        voice = self._detector.voice()
        if voice is None or self._late(voice.start):
            return self._time_up()
        return self._close(voice) or self._time_up()

    def _next_utterance(self) -> None:
        self._whole: _Attempt | None = None  # the latest reading of all of it
        self._parts: list[_Attempt] = []
        self._loudest_yet = -np.inf
        self.speaking = False

    def _decide(self) -> Said | Silence | None:
        now = self._detector.now
        if now == 1:
            self.prepare(self.vocabulary)  # while the player thinks
        voice = self._detector.voice()
        self.speaking = voice is not None and not self._late(voice.start)
        if voice is None or not self.speaking:
            self._detector.forget_before(now - TIMINGS.recent)
            return self._time_up() if self._out_of_time() else None
        self.latest_voice = voice.last_start, voice.end
        if now - voice.start >= TIMINGS.longest_utterance:
            return self._close(voice)
        quiet = now - voice.end - _hidden(voice)
        if quiet >= TIMINGS.read_after:
            return self._pausing(voice, quiet)
        return self._speaking(voice)

    def _pausing(self, voice: Speech, quiet: int) -> Said | None:
        if quiet < TIMINGS.after_a_whole_reply and len(self._waiting) >= FRAME:
            return None  # what has come in since may show that the word goes on
        # After words that came to nothing, what follows a pause is likelier to be the answer.
        moved_on = self._whole and not self._whole.reading.unfinished
        if not (moved_on and self.vocabulary.wants_an_answer and voice.start < voice.last_start):
            self._read_whole(voice)
        if quiet < TIMINGS.after_a_whole_reply:
            return None
        self._read_parts(voice)
        reading = self._best().reading
        stalling = reading is NOT_SPEECH and self._late(self._detector.now)
        return self._close(voice) if stalling or quiet >= _patience(reading) else None

    def _speaking(self, voice: Speech) -> Said | Silence | None:
        now = self._detector.now
        loudest = self._detector.loudest_words(self._searched)
        if loudest and now >= loudest[1]:
            self._read_loudest(*loudest)
            loudest = None
        if found := next((part for part in self._parts if part.reading.fits), None):
            # In a quiet room the voice may be the same word going on, as "hip" does.
            may_grow = found.reading.unfinished or not found.acoustics.in_a_busy_room
            growing = may_grow and now < found.end + TIMINGS.after_other_words
            return None if growing else self._reply(found, now)
        if self._limit is None or now < self._limit + TIMINGS.look_for_stalling:
            return None
        if not self._holds_the_clock(voice, loudest):
            return self._close(voice, cut_short=True) or self._time_up()
        drawn_out = voice.last_start < self._limit - TIMINGS.shortest_stall
        if drawn_out and now == self._limit + TIMINGS.look_for_stalling:
            busy = self._detector.acoustics(voice.start, now).in_a_busy_room
            if not busy and not self._read(voice.start, now).said:
                return self._close(voice, cut_short=True) or self._time_up()
        return None

    def _late(self, frame: int) -> bool:
        return self._limit is not None and frame > self._limit + TIMINGS.onset_grace

    def _out_of_time(self) -> bool:
        if self._limit is None or not self._late(self._detector.now):
            return False
        undecided = self._detector.now < self._limit + TIMINGS.longest_doubt
        return not (undecided and self._detector.loud_since(self._limit))

    def _holds_the_clock(self, voice: Speech, loudest: tuple[int, int] | None) -> bool:
        """Whether what is being said past the limit is a reply that began in time."""
        now = self._detector.now
        if self._whole and self._whole.reading.unfinished and self._whole.end < voice.end:
            return True
        if self._late(voice.last_start):
            return False
        latest = self._detector.acoustics(max(voice.last_start, now - TIMINGS.longest_answer), now)
        if not latest.in_a_busy_room or (latest.rise >= ALONE and latest.contrast > 0):
            return True
        if loudest is None or self._late(loudest[0] - TIMINGS.look_for_stalling):
            return False
        return self._detector.acoustics(*loudest).contrast >= STANDS_OUT

    def _read_whole(self, voice: Speech) -> None:
        if self._whole and voice.end <= self._whole.end + self._whole.idle * TIMINGS.hidden_ending:
            return
        end = voice.end + TIMINGS.read_after + _hidden(voice)
        acoustics = self._detector.acoustics(voice.start, end)
        runs_on = acoustics.in_a_busy_room and voice.end - voice.start > TIMINGS.longest_answer
        whole = _Attempt(voice.start, end, NOT_SPEECH)
        if not (voice.dying_away or (runs_on and self.vocabulary.wants_an_answer)):
            whole = self._read(voice.start, end)
        if voice.among_voices and voice.prominence < NEARBY and not whole.reading.fits:
            whole = replace(whole, reading=NOT_SPEECH)
        barely_longer = self._whole and voice.end < self._whole.end + TIMINGS.after_other_words
        if self._whole and barely_longer and self._whole.doubtful and whole.idle:
            whole = self._whole  # its echo does not turn a doubtful word into talk
        self._whole = replace(whole, end=voice.end)

    def _read_parts(self, voice: Speech) -> None:
        if voice.dying_away or self._best().reading.fits:
            return
        if voice.start < voice.last_start and not self._late(voice.last_start):
            # Someone else may have spoken, or laughed, just before the player.
            self._read_part(voice.last_start, voice.end + TIMINGS.read_after + _hidden(voice))
        loudest = self._detector.loudest_words(self._searched)
        if loudest and loudest[0] < voice.end and not self._best().reading.fits:
            self._read_loudest(*loudest)

    def _read_loudest(self, start: int, end: int) -> None:
        self._searched = end - TIMINGS.after_a_stress
        acoustics = self._detector.acoustics(start, end)
        # In a quiet room, part of a phrase is not the phrase: "no" is not in "no idea".
        wanted = self.vocabulary.wants_an_answer or acoustics.in_a_busy_room
        in_time = not self._late(start - TIMINGS.look_for_stalling)
        louder = acoustics.peak > self._loudest_yet
        self._loudest_yet = max(self._loudest_yet, acoustics.peak)
        if wanted and in_time and louder and acoustics.contrast >= STANDS_OUT:
            self._read_part(start, min(end, self._detector.now))
            if not self.vocabulary.wants_an_answer:
                self._parts = [each for each in self._parts if _is_a_call(each)]
            elif not acoustics.in_a_busy_room:  # nor "pass" in "pass the crisps"
                self._parts = [
                    each
                    for each in self._parts
                    if each.start != start or not self.vocabulary.is_a_request(each.text)
                ]

    def _read_part(self, start: int, end: int) -> None:
        done = [*self._parts]
        if self._whole and self._whole.said:
            done.append(self._whole)
        if all(max(abs(start - each.start), abs(end - each.end)) > TIMINGS.breath for each in done):
            self._parts.append(self._read(start, end))

    def _read(self, start: int, end: int) -> _Attempt:
        began = time.perf_counter()
        acoustics = self._detector.acoustics(start, end)
        lost = acoustics.lost_in_the_room
        buried = lost and (acoustics.rise < APART or acoustics.contrast < 0)
        if acoustics.peak < FAINTEST or (buried and self.vocabulary.wants_an_answer):
            return _Attempt(start, end, NOT_SPEECH)
        ago = (self.elapsed - frame * FRAME_SECONDS for frame in (start, end))
        # The host speaks for minutes on end, in which a crowd is sure to say "no" or "stop".
        if self._is_the_host and (acoustics.contrast < STANDS_OUT or self._is_the_host(*ago)):
            return _Attempt(start, end, NOT_SPEECH)
        reading = self.recogniser.read(self._detector.sound(start, end), self.vocabulary, acoustics)
        self._ms += (time.perf_counter() - began) * 1000
        far_off = acoustics.peak < min(self._players_levels, default=-np.inf) - FAR_OFF
        if (far_off or lost) and self.vocabulary.wants_an_answer and not reading.fits:
            reading = as_talk(reading)
        elif acoustics.alone and not acoustics.in_a_busy_room and self.vocabulary.wants_an_answer:
            reading = as_a_try(reading)
        return _Attempt(start, end, reading, acoustics)

    def _best(self) -> _Attempt:
        """A match, or else what may have been one, or else the fullest account of the words."""
        attempts = [*([self._whole] if self._whole else []), *self._parts]
        if (whole := self._whole) and whole.reading.fits:
            return whole
        if whole and whole.said and not whole.acoustics.in_a_busy_room:
            attempts = [each for each in attempts if each is whole or not _is_most_of(each, whole)]
        if whole and self.vocabulary.is_a_request(whole.text):  # its pieces are no doubtful answers
            attempts = [each for each in attempts if each is whole or each.reading.fits]
        hopeful = [a for a in attempts if a.reading.fits or a.doubtful]
        if hopeful:
            return max(hopeful, key=lambda each: (each.reading.fits, each.reading.chance))
        spoken = (each for each in attempts if each.said)
        return next(spoken, _Attempt(0, 0, NOT_SPEECH))

    def _close(self, voice: Speech, *, cut_short: bool = False) -> Said | None:
        """An utterance that is cut short may end with the start of a late answer."""
        if not cut_short and not any(part.reading.fits for part in self._parts):
            self._read_whole(voice)
            self._read_parts(voice)
        return self._reply(self._best(), self._detector.after(voice))

    def _reply(self, attempt: _Attempt, dealt_with: int) -> Said | None:
        if attempt.reading.fits:
            self._players_levels.append(attempt.acoustics.peak)
            self._detector.was_a_player(attempt.start)
        self._detector.forget_before(dealt_with)
        self._next_utterance()
        timed = self.vocabulary.wants_an_answer and self._limit is not None
        if timed and attempt.doubtful:
            self._doubts.append(attempt)
            return None
        return self._as_reply(attempt) if attempt.said else None

    def _time_up(self) -> Said | Silence:
        """By now the room has shown whether a doubtful sound was only more of its own."""
        doubts, self._doubts = self._doubts, []
        near = [
            each
            for each in doubts
            if is_near(each.acoustics, self._detector.background(each.start, each.end))
        ]
        return self._as_reply(max(near, key=lambda d: d.reading.chance)) if near else Silence()

    def _as_reply(self, attempt: _Attempt) -> Said:
        ms, self._ms = self._ms, 0.0
        began = max(attempt.start * FRAME_SECONDS - self._early, 0)
        return Said(attempt.reading.hearing, began=began, ms=ms)


def is_near(acoustics: Acoustics, background: float) -> bool:
    return acoustics.peak >= background + (STANDS_OUT / 2 if acoustics.alone else NEARBY)


def _is_most_of(part: _Attempt, whole: _Attempt) -> bool:
    """Then the part is only the same words, cut short."""
    left_out = part.start - whole.start + max(whole.end - part.end, 0)
    return part.end <= whole.end + TIMINGS.breath and left_out < TIMINGS.after_other_words


def _is_a_call(part: _Attempt) -> bool:
    """A word or two. More may be a longer command cut short, as "play the ex..." is."""
    return len(part.text.split()) <= 2


def _hidden(voice: Speech) -> int:
    return TIMINGS.hidden_ending if voice.prominence < WELL_CLEAR else 0


def _patience(reading: Reading) -> int:
    if reading is NOT_SPEECH:
        return TIMINGS.after_a_noise
    if reading.fits and reading.unfinished:
        return TIMINGS.after_a_reply_that_may_grow
    if reading.fits:
        return TIMINGS.after_a_whole_reply
    return TIMINGS.after_half_a_reply if reading.unfinished else TIMINGS.after_other_words
