"""Tell a muted microphone from a player with nothing to say.

Both can be exact zeros, since a noise gate or a virtual device gives zeros in every silence. So
zeros count as muting only when something that ought to be there has vanished.
"""

import numpy as np

from voicegame.audio.sound import HEARING_RATE, Samples

NOTHING = 2e-6  # far below one step of 16-bit sound: what resampling leaves of zeros
DROPOUT = 0.12  # seconds of zeros, which a microphone with any hiss never gives
HISS_PROVEN = 1.0  # seconds of unbroken sound that is not the game's own
HISS_PROVEN_AFTER_GAPS = 30.0
NEVER_A_SOUND = 2.5  # seconds of listening; less than a turn, so that nobody pays for it


class MuteWatch:
    """Times are seconds of the microphone's own sound."""

    def __init__(self) -> None:
        self.hears_speaker = False
        self.hears_cues = True
        self.last_sound: float | None = None
        self._now = 0.0
        self._unbroken = 0.0
        self._has_hiss = False
        self._has_gaps = False
        self._missed = False
        self._listened = 0.0

    def heard(self, block: Samples, *, own_sound: bool) -> None:
        seconds = len(block) / HEARING_RATE
        self._now += seconds
        if len(block) and np.abs(block).max() > NOTHING:
            self.last_sound, self._missed = self._now, False
            self._unbroken += 0 if own_sound else seconds
            proof = HISS_PROVEN_AFTER_GAPS if self._has_gaps else HISS_PROVEN
            self._has_hiss |= self._unbroken > proof
        elif self._silent_for(DROPOUT / 2):
            self._unbroken, self._has_gaps = 0, True

    def listened(self, seconds: float) -> None:
        self._listened += seconds

    def played(self, since: float, *, cue: bool) -> None:
        """The game made a sound that should have been heard between `since` and now."""
        expected = self.hears_speaker and (self.hears_cues or not cue)
        if expected and self._silent_for(self._now - since):
            self._missed = True

    @property
    def muted(self) -> bool:
        if self.last_sound is None:
            return self._listened > NEVER_A_SOUND
        return self._missed or (self._has_hiss and self._silent_for(DROPOUT))

    def start_afresh(self, *, hears_faint_sounds: bool) -> None:
        """After muting, which may have been a noise gate that the same test would trip again."""
        self.hears_speaker = self._has_hiss = self._has_gaps = False
        self.hears_cues = hears_faint_sounds
        self._unbroken = 0

    def _silent_for(self, seconds: float) -> bool:
        return self.last_sound is not None and self._now - self.last_sound >= seconds
