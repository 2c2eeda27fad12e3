"""`voicegame demo`."""

import os
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from voicegame.app.flags import Flags, with_flags
from voicegame.dialogue.options import GameOptions
from voicegame.games import USUAL_GAME
from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.audio.local.sound_card import LoneSpeaker
    from voicegame.audio.room import Samples
    from voicegame.dialogue.steps import Conversation

SEED = 1
SOUND_FILES = (".wav", ".flac", ".ogg", ".mp3")
LABEL = "Demo: the players are synthetic voices. The listening and the judging are real."


@with_flags("smart_speaker", "smart_speaker_key", "typed", "no_wait", "phones")
def demo(
    flags: Flags,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the show to a WAV, FLAC, Ogg or MP3 file.")
    ] = None,
) -> None:
    """Watch synthetic players play a round. Needs no microphone or speaker."""
    from voicegame.app.commands.models import ensure_models
    from voicegame.app.demo_players import PLAYERS, TOPIC, DemoPlayers
    from voicegame.app.runner import GameRunner
    from voicegame.audio.simulated import SimulatedRoom
    from voicegame.dialogue.steps import Stopped

    if out:
        _check_writable(out)
    runner = GameRunner(replace(flags, no_wait=True, keep=False))
    engine = flags.engine or runner.settings.engine
    ensure_models(engine, piper=not flags.small_board, small_board=flags.small_board)
    players = DemoPlayers()
    players.clear_throats()
    runner.screens.watching.append(players)
    loudspeaker = _loudspeaker(runner.settings.speaker)
    live = bool(loudspeaker) or sys.stdout.isatty() or flags.web
    room = SimulatedRoom(players.reply, loudspeaker, live=live, recorded=bool(out))
    try:
        with closing(room), runner.open(room):
            runner.screens.warn("demo", LABEL)
            runner.loop.run(_introduce(PLAYERS))
            runner.play(GameOptions(USUAL_GAME.name, players=PLAYERS, topics=(TOPIC,), seed=SEED))
    except Stopped:
        print("Stopped.")
    except KeyboardInterrupt:
        print("Stopped.")
        raise
    if out:
        _write(out, room.recording())
        print(f"The show is in {out}.")
    elif not loudspeaker:
        print("To hear the show, run `voicegame demo --out show.wav`.")


def _introduce(players: tuple[str, ...]) -> "Conversation[None]":
    from voicegame.dialogue.phrases import listed
    from voicegame.dialogue.steps import Say

    yield Say(f"This is a demo. {listed(players)} are synthetic voices.")


def _loudspeaker(name: str | None) -> "LoneSpeaker | None":
    from voicegame.audio.local.sound_card import LoneSpeaker

    try:
        return LoneSpeaker(name)
    except Problem:
        print("There is no speaker to play through, so this demo is silent.")
        return None


def _check_writable(out: Path) -> None:
    if out.suffix.lower() not in SOUND_FILES:
        raise Problem(f"Name the file for --out with one of {', '.join(SOUND_FILES)}.")
    if out.is_dir() or not out.parent.is_dir() or not os.access(out.parent, os.W_OK):
        raise Problem(f"Can't write {out}. Choose a file in a folder that you may write to.")


def _write(out: Path, show: "Samples") -> None:
    import soundfile

    from voicegame.audio.room import PLAYING_RATE

    try:
        with soundfile.SoundFile(out, "w", PLAYING_RATE, channels=1) as file:
            for first in range(0, len(show), PLAYING_RATE):  # Ogg's encoder crashes on more
                file.write(show[first : first + PLAYING_RATE])
    except (OSError, soundfile.SoundFileError) as error:
        raise Problem(f"Can't write {out}. Check its permissions and the free space.") from error
