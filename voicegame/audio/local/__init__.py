"""This machine's own microphone and loudspeaker."""
