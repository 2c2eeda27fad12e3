"""An ESPHome voice device as the room's microphone and speaker."""
