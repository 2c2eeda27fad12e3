"""`voicegame models`, and the downloads that come before a first game."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from voicegame import places
from voicegame.problem import Problem
from voicegame.weights import store
from voicegame.weights.manifest import known_models

WITHOUT = {
    "whisper": "Vosk will do the listening",
    "vosk": "Whisper will do the listening",
    "piper": "the host will use this computer's own voice",
    "spacy-english": "names that are in no list will be judged without it",
}


def models(
    names: Annotated[
        list[str] | None,
        typer.Argument(help="Which to fetch or repair.", show_default="the usual"),
    ] = None,
    fetch: Annotated[bool, typer.Option("--fetch", help="Download what is missing.")] = False,
    repair: Annotated[bool, typer.Option("--repair", help="Replace what is damaged.")] = False,
    vosk: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Use a copy of this Vosk model.")
    ] = None,
) -> None:
    """List the speech and language models, download them, or repair them."""
    for name in names or ():
        if name not in known_models():
            raise Problem(f"There is no model {name!r}. Choose from {', '.join(known_models())}.")
    if vosk:
        store.adopt("vosk", vosk)
    wanted = names or list(filter(_is_usual, known_models()))
    mended = ["missing", "optional"] * fetch + ["damaged"] * (fetch or repair)
    failures = _fetch_each(name for name in wanted if mended and state_of(name) in mended)
    states = {name: state_of(name) for name in known_models()}
    print(f"Models are kept in {places.models()}")
    for name, model in known_models().items():
        print(
            f"  {name:<14} {states[name]:<8} {model.megabytes:>4} MB"
            f"  {model.title} {model.job} ({model.licence})"
        )
    if failures:
        raise Problem(
            f"Could not download {', '.join(failures)}. Try again when online, or copy the folder"
            f" of that name into {places.models()} from a computer that has it."
        )
    if "damaged" in states.values():
        print("Run `voicegame models --repair` to replace what is damaged.")
    if any(states[name] == "missing" for name in wanted):
        print("Run `voicegame models --fetch` to download the rest.")


def state_of(name: str) -> str:
    """Reads every byte."""
    if _is_missing(name):
        return "optional" if known_models()[name].on_request else "missing"
    return "ready" if store.is_intact(name) else "damaged"


def _is_usual(name: str) -> bool:
    """Whether it is looked after without being named."""
    if known_models()[name].on_request:
        return not _is_missing(name)
    return name != "piper" or bool(find_spec("piper"))


def _is_missing(name: str) -> bool:
    try:
        return store.find(name) is None
    except Problem:
        return False


def ensure_models(engine: str | None, piper: bool, *, small_board: bool = False) -> None:
    """Fetch what a game needs. `engine` is auto, whisper or vosk, or None for a typed game.

    An optional model is tried once only, so that later games never touch the network.
    """
    optional = ["piper"] if piper and find_spec("piper") else []
    if not small_board:
        optional.append("spacy-english")
    if engine == "auto":
        recognisers = ["vosk", "whisper"] if small_board else ["whisper", "vosk"]
        if not any(store.find(name) for name in recognisers):
            _fetch_either(*recognisers)
        if not small_board:
            optional.append("vosk")
    elif engine and not store.find(engine):
        _fetch(engine)
    for name in optional:
        if _is_missing(name) and not _tried(name).exists() and not store.offline():
            try:
                _fetch(name)
            except Problem:
                _do_without(name)


def _fetch_either(first: str, second: str) -> None:
    try:
        _fetch(first)
    except Problem as problem:
        try:
            _fetch(second)
        except Problem:
            raise Problem(f"{problem} Meanwhile, `--typed` plays without it.") from None
        _do_without(first)


def _fetch_each(names: Iterable[str]) -> list[str]:
    """Returns the names that failed."""
    failures = []
    for name in names:
        try:
            _fetch(name)
        except Problem as problem:
            print(problem, file=sys.stderr)
            failures.append(name)
            _mark_as_tried(name)
    return failures


def _fetch(name: str) -> None:
    model = known_models()[name]
    print(f"Downloading {model.title} ({model.megabytes} MB), which {model.job}.", file=sys.stderr)
    try:
        store.fetch(name)
    except KeyboardInterrupt:
        print("\nThe download is unfinished. Run the command again to finish it.", file=sys.stderr)
        raise


def _tried(name: str) -> Path:
    return places.models() / f".{name}-unavailable"


def _do_without(name: str) -> None:
    print(
        f"{known_models()[name].title} could not be downloaded, so {WITHOUT[name]}."
        " `voicegame models --fetch` tries again.",
        file=sys.stderr,
    )
    _mark_as_tried(name)


def _mark_as_tried(name: str) -> None:
    with suppress(OSError):  # a read-only models folder is no reason not to play
        _tried(name).touch()
