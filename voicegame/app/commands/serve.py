"""`voicegame serve`."""

import sys
import time
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from typer import Option

from voicegame.app.flags import Flags, with_flags
from voicegame.dialogue.options import GameOptions, check, tidy
from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.app.runner import GameRunner
    from voicegame.audio.room import Room

RETRY_SECONDS = 5


@with_flags("typed", "no_wait")
def serve(
    flags: Flags,
    seconds: Annotated[
        float | None, Option(help="Time to begin an answer.", show_default="as last time, or 3")
    ] = None,
) -> None:
    """Wait for "let's play", then do everything by voice."""
    from voicegame.app.runner import GameRunner
    from voicegame.app.standby import Standby

    if seconds is not None:
        check(GameOptions(seconds=seconds))
    runner = GameRunner(replace(flags, unattended=True))
    with closing(_wait_for_room(runner)) as room, runner.open(room):
        Standby(runner, seconds).serve()


def _wait_for_room(runner: "GameRunner") -> "Room":
    """After a power cut, a USB microphone or a smart speaker may be the last to wake."""
    from voicegame.audio.local.room import NoPortAudio

    if runner.flags.smart_speaker:
        from voicegame.audio.esphome.connecting import Address

        Address.read(
            runner.flags.smart_speaker, runner.flags.smart_speaker_key
        )  # waiting cannot mend these
    reported = ""
    while True:
        try:
            return runner.open_room()
        except NoPortAudio:
            raise
        except Problem as problem:
            if str(problem) != reported:
                reported = str(problem)
                print(f"Waiting for sound. {tidy(reported)}", file=sys.stderr, flush=True)
        time.sleep(RETRY_SECONDS)
