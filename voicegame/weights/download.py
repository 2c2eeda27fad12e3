"""Bring a model's files from the network, and check them against the manifest."""

import errno
import http.client
import logging
import shutil
import ssl
import urllib.request
from pathlib import Path

import certifi
from tqdm import tqdm

from voicegame.problem import Problem
from voicegame.weights.manifest import Model, ModelFile
from voicegame.weights.receipt import checksum

PATIENCE = 30  # seconds without a byte


def download(model: Model, folder: Path) -> list[Path]:
    """Files that an interrupted download finished are kept."""
    paths = []
    for file in model.files:
        path = folder / file.path
        if not _is_intact(path, file):
            path.unlink(missing_ok=True)
            (_from_hub if model.hub else _from_web)(model, file, folder)
            if not _is_intact(path, file):
                path.unlink(missing_ok=True)
                raise Problem(
                    f"The download of {model.title} did not match its checksum, so it was thrown"
                    f" away. Run `{model.command}` to try again."
                )
        paths.append(path)
    return paths


def _is_intact(path: Path, file: ModelFile) -> bool:
    return path.is_file() and checksum(path) == file.sha256


def _from_hub(model: Model, file: ModelFile, folder: Path) -> None:
    from huggingface_hub import hf_hub_download

    # The client logs each retry and advertises tokens, where players need one line.
    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
    try:
        hf_hub_download(
            model.hub, file.path, revision=model.revision, local_dir=folder, token=False
        )
    except Exception as error:  # its errors come from whichever HTTP library its version uses
        raise _cannot_download(model, error) from error


def _from_web(model: Model, file: ModelFile, folder: Path) -> None:
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())  # python.org's macOS build has no list at all
    address = f"{model.url}/{file.path}"
    try:
        with (
            urllib.request.urlopen(address, timeout=PATIENCE, context=trusted) as response,
            (folder / file.path).open("wb") as target,
            tqdm.wrapattr(target, "write", total=file.size, desc=file.path) as counted,
        ):
            shutil.copyfileobj(response, counted)
            if response.length:  # reading in pieces takes a dropped connection for the end
                raise http.client.IncompleteRead(b"", response.length)
    except (OSError, http.client.HTTPException) as error:
        raise _cannot_download(model, error) from error


def _cannot_download(model: Model, error: Exception) -> Problem:
    cure = "Check the internet connection"
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        cure = f"Free {2 * model.megabytes} MB of disk"
    elif "certificate" in f"{error} {error.__cause__}".lower():
        cure = "Its site's certificate was refused. Check this computer's date, and any web filter"
    return Problem(f"{model.title} could not be downloaded. {cure}, then run `{model.command}`.")
