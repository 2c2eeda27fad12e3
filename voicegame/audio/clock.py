"""When a player's time begins.

Three seconds are little, and much can come between the game and the air: a sound card's buffers,
half a second of Bluetooth, a computer that is busy recognising the last word. None of that may be
taken from a player, so the game never asks the computer what time it is. Its clock is the
microphone's tape, and a second is HEARING_RATE samples of it, however late they are read. All that
is left to find is sample zero: the place on the tape where the prompt ends.

                 handed over        heard to end
                      |<-- delay -->|
    loudspeaker  ..is K.            |
    microphone          ..letter is K.      kangaroo
                                    |<----->|
                                  start     the player's time

A clock passes through three states, and never goes back:

1. The prompt is playing. Nothing is known.
2. The loudspeaker has taken its last sample, and the device has noted how long the microphone's
   tape then was (`Playback.ended`). The sound has yet to cross the buffers and the room.
3. The tape has run on by the usual delay, so it should hold the prompt's last words. They are
   looked for there, and where they end is the start. That also measures the delay for next time.

If the words are not found, as with headphones, the start is the hand-over plus the usual delay:
the last one measured, or the doctor's, or the driver's guess. A smart speaker tapes nothing while
it plays, so there the hand-over is the start.

The search needs the echo, so it reads the microphone's own tape and never a cleaned one. A stutter
in the sound spoils only the words before it, which is why the ending alone is tried first.
"""

import soxr

from voicegame.audio.devices import Echo, Playback
from voicegame.audio.echo_delay import EARLIEST_ECHO, LATEST_ECHO, find_echo
from voicegame.audio.sound import HEARING_RATE, PLAYING_RATE, Tape

ENDINGS = (0.7, 2.5)  # seconds of the prompt to look for; more of it survives noise


class PromptClock:
    """One prompt's. Positions are samples of the microphone's tape."""

    def __init__(self, prompt: Playback, heard: Tape, echo: Echo | None) -> None:
        self.prompted_at = heard.count
        self._prompt = prompt
        self._heard = heard
        self._echo = echo
        self._start: int | None = None

    def start(self) -> int | None:
        """Where the microphone heard the prompt end, or None if it is too soon to say."""
        ended, echo = self._prompt.ended, self._echo
        if self._start is None and ended is not None:
            if echo is None:
                self._start = round(ended * HEARING_RATE)
            elif self._heard.count >= (ended + echo.delay) * HEARING_RATE:
                self._measure(echo, ended)
                self._start = round((ended + echo.delay) * HEARING_RATE)
        return self._start

    def _measure(self, echo: Echo, ended: float) -> None:
        for seconds in ENDINGS:
            ending = self._prompt.sound[-int(seconds * PLAYING_RATE) :]
            words = soxr.resample(ending, PLAYING_RATE, HEARING_RATE)
            first = round((ended + EARLIEST_ECHO) * HEARING_RATE) - len(words)
            latest = round((LATEST_ECHO - EARLIEST_ECHO) * HEARING_RATE)
            lag = find_echo(words, self._heard.since(first), latest)
            if lag is not None:
                echo.delay, echo.measured = EARLIEST_ECHO + lag / HEARING_RATE, True
                return
