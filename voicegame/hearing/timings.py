"""Every span of time that hearing goes by. These are set by hand, and counted in frames."""

from dataclasses import dataclass

from voicegame.audio.room import HEARING_RATE

FRAME = 512  # samples: the only size that Silero takes
FRAME_SECONDS = FRAME / HEARING_RATE


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


@dataclass(frozen=True)
class Timings:
    # What is remembered of the room.
    room: int = frames_in(6)
    recent: int = frames_in(1.5)

    # The shape of speech.
    lead_in: int = frames_in(0.25)  # kept before a voice, for its soft first consonant
    silero_lag: int = frames_in(0.3)
    breath: int = frames_in(0.2)  # a longer gap than any inside a word
    between_stresses: int = frames_in(0.26)
    after_a_stress: int = frames_in(0.32)  # the soft end of a word
    fade: int = frames_in(0.22)  # an echo has lost 6 dB by then, and a word has not
    hidden_ending: int = frames_in(0.1)  # babble covers the soft end of a word
    longest_answer: int = frames_in(2.2)
    longest_overlap: int = frames_in(1)  # of a reply with the end of its prompt
    longest_utterance: int = frames_in(6)

    # The quiet after speech. Reading starts early, so most of each wait has passed when it ends.
    read_after: int = frames_in(0.064)
    after_a_whole_reply: int = frames_in(0.16)
    after_a_reply_that_may_grow: int = frames_in(0.29)
    after_a_noise: int = frames_in(0.25)
    after_other_words: int = frames_in(0.42)
    after_half_a_reply: int = frames_in(0.9)

    # Past the limit.
    onset_grace: int = frames_in(0.07)
    look_for_stalling: int = frames_in(0.16)
    longest_doubt: int = frames_in(0.2)
    shortest_stall: int = frames_in(0.3)


TIMINGS = Timings()
