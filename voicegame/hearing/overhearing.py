"""Listening while the host speaks, for the few replies that may stop it."""

from voicegame.audio.room import Room
from voicegame.audio.sound import NO_SOUND, Samples
from voicegame.dialogue.interrupting import interrupts
from voicegame.dialogue.steps import Anything, Expected, Said
from voicegame.dialogue.vocabulary import ANY_WORDS, vocabulary_of
from voicegame.hearing.listener import Listener
from voicegame.hearing.recogniser import Recogniser
from voicegame.hearing.timings import FRAME_SECONDS, TIMINGS


class Overhearing:
    """It runs on from one line into the next, since a word often straddles two."""

    def __init__(self, room: Room, recogniser: Recogniser) -> None:
        self._room = room
        self._listener = Listener(recogniser, is_the_host=room.was_the_host)

    def interruption(self, expected: Expected | None) -> Said | None:
        """Call it often, whatever is expected: the echo is learnt from every line."""
        sound = self._room.overhear()
        if expected is None or isinstance(expected, Anything) or not self._room.hears_over_the_host:
            self._start_afresh()
            return None
        self._listener.vocabulary = vocabulary_of(expected)
        said = self._listener.feed(sound)
        return said if isinstance(said, Said) and interrupts(said, expected) else None

    def lead_up(self) -> Samples:
        """Now that the clock has started: the beginning of any reply that overlapped the prompt."""
        listener, sound = self._listener, NO_SOUND
        began, ended = (frame * FRAME_SECONDS for frame in listener.latest_voice)
        if ended and listener.elapsed - ended < TIMINGS.after_other_words * FRAME_SECONDS:
            began = max(began, ended - TIMINGS.longest_overlap * FRAME_SECONDS)
            sound = self._room.lead_up(listener.elapsed - began + TIMINGS.lead_in * FRAME_SECONDS)
        self._start_afresh()
        return sound

    def _start_afresh(self) -> None:
        if self._listener.elapsed:
            self._listener.start(ANY_WORDS, None)
