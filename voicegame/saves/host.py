"""The host's manner, and what it remembers of each player, in host.json."""

from voicegame.dialogue.memory import Memory
from voicegame.saves.files import load_json, save_json

FORMAT = 1
NAME = "host.json"


def load_memory() -> Memory:
    """Raises Damaged once for an unreadable file, after which the host starts afresh."""
    return load_json(NAME, FORMAT, Memory)


def save_memory(memory: Memory) -> None:
    save_json(NAME, FORMAT, memory)
