"""The models on disk. A model's folder appears whole, by one rename, or not at all."""

import os
import shutil
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from voicegame import places, windows
from voicegame.child import GONE, Child
from voicegame.problem import Problem
from voicegame.weights.manifest import Model, known_models
from voicegame.weights.receipt import matches_receipt, write_receipt


def find(name: str) -> Path | None:
    """The model's folder, checked by names and sizes alone so that a game starts quickly."""
    model = known_models()[name]
    folder = places.models() / name
    if not folder.is_dir() or not any(folder.iterdir()):
        return None
    found = _model_within(folder, model)
    if found is None or not matches_receipt(found, every_byte=False):
        raise damaged(name)
    return found


def damaged(name: str) -> Problem:
    return Problem(
        f"The {known_models()[name].title} model in {places.models() / name} is damaged."
        " Run `voicegame models --repair`."
    )


def is_intact(name: str) -> bool:
    """Reads every byte."""
    try:
        found = find(name)
    except (Problem, OSError):
        return False
    return found is not None and matches_receipt(found, every_byte=True)


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Check every byte on another core meanwhile: a damaged model may load, and hear nothing."""
    with ThreadPoolExecutor(1) as checker:
        intact = checker.submit(is_intact, name)
        try:
            yield
        except ImportError:
            raise
        except Exception as error:  # the libraries share no narrower kind of error
            raise damaged(name) from error
        if not intact.result():
            raise damaged(name)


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
        shutil.copytree(found, workshop / "built", copy_function=shutil.copyfile)
        _put_in_place(name, workshop / "built")
    return places.models() / name


def _model_within(folder: Path, model: Model) -> Path | None:
    """People unzip a model into its folder as often as they rename it, so look inside too."""
    for candidate in (folder, *sorted(folder.glob("*/")), *sorted(folder.glob("*/*/"))):
        if all(any(file.stat().st_size for file in candidate.glob(need)) for need in model.needs):
            return candidate
    return None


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
            _convert_whisper(model, files[0].parent, target)
    return target / model.inside


def _convert_whisper(model: Model, source: Path, target: Path) -> None:
    """Converting takes more memory than a game does, and a process of its own gives it all back."""
    with closing(Child("voicegame.weights.whisper_convert", str(source), str(target))) as child:
        while (outcome := child.receive(1)) is None:  # Windows lets no Ctrl-C into a long wait
            pass
    [fault] = ["it may have run out of memory"] if outcome == GONE else outcome
    if windows.lacks_runtime(fault):
        raise Problem(windows.NO_RUNTIME)
    if fault:
        raise Problem(
            f"Whisper could not be prepared ({fault}). Close other programs and run"
            f" `{model.command}`, or play with `--engine vosk`."
        )


def _put_in_place(name: str, built: Path) -> None:
    write_receipt(built)
    folder = places.models() / name
    if folder.is_symlink():
        folder.unlink()
    elif folder.exists():
        folder.rename(places.models() / ".unfinished" / name / "replaced")
    built.rename(folder)
