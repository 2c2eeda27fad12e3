"""The conversation: what to say, when to listen, whom to ask. No I/O and no clock."""
