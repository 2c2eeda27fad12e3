"""Microphones and loudspeakers, and the clock that runs between them."""
