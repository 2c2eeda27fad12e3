"""The host's voice and the show's sounds."""
