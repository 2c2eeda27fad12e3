"""Taking the host's voice out of what the microphone hears."""
