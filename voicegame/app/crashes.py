"""Faults of our own: an apology for the players, and the details in a file."""

import traceback
from contextlib import suppress

from voicegame import places, windows
from voicegame.dialogue.options import tidy


def report_crash(error: Exception) -> str:
    if windows.lacks_runtime(str(error)):
        return windows.NO_RUNTIME
    apology = f"Sorry, voicegame has gone wrong ({tidy(repr(error))})."
    with suppress(OSError):
        places.home().mkdir(parents=True, exist_ok=True)
        log = places.home() / "last-error.txt"
        log.write_text("".join(traceback.format_exception(error)), encoding="utf-8")
        return f"{apology} Details are in {log}."
    return apology
