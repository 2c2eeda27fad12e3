"""The models on disk. A model's folder appears whole, by one rename, or not at all."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voicegame import places
from voicegame.problem import Problem
from voicegame.weights.manifest import Model, known_models

RECEIPT = "receipt.json"  # the size and checksum of each file as it was installed


def find(name: str) -> Path | None:
    """The model's folder, checked by names and sizes alone so that a game starts quickly."""
    model = known_models()[name]
    folder = places.models() / name
    if not folder.is_dir() or not any(folder.iterdir()):
        return None
    found = _model_within(folder, model)
    if found is None:
        raise damaged(name)
    for path, (size, _) in _receipt(found, name).items():
        if not path.is_file() or path.stat().st_size != size:
            raise damaged(name)
    return found


def damaged(name: str) -> Problem:
    return Problem(
        f"The {known_models()[name].title} model in {places.models() / name} is damaged."
        " Run `voicegame models --repair`."
    )


def is_intact(name: str) -> bool:
    """Read every byte. A folder that was copied in by hand has no checksums to compare."""
    from voicegame.weights.download import checksum

    try:
        found = find(name)
        return found is not None and all(
            checksum(path) == sha256 for path, (_, sha256) in _receipt(found, name).items()
        )
    except (Problem, OSError):
        return False


def offline() -> bool:
    """Hugging Face's own switch, which here holds for every source."""
    return os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "on", "yes", "true")


def fetch(name: str) -> Path:
    """Download the model, unless an intact copy is here already."""
    from voicegame.weights.download import download

    model = known_models()[name]
    with _workshop(name) as workshop:
        if not is_intact(name):
            if offline():
                raise Problem(f"{model.title} is not here. Unset HF_HUB_OFFLINE to download it.")
            downloads = workshop / "downloads"
            downloads.mkdir(exist_ok=True)
            files = download(model, downloads)
            _put_in_place(name, _build(model, files, workshop / "built"))
    return find(name) or places.models() / name


def adopt(name: str, folder: Path) -> Path:
    """Use a copy of a folder that the user chose, in place of the download."""
    model = known_models()[name]
    found = _model_within(folder, model) if folder.is_dir() else None
    if found is None:
        raise Problem(
            f"{folder} is not a {name} model. Choose an unzipped folder that holds"
            f" {' and '.join(model.needs)}."
        )
    with _workshop(name) as workshop:
        _put_in_place(name, Path(shutil.copytree(found, workshop / "built")))
    return places.models() / name


def _model_within(folder: Path, model: Model) -> Path | None:
    """People unzip a model into its folder as often as they rename it, so look inside too."""
    for candidate in (folder, *sorted(folder.glob("*/")), *sorted(folder.glob("*/*/"))):
        if all(any(file.stat().st_size for file in candidate.glob(need)) for need in model.needs):
            return candidate
    return None


def _receipt(folder: Path, name: str) -> dict[Path, tuple[int, str]]:
    try:
        files = json.loads((folder / RECEIPT).read_bytes())["files"]
        return {folder / path: (size, sha256) for path, (size, sha256) in files.items()}
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise damaged(name) from None


@contextmanager
def _workshop(name: str) -> Iterator[Path]:
    """A place to work, for one program at a time. It outlives a failure, for the next try."""
    from filelock import FileLock

    workshop = places.models() / ".unfinished" / name
    try:
        workshop.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(workshop.with_suffix(".lock")):
            workshop.mkdir(exist_ok=True)
            for leftover in ("built", "replaced"):
                shutil.rmtree(workshop / leftover, ignore_errors=True)
            yield workshop
            shutil.rmtree(workshop, ignore_errors=True)
    except OSError as error:
        raise Problem(
            f"Models cannot be saved in {places.models()} ({error.strerror or error})."
            " Make room there, or set VOICEGAME_MODELS to another folder."
        ) from error


def _build(model: Model, files: list[Path], target: Path) -> Path:
    target.mkdir()
    match model.install:
        case "copy":
            for file in files:
                shutil.copy(file, target)
        case "unzip":
            with zipfile.ZipFile(files[0]) as archive:
                archive.extractall(target)
        case "convert-whisper":
            _convert_whisper(files[0].parent, target)
    return target / model.inside


def _convert_whisper(source: Path, target: Path) -> None:
    """Converting takes more memory than a game does, and a process of its own gives it all back."""
    program = (
        "import os, pathlib, sys, threading;"
        # Its input ends when this process does, even if this one is killed.
        "threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start();"
        "import voicegame.weights.whisper_convert as whisper;"
        "whisper.convert(*map(pathlib.Path, sys.argv[1:]))"
    )
    command = [sys.executable, "-P", "-c", program, str(source), str(target)]
    its_end, our_end = os.pipe()
    with os.fdopen(its_end) as lifeline, os.fdopen(our_end, "w"):
        outcome = subprocess.run(command, stdin=lifeline, capture_output=True, text=True)
    if outcome.returncode:
        cause = outcome.stderr.strip().rpartition("\n")[2] or "it may have run out of memory"
        raise Problem(
            f"Whisper could not be prepared ({cause}). Close other programs and run"
            " `voicegame models --fetch`, or play with `--engine vosk`."
        )


def _put_in_place(name: str, built: Path) -> None:
    from voicegame.weights.download import checksum

    files = {
        path.relative_to(built).as_posix(): (path.stat().st_size, checksum(path))
        for path in sorted(built.rglob("*"))
        if path.is_file() and path.name != RECEIPT
    }
    (built / RECEIPT).write_text(json.dumps({"format": 1, "files": files}, indent=1))
    folder = places.models() / name
    if folder.is_symlink():
        folder.unlink()
    elif folder.exists():
        folder.rename(places.models() / ".unfinished" / name / "replaced")
    built.rename(folder)
