"""Microphone and speaker, voice detection, recognisers and voices."""
