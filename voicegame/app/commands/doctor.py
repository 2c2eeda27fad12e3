"""`voicegame doctor`."""

import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from importlib.util import find_spec
from typing import Annotated

from typer import Option

from voicegame.app.commands.models import WITHOUT, state_of
from voicegame.app.flags import EngineFlag, SmallBoard, VoiceFlag
from voicegame.dialogue.options import tidy
from voicegame.problem import Problem
from voicegame.saves.settings import Settings, save_settings
from voicegame.weights.manifest import known_models

Device = Annotated[
    str | None, Option(metavar="NAME", help="Part of its name, or auto for the system's choice.")
]
AUTO = "auto"


def doctor(
    microphone: Device = None,
    loudspeaker: Device = None,
    engine: EngineFlag = None,
    voice: VoiceFlag = None,
    small_board: SmallBoard = False,
) -> None:
    """Choose a microphone and a speaker, test them, and remember the choices."""
    from voicegame.app.check_up import CheckUp
    from voicegame.app.runner import remembered
    from voicegame.audio.local.room import NoSoundDevice, SoundRoom, list_devices

    settings = remembered()
    settings = replace(settings, engine=engine or settings.engine, voice=voice or settings.voice)
    check_up = CheckUp(_check_models())
    check_up.time_recogniser(settings.engine, small_board)
    try:
        microphones, speakers = list_devices()
        settings = replace(
            settings,
            microphone=_choose("microphone", microphones, microphone, settings.microphone),
            speaker=_choose("speaker", speakers, loudspeaker, settings.speaker),
        )
        room = SoundRoom(settings.microphone, settings.speaker)
    except NoSoundDevice:
        _advise(check_up.advice)
        raise
    with closing(room):
        check_up.try_room(room, settings.voice, settings.volume)
    _remember(replace(settings, echo_delay=check_up.echo_delay), check_up.advice)


def _check_models() -> list[str]:
    """Returns advice. A recogniser's absence is for the recogniser's own check to report."""
    advice = []
    print("Models")
    for name, model in known_models().items():
        state = state_of(name)
        print(f"  {model.title}: {state}")
        if state == "damaged":
            advice.append(f"The {model.title} model is damaged. Run `voicegame models --repair`.")
        elif state == "missing" and (
            name == "spacy-english" or (name == "piper" and find_spec(name))
        ):
            advice.append(
                f"The {model.title} model is missing, so {WITHOUT[name]}."
                f" Run `voicegame models --fetch {name}`."
            )
    return advice


def _choose(kind: str, names: Sequence[str], given: str | None, before: str | None) -> str | None:
    """None leaves the choice to the system."""
    print(f"{kind.title()}s")
    for number, name in enumerate(["(the system's choice)", *names] if names else []):
        print(f"  {number}. {tidy(name)}")
    if not names:
        print("  none")
        return None
    if given is not None:
        return _named(kind, names, given)
    if before and before not in names:
        print(f"  {tidy(before)}, chosen earlier, is not plugged in.")
        before = None
    while sys.stdin and sys.stdin.isatty():
        usual = names.index(before) + 1 if before else 0
        try:
            return _named(kind, names, input(f"Which {kind}? [{usual}] ").strip() or str(usual))
        except Problem as problem:
            print(problem)
        except EOFError:
            break
    return before


def _named(kind: str, names: Sequence[str], choice: str) -> str | None:
    numbered = {str(number): name for number, name in enumerate([None, *names])} | {AUTO: None}
    if choice.casefold() in numbered:
        return numbered[choice.casefold()]
    if matches := [name for name in names if choice.casefold() in name.casefold()]:
        return min(matches, key=len)
    raise Problem(f"There is no {kind} called {tidy(choice)}. Give a name or number from the list.")


def _remember(settings: Settings, advice: list[str]) -> None:
    _advise(advice)
    if not advice:
        print("\nAll is well.")
    save_settings(settings)
    print("Your choices are remembered. Start a game with `voicegame play`.")


def _advise(advice: list[str]) -> None:
    if advice:
        print("\nWhat to change", *(f"  - {line}" for line in dict.fromkeys(advice)), sep="\n")
