"""A smart speaker as both the microphone and the loudspeaker."""

from voicegame.audio.esphome.speaker import SmartSpeaker
from voicegame.audio.room import Room


class SpeakerRoom(Room):
    deaf_while_speaking = True

    def __init__(self, host: str, key: str | None) -> None:
        self._speaker = SmartSpeaker(host, key)
        super().__init__(self._speaker, self._speaker)

    @property
    def deaf_for(self) -> float:
        """The seconds, since the latest prompt, in which an answer would have gone unheard."""
        return self._speaker.deaf_for

    def close(self) -> None:
        self._speaker.close()

    def _mend(self) -> bool:
        return self._speaker.reconnect()
