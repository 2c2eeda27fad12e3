"""The options that `play`, `resume` and `serve` share."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Option

SOUND, SCREENS = "Sound", "Screens"
USUAL_PORT = 8765

CommandFunction = Callable[..., None]

EngineFlag = Annotated[
    Literal["auto", "vosk", "whisper"] | None,
    Option(help="Which recogniser listens.", show_default="auto", rich_help_panel=SOUND),
]
VoiceFlag = Annotated[
    Literal["auto", "piper", "system", "captions"] | None,
    Option(help="Which voice speaks.", show_default="auto", rich_help_panel=SOUND),
]
SmartSpeaker = Annotated[
    str | None,
    Option(
        "--speaker",
        metavar="HOST",
        help="Play through an ESPHome voice device.",
        rich_help_panel=SOUND,
    ),
]
SmartSpeakerKey = Annotated[
    str | None,
    Option(
        "--speaker-key",
        metavar="KEY",
        envvar="VOICEGAME_SPEAKER_KEY",
        help="That device's encryption key.",
        rich_help_panel=SOUND,
    ),
]
SmallBoard = Annotated[
    bool, Option("--small-board", help="Use less memory, as on a 1 GB Pi.", rich_help_panel=SOUND)
]
Typed = Annotated[
    bool, Option("--typed", help="No sound: type one answer a line.", rich_help_panel=SOUND)
]
NoWait = Annotated[bool, Option("--no-wait", help="Ask nobody whether they are ready.")]
StyleFlag = Annotated[
    Literal["chatty", "brisk"] | None,
    Option(help="How much the host says. It is remembered.", show_default="chatty"),
]
Web = Annotated[
    bool, Option("--web", help="Show the game in this machine's browser.", rich_help_panel=SCREENS)
]
Phones = Annotated[
    bool,
    Option("--phones", help="As --web, and let phones and TVs join.", rich_help_panel=SCREENS),
]
Port = Annotated[
    int, Option(min=0, max=65535, help="For --web; 0 picks a free one.", rich_help_panel=SCREENS)
]
Events = Annotated[
    Path | None,
    Option(metavar="FILE", help="Append a JSON line for each event.", rich_help_panel=SCREENS),
]


@dataclass(frozen=True)
class Flags:
    engine: EngineFlag = None  # None here and for the voice: as remembered
    voice: VoiceFlag = None
    smart_speaker: SmartSpeaker = None
    smart_speaker_key: SmartSpeakerKey = None
    small_board: SmallBoard = False
    typed: Typed = False
    no_wait: NoWait = False
    style: StyleFlag = None
    web: Web = False
    phones: Phones = False
    port: Port = USUAL_PORT
    events: Events = None
    unattended: bool = False  # nobody is at this machine's screen or keyboard
    keep: bool = True  # save games, remember the table and learn its rulings


def with_flags(*left_out: str) -> Callable[[CommandFunction], CommandFunction]:
    """Add the shared options to a command, which gets them as its first argument."""
    shared = [
        parameter.replace(kind=parameter.KEYWORD_ONLY)
        for name, parameter in signature(Flags).parameters.items()
        if name not in ("unattended", "keep", *left_out)
    ]

    def decorate(command: CommandFunction) -> CommandFunction:
        def run(**given: Any) -> None:
            command(Flags(**{option.name: given.pop(option.name) for option in shared}), **given)

        _, *own = signature(command).parameters.values()
        run.__dict__["__signature__"] = Signature([*own, *shared])
        run.__doc__ = command.__doc__
        return run

    return decorate
